package quarto

import (
	"context"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// race measures how long a win takes, by giving the prover ever later deadlines.
type race struct{ exact *solver.Solver }

// Distance implements solver.Race.
func (r race) Distance(ctx context.Context, position game.Position, winner game.Player) (solver.Distance, bool) {
	p := position.(Position)
	if p.Outcome().Over {
		return solver.Distance{}, true
	}
	empty, latest := count(^p.board.taken), lastPlacing(winner)
	last := empty - (empty-latest)%2
	// The winner is known to meet the latest deadline, which is the costliest to prove.
	for ; last > latest; last -= 2 {
		verdict := r.exact.Prove(ctx, func(s solver.Prover) bool { return s.(*prover).moverGets(p, last) })
		if verdict == solver.Unproven {
			return solver.Distance{}, false
		}
		if verdict == solver.VerdictOf(p.Turn() == winner) {
			break
		}
	}
	return p.distanceTo(last, winner), true
}

// distanceTo counts the way to the winner's placing on one of so many empty cells.
func (p Position) distanceTo(last int, winner game.Player) solver.Distance {
	before := count(^p.board.taken) - last
	d := solver.Distance{Moves: 2*before + 1, Turns: before/2 + 1}
	if p.hand == noPiece {
		d.Moves++
		if p.Turn() == winner {
			d.Turns++
		}
	}
	return d
}
