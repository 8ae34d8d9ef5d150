package engine

import (
	"context"
	"math"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// provingShare is the part of a move's time that may go into proofs.
const provingShare = 0.72

// deliberation is perfect's work on one move.
type deliberation struct {
	*Engine
	solver   *solver.Solver
	position game.Position
	sensible []game.Move
	nodes    int64 // for the holding proof
	// proving ends early enough to leave time for expert, and thinking when the move is due.
	proving, thinking context.Context
}

func (e *Engine) perfect(ctx context.Context, p game.Position) (game.Move, error) {
	sensible := SensibleMoves(p)
	if len(sensible) == 1 || winsAtOnce(p, sensible[0]) {
		return e.anyOf(sensible), nil
	}
	proving, stop := e.until(ctx, provingShare)
	defer stop()
	var exact *solver.Solver
	pause := func() { e.pause(exact.Memory()) }
	exact, err := games.NewSolver(p.Game(), solver.Options{Memory: MoveMemory, Pause: pause})
	if err != nil {
		return "", err
	}
	defer exact.Close()
	d := deliberation{e, exact, p, sensible, e.scaled(exact.Method().MoveNodes), proving, ctx}
	var move game.Move
	exact.Within(d.nodes+d.nodes/4, func() { move = d.choose() })
	return move, nil
}

func (d *deliberation) choose() game.Move {
	p := d.position
	known := d.solver.Known(p, p.Turn())
	holding, value := BookMoves(d.solver.Method().Book, p)
	easy := false
	switch {
	case holding == nil && known == game.Loss:
		return d.bestTrap(d.sensible, game.Loss)
	case holding == nil:
		proof := recallHolding(d.solver, p)
		if proof.Verdict == solver.Unproven {
			proof = ProveHolding(d.proving, d.solver, p, d.nodes)
		}
		switch proof.Verdict {
		case solver.No:
			return d.bestTrap(d.sensible, game.Loss)
		case solver.Unproven:
			return d.guess(proof.Losing)
		}
		holding, value, easy = proof.Holding, leastFloor(d.solver), proof.Nodes <= d.nodes/EasyShare
	}
	if easy {
		holding = append(holding, d.achieving(value, without(d.sensible, holding), d.nodes/EasyShare)...)
	}
	if value == game.Draw && known != game.Draw {
		if winning := d.winning(); winning != nil {
			return d.quickest(winning)
		}
	}
	if value == game.Win {
		return d.quickest(holding)
	}
	return d.bestTrap(holding, value)
}

func without(moves, unwanted []game.Move) []game.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(move game.Move) bool { return slices.Contains(unwanted, move) })
}

// groups sorts some moves into those alike, the most promising first.
func (d *deliberation) groups(moves []game.Move) [][]game.Move {
	isOther := func(alike []game.Move) bool { return !slices.Contains(moves, alike[0]) }
	return slices.DeleteFunc(solver.Alike(d.position), isOther)
}

func (d *deliberation) achieves(move game.Move, floor game.Value) solver.Verdict {
	return d.solver.AtLeast(d.proving, game.After(d.position, move), d.position.Turn(), floor)
}

// achieving returns those of some moves that a search of a few nodes proves to reach a floor.
func (d *deliberation) achieving(floor game.Value, moves []game.Move, nodes int64) (found []game.Move) {
	d.solver.WithoutBook(func() {
		d.solver.Within(nodes, func() {
			for _, alike := range d.groups(moves) {
				if d.achieves(alike[0], floor) == solver.Yes {
					found = append(found, alike...)
				}
			}
		})
	})
	return found
}

// winning returns the first winning move that it can prove, and others that come cheaply.
func (d *deliberation) winning() []game.Move {
	for _, alike := range d.groups(d.sensible) {
		if d.achieves(alike[0], game.Win) == solver.Yes {
			return append(alike, d.achieving(game.Win, without(d.sensible, alike), d.nodes/EasyShare)...)
		}
	}
	return nil
}

// quickest picks, among winning moves, one that ends the game soon.
func (d *deliberation) quickest(winning []game.Move) game.Move {
	return d.deepest(winning, 8)
}

// deepest is expert's search with a share of its nodes, and none of the limits that keep it beatable.
func (d *deliberation) deepest(moves []game.Move, share int) game.Move {
	nodes := d.position.Tuning().Expert.Nodes / share
	return d.lookAhead(d.thinking, d.position, moves, game.Effort{Depth: math.MaxInt16, Nodes: nodes})
}

// guess plays where no holding move was found. It shares the nodes left among the moves not yet
// refuted, and leaves the best of them to expert.
func (d *deliberation) guess(losing []game.Move) game.Move {
	const looked = 12
	var holding []game.Move
	groups := d.groups(without(d.sensible, losing))
	groups = groups[:min(len(groups), looked)]
	for _, alike := range groups {
		d.solver.Within(d.nodes/4/int64(len(groups)), func() {
			switch d.achieves(alike[0], leastFloor(d.solver)) {
			case solver.Yes:
				holding = append(holding, alike...)
			case solver.No:
				losing = append(losing, alike...)
			}
		})
	}
	for _, moves := range [][]game.Move{holding, without(d.sensible, losing)} {
		if len(moves) > 0 {
			return d.deepest(moves, 1)
		}
	}
	return d.bestTrap(d.sensible, game.Loss)
}
