package main

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math"
	"os"

	"tabuleiro/internal/games/rastros"
)

const mostNodes = 8 // in a lesson

// outcome is what a search found out about a node.
type outcome struct {
	rastros.Node
	// lost says that the side to move loses, and so that the step to the node wins.
	lost  bool
	nodes int64
}

// lesson is the outcomes of nodes that are to be compared, as a run of records:
//
//	region (8 bytes) | white | board size | flags | eighths of log2 of the nodes
type lesson []byte

const (
	recordBytes = 12
	wonFlag     = 1
	lastFlag    = 2 // ends a lesson
)

func (l lesson) len() int { return len(l) / recordBytes }

func (l lesson) node(i int) rastros.Node {
	record := l[i*recordBytes:]
	return rastros.Node{Region: binary.LittleEndian.Uint64(record), White: record[8], Size: record[9]}
}

func (l lesson) lost(i int) bool { return l[i*recordBytes+10]&wonFlag == 0 }

func (l lesson) logNodes(i int) float32 { return float32(l[i*recordBytes+11]) * (math.Ln2 / 8) }

// writeLesson leaves any error for Flush to report.
func writeLesson(out *bufio.Writer, outcomes ...outcome) {
	for i, o := range outcomes {
		var flags byte
		if !o.lost {
			flags |= wonFlag
		}
		if i == len(outcomes)-1 {
			flags |= lastFlag
		}
		eighths := math.Round(8 * math.Log2(float64(max(o.nodes, 1))))
		record := binary.LittleEndian.AppendUint64(out.AvailableBuffer(), o.Region)
		_, _ = out.Write(append(record, o.White, o.Size, flags, byte(eighths)))
	}
}

func readLessons(path string) ([]lesson, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lessons, start := make([]lesson, 0, len(data)/recordBytes), 0
	for end := recordBytes; end <= len(data); end += recordBytes {
		if data[end-2]&lastFlag != 0 {
			lessons, start = append(lessons, data[start:end]), end
		}
	}
	if start != len(data) {
		return nil, fmt.Errorf("%s ends in the middle of a lesson: remove it", path)
	}
	return lessons, nil
}
