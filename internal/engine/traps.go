package engine

import (
	"context"
	"math"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

const (
	// mostTraps and mostReplies bound the moves looked at, on a large board.
	mostTraps   = 10
	mostReplies = 16
	// trapShare divides a move's nodes to give those for all its traps, which change no value.
	trapShare = 4
	// drawShare divides them again in a drawn game, where nearly every move looks for a trap.
	drawShare = 3
	// adviceShare divides them again for a move that is still to be explained while somebody waits.
	adviceShare = 4
	// lasting is how much the effort to refute a losing move counts for: a hard refutation
	// means a long game, with more chances to come.
	lasting = 0.15
)

// Resist chooses as perfect does in a position that a solver has proven lost, or returns ctx's error. It searches
// with that solver, so that neither it nor the caller proves anything twice.
func (e *Engine) Resist(ctx context.Context, exact *solver.Solver, p game.Position) (game.Move, error) {
	proving, stop := e.until(ctx, provingShare)
	defer stop()
	nodes := e.scaled(exact.Method().MoveNodes) / adviceShare
	d := deliberation{e, exact, p, SensibleMoves(p), nodes, proving, proving}
	return d.bestTrap(d.sensible, game.Loss), ctx.Err()
}

// bestTrap picks, among moves of one value, the one after which a fallible opponent is
// least likely to keep that value.
func (d *deliberation) bestTrap(moves []game.Move, value game.Value) game.Move {
	groups := d.groups(moves)
	if len(groups) == 1 {
		return d.anyOf(groups[0])
	}
	groups = groups[:min(len(groups), mostTraps)]
	budget := d.nodes / trapShare
	if value == game.Draw {
		budget /= drawShare
	}
	var best []game.Move
	least := math.Inf(1)
	for _, alike := range groups {
		next, risk := game.After(d.position, alike[0]), 0.0
		nodes := d.solver.Within(budget/int64(len(groups)), func() { risk = d.survival(next, value) })
		if value == game.Loss && d.solver.Known(next, next.Turn()) == game.Unknown {
			risk /= math.Pow(float64(nodes+1), lasting)
		}
		if risk < least {
			best, least = nil, risk
		}
		if risk == least {
			best = append(best, alike...)
		}
	}
	return d.anyOf(best)
}

// survival is the chance that the opponent gets through their next turn with no mistake, if
// they pick at random among moves that are safe for now. What is unproven counts as half.
func (d *deliberation) survival(p game.Position, value game.Value) float64 {
	me := d.position.Turn()
	if p.Outcome().Over {
		return 2 // worse than any game that goes on
	}
	moves := p.Promising()
	least, sum, safe := 2.0, 0.0, 0
	for _, move := range moves[:min(len(moves), mostReplies)] {
		next := game.After(p, move)
		switch {
		case p.Turn() != me && winsAtOnce(p, move):
			return 2
		case !isSafe(p, move):
		case p.Turn() == me:
			if d.solver.AtLeast(d.proving, next, me, value) == solver.Yes {
				least = min(least, d.survival(next, value))
			}
		default:
			safe++
			switch mistake := d.solver.AtLeast(d.proving, next, me, value+1); {
			case mistake == solver.Unproven:
				sum += 0.5
			case mistake == solver.No && next.Turn() != me && !next.Outcome().Over:
				sum += min(d.survival(next, value), 1)
			case mistake == solver.No:
				sum++
			}
		}
	}
	if safe == 0 {
		return least
	}
	return sum / float64(safe)
}
