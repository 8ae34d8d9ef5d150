// Package gametest is the conformance suite that every game passes, and the helpers that
// tests of any game share.
package gametest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

// Game returns the game of a name that is known to be good.
func Game(t testing.TB, name string) game.Game {
	t.Helper()
	g, err := games.Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Record replays moves, separated by spaces, that are known to be legal.
func Record(t testing.TB, name, moves string) record.Record {
	t.Helper()
	r, err := record.Replay(Game(t, name), strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Position returns the position after moves that are known to be legal.
func Position(t testing.TB, name, moves string) game.Position {
	t.Helper()
	return Record(t, name, moves).Position()
}

// Conform checks what the rest of the program assumes of every game.
func Conform(t *testing.T, g game.Game) {
	t.Helper()
	if again := Game(t, strings.ToUpper(g.Name())); again != g {
		t.Errorf("the name %s leads to %s", g.Name(), again.Name())
	}
	checkPerft(t, g)
	for seed := range Sized(4, 40) {
		r := RandomGame(g, Seeded(seed))
		for ply := 0; ply <= r.Len(); ply++ {
			if p := r.At(ply); p.Ply() != ply || p.Game() != g || p.Outcome().Over != (ply == r.Len()) {
				t.Fatalf("%v: wrong ply, game or outcome after %d moves", r.Moves(), ply)
			}
			if r.Len() < 50 || ply%17 == 0 || ply == r.Len() {
				checkMoves(t, r.At(ply), r.Moves())
				checkFile(t, r.Prefix(ply))
				checkKey(t, r.At(ply))
			}
		}
	}
}

// checkMoves tries the legal moves, the given ones, and words that are no move anywhere.
func checkMoves(t *testing.T, p game.Position, others []game.Move) {
	t.Helper()
	legal := p.Moves()
	if (len(legal) == 0) != p.Outcome().Over {
		t.Fatalf("%v: %d moves, but the outcome is %v", p.Diagram(), len(legal), p.Outcome())
	}
	for _, move := range slices.Concat(legal, others, []game.Move{"", "a0", "z1", "a99", "11", "a1 ", "bbbb", "é1"}) {
		next, err := p.Play(move)
		if !slices.Contains(legal, move) {
			if !errors.As(err, new(fault.Code)) {
				t.Fatalf("%v: illegal %q gave the error %v", p.Diagram(), move, err)
			}
			continue
		}
		if err != nil || next == p || next != game.After(p, move) {
			t.Fatalf("%v: legal %q gave %v, %v", p.Diagram(), move, next, err)
		}
		if read, ok := p.Game().ParseMove(strings.ToUpper(string(move))); !ok || read != move {
			t.Fatalf("%q in upper case reads as %q", move, read)
		}
	}
}

func checkFile(t *testing.T, r record.Record) {
	t.Helper()
	data := savefile.Format(r)
	read, err := savefile.Parse(data, nil)
	if err != nil || read.Position() != r.Position() || !slices.Equal(read.Moves(), r.Moves()) {
		t.Fatalf("did not read back (%v):\n%s", err, data)
	}
}
