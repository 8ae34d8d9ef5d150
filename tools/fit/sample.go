package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver"
)

// sample is a won position, and what each move that needs a search cost to solve.
type sample struct {
	Game    string
	History string
	Tries   []try
}

type try struct {
	Move  game.Move
	Wins  bool
	Nodes int64
}

// gather walks down proofs from random openings.
func gather(deadline time.Time, random *rand.Rand) ([]sample, error) {
	var walkers []*walker
	for _, name := range []string{"rastros", "rastros", "rastros:7"} {
		g, _ := games.Parse(name)
		exact, err := games.NewSolver(g, solver.Options{NoBook: true})
		if err != nil {
			return nil, err
		}
		defer exact.Close()
		walkers = append(walkers, &walker{solver: exact, random: random})
	}
	var samples []sample
	for time.Now().Before(deadline) {
		w := walkers[random.IntN(len(walkers))]
		// Each tenfold range of cost gets about the same time.
		w.budget = int64(min(4000/(random.Float64()+1e-9), 3e6))
		w.open()
		samples, w.samples = append(samples, w.samples...), w.samples[:0]
	}
	return samples, nil
}

type walker struct {
	solver  *solver.Solver
	random  *rand.Rand
	budget  int64 // for one move
	samples []sample
}

// open plays on, half by chance, until a position fits the budget.
func (w *walker) open() {
	var history []game.Move
	for p := w.solver.Game().Start(); !p.Outcome().Over; {
		moves := p.Promising()
		if w.random.IntN(2) == 0 {
			moves = moves[w.random.IntN(len(moves)):]
		}
		p, history = game.After(p, moves[0]), append(history, moves[0])
		if len(history) > 2 && w.fits(p) && w.random.IntN(2) == 0 {
			if verdict, _ := w.cost(p, w.budget/3); verdict == solver.Yes {
				w.descend(p, history)
				return
			}
		}
	}
}

// fits guesses whether a position is small enough to try: each move made about halves a proof.
func (w *walker) fits(p game.Position) bool {
	size := p.Game().(*rastros.Game).Size()
	return math.Pow(1.8, float64(7*size-27-p.Ply())) < float64(w.budget)
}

// cost solves a position for the side to move, with an empty table.
func (w *walker) cost(p game.Position, budget int64) (verdict solver.Verdict, nodes int64) {
	w.solver.Forget()
	nodes = w.solver.Within(budget, func() { verdict = w.solver.AtLeast(context.Background(), p, p.Turn(), game.Win) })
	return verdict, nodes
}

// descend samples a won position, and two of those that its cheapest proof leads to.
func (w *walker) descend(p game.Position, history []game.Move) {
	const trivial = 25
	if p.Outcome().Over {
		return
	}
	s, best := sample{Game: p.Game().Name(), History: game.Join(history, " ")}, try{Nodes: w.budget}
	for _, move := range p.Promising() {
		// A move that is far dearer than the best is as bad as any other such.
		verdict, nodes := w.cost(game.After(p, move), min(w.budget, 8*best.Nodes+50))
		t := try{move, verdict == solver.No, nodes}
		if t.Wins && t.Nodes < best.Nodes {
			best = t
		}
		if best.Nodes < trivial {
			return
		}
		if nodes > 1 {
			s.Tries = append(s.Tries, t)
		}
	}
	if !best.Wins {
		return
	}
	if len(s.Tries) > 1 {
		w.samples = append(w.samples, s)
	}
	lost := game.After(p, best.Move)
	replies := lost.Moves()
	for _, i := range w.random.Perm(len(replies))[:min(3, len(replies))] {
		w.descend(game.After(lost, replies[i]), append(slices.Clip(history), best.Move, replies[i]))
	}
}

// lesson turns costs into regrets. A move that does not win costs its own nodes and then
// those of a fairly good one.
func (s sample) lesson(mirror bool) lesson {
	play := func(p game.Position, move game.Move) game.Position {
		if cell, _ := game.ParseCell(move); mirror {
			move = game.Cell{Column: cell.Row, Row: cell.Column}.Move()
		}
		return game.After(p, move)
	}
	g, _ := games.Parse(s.Game)
	p, best := g.Start(), math.Inf(1)
	for move := range strings.FieldsSeq(s.History) {
		p = play(p, game.Move(move))
	}
	for _, t := range s.Tries {
		if t.Wins {
			best = min(best, float64(t.Nodes))
		}
	}
	options := make(lesson, len(s.Tries))
	for i, t := range s.Tries {
		cost := float64(t.Nodes)
		if !t.Wins {
			cost += 1.5 * best
		}
		options[i] = option{Features: play(p, t.Move).(rastros.Position).Features(), Regret: float32(math.Log(cost / best))}
	}
	return options
}
