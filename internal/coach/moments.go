package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

const (
	// noReason is the depth of a win that no reason shows.
	noReason = 100
	// mostUnexplained is how many of the loser's moves with no simple refutation end the search for one that has.
	mostUnexplained = 4
	// mostEndings is the most ways to end a turn that a child is asked to go through.
	mostEndings = 5
)

// loser is who has lost at the end of the moves, or is proven to.
func (r Review) loser() game.Player {
	if len(r) == 0 {
		return game.Nobody
	}
	last := r[len(r)-1]
	return WinnerOf(last.Player, last.After.Opposite())
}

// Moments lists the indexes of the moves worth showing, the most useful first. The loser's come
// first: mistakes with a reason, the move that made the win simple, and then deep mistakes.
func (r Review) Moments() (moments []int) {
	for i, move := range slices.Backward(r) {
		if move.Mistake() || move.Eased {
			moments = append(moments, i)
		}
	}
	rank := func(move Reviewed) (rank int) {
		if move.Eased {
			rank = 1
		} else if move.Reason() == "" {
			rank = 2
		}
		if move.Player != r.loser() {
			rank += 3
		}
		return rank
	}
	slices.SortStableFunc(moments, func(a, b int) int { return rank(r[a]) - rank(r[b]) })
	return moments
}

// LastChance is the index of the move to play again after looking at one: that move, unless it only eased the win
// and an earlier mistake of its player's had lost the game.
func (r Review) LastChance(at int) int {
	for i, move := range slices.Backward(r[:at]) {
		if r[at].Eased && move.Player == r[at].Player && move.Mistake() {
			return i
		}
	}
	return at
}

// simplestRefutation says why a move loses. It needs no solver, since a final reason is a proof.
func (c *Coach) simplestRefutation(ctx context.Context, p game.Position, move game.Move) Explanation {
	best, next := Explanation{depth: noReason}, game.After(p, move)
	if flaw := c.audience.follows(p.Flaw(move)); flaw.Final {
		best = explain(p, flaw, move)
	} else if !next.Outcome().Over && next.Turn() == p.Turn() {
		best = c.refutationOfTurn(ctx, next, move)
	} else if !next.Outcome().Over {
		answers := next.Promising()
		for _, answer := range answers[:min(len(answers), mostExplained)] {
			c.yield()
			if ctx.Err() != nil {
				return Explanation{}
			}
			reason := c.audience.follows(next.Merit(answer))
			if reason.Final && reason.Depth+1 < best.depth {
				best = explainAnswer(p, move, answer, reason)
			}
		}
	}
	best.Winner = p.Turn().Opponent()
	return best
}

// refutationOfTurn is for a move that leaves its player a few ways to end the turn, which all lose.
// It tells the one that is hardest to refute.
func (c *Coach) refutationOfTurn(ctx context.Context, next game.Position, move game.Move) (hardest Explanation) {
	endings := engine.SensibleMoves(next)
	if len(endings) > mostEndings {
		return Explanation{depth: noReason}
	}
	for _, ending := range endings {
		r := c.simplestRefutation(ctx, next, ending)
		if r.Kind == "" {
			return r
		}
		if r.depth > hardest.depth {
			hardest = r
		}
	}
	opening := game.Say("coach.few_endings", "move", move, "player", next.Turn(), "count", len(endings))
	return hardest.after(move, opening)
}

// findEasing marks the move of a lost position that the loser can learn most from: one with a plain
// refutation if there is any, and of those the one that differs most from a more stubborn move.
func (c *Coach) findEasing(ctx context.Context, r record.Record, review Review) {
	var best Reviewed
	var bestStubborn, unexplained int
	at, bestDepth := -1, noReason
	for i := len(review) - 1; i >= 0 && unexplained < mostUnexplained && ctx.Err() == nil; i-- {
		move := review[i]
		if move.Player != review.loser() || move.Before != game.Loss {
			continue
		}
		played := c.simplestRefutation(ctx, r.At(i), move.Move)
		if played.Kind == "" {
			unexplained++
			continue
		}
		depth := max(played.depth, plainDepth+1)
		if depth > bestDepth {
			continue
		}
		stubborn := c.offerStubborn(ctx, r.At(i), &move, played)
		if stubborn > 0 && (depth < bestDepth || stubborn > bestStubborn) {
			best, at = move, i
			bestDepth, bestStubborn = depth, stubborn
		}
	}
	if at >= 0 {
		review[at] = best
	}
}

// offerStubborn gives a move the more stubborn one that it should have been, and returns the depth of
// that one's refutation, or 0 if there is none. It must be proven to hold out longer, or else be
// harder to refute and not proven to lose sooner.
func (c *Coach) offerStubborn(ctx context.Context, p game.Position, move *Reviewed, played Explanation) (depth int) {
	winner := p.Turn().Opponent()
	others := slices.DeleteFunc(sensible(p, solver.Distinct(p)), func(m game.Move) bool { return m == move.Move })
	lasted, measured := c.distance(ctx, p, move.Move, winner)
	for _, other := range others[:min(len(others), mostExplained/2)] {
		otherDepth := c.simplestRefutation(ctx, p, other).depth
		if otherDepth <= depth {
			continue
		}
		offer := game.Say("review.more_stubborn", "move", other)
		if d, known := c.distance(ctx, p, other, winner); known && measured && d.Turns > lasted.Turns {
			offer = game.Say("review.holds_longer",
				"move", other, "winner", winner, "turns", d.Turns, "played", lasted.Turns)
		} else if otherDepth <= played.depth || known && (!measured || d.Moves < lasted.Moves) {
			continue
		}
		depth = otherDepth
		move.Eased, move.Better, move.Fault = true, other, played
		move.Praise = showing(other, offer)
		if depth == noReason {
			break
		}
	}
	return depth
}
