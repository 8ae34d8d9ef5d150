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

// sample is an outcome as it is kept:
//
//	region (8 bytes) | white | board size | flags | eighths of log2 of the nodes
type sample [sampleBytes]byte

const (
	sampleBytes = 12
	wonFlag     = 1
	lastFlag    = 2 // ends a lesson
)

func (s sample) node() rastros.Node {
	return rastros.Node{Region: binary.LittleEndian.Uint64(s[:]), White: s[8], Size: s[9]}
}

func (s sample) lost() bool        { return s[10]&wonFlag == 0 }
func (s sample) isLast() bool      { return s[10]&lastFlag != 0 }
func (s sample) logNodes() float32 { return float32(s[11]) * (math.Ln2 / 8) }

// lesson is the samples of nodes that are to be compared.
type lesson []sample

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
	samples := make([]sample, len(data)/sampleBytes)
	lessons, start := make([]lesson, 0, len(samples)), 0
	for i := range samples {
		samples[i] = sample(data[i*sampleBytes:])
		if samples[i].isLast() {
			lessons, start = append(lessons, samples[start:i+1]), i+1
		}
	}
	if start*sampleBytes != len(data) {
		return nil, fmt.Errorf("%s ends in the middle of a lesson: remove it", path)
	}
	return lessons, nil
}
