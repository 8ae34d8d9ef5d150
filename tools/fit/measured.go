package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games/rastros"
)

const solvedPositions = "internal/game/gametest/testdata/positions"

// nodeSet holds nodes that no lesson may have.
type nodeSet map[rastros.Node]bool

// measuredNodes returns the solved positions on which the prover is measured, their children
// and the mirror images of both. Random openings meet some of them by chance.
func measuredNodes(directory string) (nodeSet, error) {
	set := nodeSet{}
	for file, name := range map[string]string{"rastros.tsv": "rastros", "rastros_7.tsv": "rastros:7"} {
		data, err := os.ReadFile(filepath.Join(directory, file))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(data)) {
			moves, _, _ := strings.Cut(line, "\t")
			r, err := record.Replay(board(name), strings.Fields(moves))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			solved := r.Position().(rastros.Position).Node()
			for _, node := range append(ranked(solved), solved) {
				set[node], set[node.Mirrored()] = true, true
			}
		}
	}
	return set, nil
}

func (set nodeSet) appearIn(l lesson) bool {
	return slices.ContainsFunc(l, func(s sample) bool { return set[s.node()] })
}
