package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver/moveorder"
)

func TestFittingLowersTheLoss(t *testing.T) {
	for name, c := range courses {
		path := filepath.Join(t.TempDir(), "lessons")
		if err := addLessons(path, c, 500_000); err != nil {
			t.Fatal(err)
		}
		lessons, err := readLessons(path)
		if err != nil {
			t.Fatal(err)
		}
		lossAfter := func(steps int) float64 {
			return meanLoss(moveorder.Load(fit(lessons, c, steps, rand.New(rand.NewPCG(1, 1)))), lessons, c)
		}
		if before, after := lossAfter(1), lossAfter(50_000); !(after < 0.8*before) {
			t.Errorf("%s: the loss on %d lessons went from %.3f to %.3f", name, len(lessons), before, after)
		}
	}
}

func TestMeasuredPositionsAreNoLessons(t *testing.T) {
	measured, err := measuredNodes(filepath.Join("..", "..", solvedPositions))
	if err != nil {
		t.Fatal(err)
	}
	first := ranked(startOf(board("rastros:7")))[0]
	if !measured[first] || !measured[first.Mirrored()] || measured[startOf(board("rastros:6"))] {
		t.Errorf("the wrong %d nodes are kept out", len(measured))
	}
}

func TestTheArithmeticAgreesWithThePortableOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	rows := make([]row, rastros.Rows)
	for i := range rows {
		for unit := range rows[i] {
			rows[i][unit] = float32(random.NormFloat64())
		}
	}
	inputs, gates := []uint16{0, 7, 300, rastros.Rows - 1}, []uint16{5, 6}
	p := &pull{hidden: 0.3, gates: -0.1, back: 0.2, hiddenLimit: 2, gateLimit: 1}
	var fast, plain sums
	near := func(a, b float32) bool { return abs(a-b) < 1e-4 }
	sumRows(&fast.hidden, rows, inputs)
	sumRows(&fast.gates, rows, gates)
	sumRowsPortably(&plain.hidden, rows, inputs)
	sumRowsPortably(&plain.gates, rows, gates)
	if got, want := score(&fast), scorePortably(&plain); !near(got, want) {
		t.Errorf("the score is %v, want %v", got, want)
	}
	plainRows := slices.Clone(rows)
	changes(&fast, p)
	addToRows(&fast.hidden, rows, inputs, 0.9)
	addToRows(&fast.gates, rows, gates, 0.9)
	changesPortably(&plain, p)
	addToRowsPortably(&plain.hidden, plainRows, inputs, 0.9)
	addToRowsPortably(&plain.gates, plainRows, gates, 0.9)
	for i := range rows {
		if !slices.EqualFunc(rows[i][:], plainRows[i][:], near) {
			t.Errorf("row %d is %v, want %v", i, rows[i], plainRows[i])
		}
	}
}
