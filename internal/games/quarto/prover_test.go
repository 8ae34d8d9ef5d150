package quarto

import (
	"math/rand/v2"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// plainRace is minimax by the rules alone, for one deadline.
type plainRace struct {
	attacker game.Player
	last     int
	known    map[Position]bool
}

// wins reports whether the attacker can force a win on one of last empty cells, or sooner.
func (r plainRace) wins(p Position) bool {
	if p.won || count(^p.board.taken) < r.last {
		return p.won && p.Turn() == r.attacker
	}
	attacks, open, play := p.Turn() == r.attacker, ^p.board.taken, p.place
	if p.hand == noPiece {
		open, play = ^p.used, func(piece int) Position { return p.give(Piece(piece)) }
	} else if p.board.winningCells(p.hand, p.game.lines) != 0 {
		return attacks
	}
	wins, found := r.known[p]
	if !found {
		for wins = !attacks; open != 0 && wins != attacks; open &= open - 1 {
			wins = r.wins(play(lowest(open)))
		}
		r.known[p] = wins
	}
	return wins
}

func TestDeadlinesAgreeWithPlainMinimax(t *testing.T) {
	const fewestPlaced = cellCount - filedLeft // the table has these under several deadlines
	for _, g := range []*Game{classic, withSquares} {
		random, answers := rand.New(rand.NewPCG(3, 3)), map[int]map[bool]int{}
		exact, err := solver.New(g.Method(), solver.Options{NoBook: true, Threads: 2, Memory: solver.MinMemory})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(exact.Close)
		for placed := fewestPlaced; placed < cellCount; placed++ {
			for range 4 * (placed - fewestPlaced + 1) {
				p := unfinished(g, random, placed)
				left := p.Left()
				given := p.give(left[random.IntN(len(left))])
				for last := 1; last <= len(left); last++ {
					if answers[last] == nil {
						answers[last] = map[bool]int{}
					}
					plain := plainRace{game.Alternating(last - 1), last, map[Position]bool{}}
					answers[last][checkDeadline(t, exact, plain, p)]++
					answers[last][checkDeadline(t, exact, plain, given)]++
				}
			}
		}
		for last := 1; last <= mostInEnding; last++ {
			if len(answers[last]) != 2 {
				t.Errorf("%s: the deadline %d had only the answers %v", g.name, last, answers[last])
			}
		}
	}
}

// checkDeadline compares the prover with plain minimax, and returns whether the attacker wins.
func checkDeadline(t *testing.T, exact *solver.Solver, plain plainRace, p Position) bool {
	t.Helper()
	wins := plain.wins(p)
	got := exact.Prove(t.Context(), func(s solver.Prover) bool { return s.(*prover).moverGets(p, plain.last) })
	if want := solver.VerdictOf(wins == (p.Turn() == plain.attacker)); got != want {
		t.Fatalf("%s %v with piece %d by %d: got %v, want %v", p.game.name, p.Diagram(), p.hand, plain.last, got, want)
	}
	return wins
}
