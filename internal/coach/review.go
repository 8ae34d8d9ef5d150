package coach

import (
	"cmp"
	"context"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// Reviewed is one move of a game. Its values are for the player who made it.
type Reviewed struct {
	Move          game.Move
	Player        game.Player
	Before, After game.Value
	// Eased says that the move was made in a lost position, and made the win simple where Better did not.
	Eased bool
	// For that or a mistake: how the move fails, and a better one if it was found in time.
	Fault  Explanation
	Better game.Move
	Praise Explanation
}

// Mistake reports whether the move is proven to have given away a win or a draw.
func (r Reviewed) Mistake() bool { return r.After != game.Unknown && r.After < r.Before }

// Reason is the kind of the named reason that a move has, or empty if it is a deep one.
func (r Reviewed) Reason() string { return cmp.Or(r.Fault.Kind, r.Praise.Kind) }

// Verdict says what a mistake gave away, or that a move made the win simple.
func (r Reviewed) Verdict(number int) game.Phrase {
	id := "review.win_to_loss"
	switch {
	case r.Eased:
		id = "review.eased"
	case r.Before == game.Draw:
		id = "review.draw_to_loss"
	case r.After == game.Draw:
		id = "review.win_to_draw"
	}
	played := game.Word("move.played")
	if r.Move.IsGift() {
		played = "move.gave"
	}
	return game.Say(id, "number", number, "player", r.Player, "played", played, "move", r.Move)
}

// Heading is the verdict, and says so if no reason is simple enough to tell.
func (r Reviewed) Heading(number int) []game.Phrase {
	if r.Reason() == "" {
		return []game.Phrase{r.Verdict(number), game.Say("review.deep")}
	}
	return []game.Phrase{r.Verdict(number)}
}

// Remedy offers the better move.
func (r Reviewed) Remedy() Explanation {
	remedy := r.Praise
	if r.Better != "" && !r.Eased {
		remedy.Phrases = append([]game.Phrase{game.Say("review.better", "move", r.Better)}, remedy.Phrases...)
	}
	return remedy
}

// Told is all that is said of the move after its heading.
func (r Reviewed) Told() []game.Phrase { return slices.Concat(r.Fault.Phrases, r.Remedy().Phrases) }

// Brief is what is said of it at first.
func (r Reviewed) Brief() []game.Phrase { return slices.Concat(r.Fault.Brief(), r.Remedy().Brief()) }

// Review is the moves of a game, with what was proven of each.
type Review []Reviewed

// Decisive is the index of the last mistake, after which the value never changed, or -1.
func (r Review) Decisive() int {
	for i, move := range slices.Backward(r) {
		if move.Mistake() {
			return i
		}
	}
	return -1
}

// Summary says where the game was decided, and what was left unproven.
func (r Review) Summary() []game.Phrase {
	unproven := lists.Count(r, func(move Reviewed) bool {
		return move.Before == game.Unknown || move.After == game.Unknown && move.Before != game.Loss
	})
	phrases := r.beginning()
	if at := r.Decisive(); at >= 0 {
		phrases = append(phrases, game.Say("review.decided", "number", at+1))
	} else if unproven == 0 && phrases == nil {
		phrases = append(phrases, game.Say("review.flawless"))
	}
	if unproven > 0 {
		phrases = append(phrases, game.Say("review.unproven", "count", unproven))
	}
	return phrases
}

// beginning says that the loser was lost from the start, or else which mistake first let them off.
func (r Review) beginning() []game.Phrase {
	loser := r.loser()
	if loser == game.Nobody || WinnerOf(r[0].Player, r[0].Before) != loser.Opponent() {
		return nil
	}
	first := slices.IndexFunc(r, Reviewed.Mistake)
	switch {
	case first < 0:
		return []game.Phrase{game.Say("review.lost_from_start", "player", loser)}
	case r[first].Player != loser:
		return []game.Phrase{game.Say("review.got_a_chance", "player", loser, "number", first+1)}
	}
	return nil // the move that let them off is unproven
}

// Values proves the value before and after each move, from the end, so that each proof helps
// the next. A position gets effort times the nodes of a move. Once three in a row have needed
// more, the earlier ones get only a glance. Progress may be nil.
func (c *Coach) Values(ctx context.Context, r record.Record, effort float64, progress func(done int)) Review {
	const givingUp, glance = 3, 0.02
	review, moves, failures := make(Review, r.Len()), r.Moves(), 0
	var value game.Value // of the position last proven, for its mover
	for i := r.Len(); i >= 0; i-- {
		p, after := r.At(i), value
		if failures >= givingUp {
			effort = glance
		}
		if i < r.Len() && r.At(i+1).Turn() != p.Turn() {
			after = value.Opposite()
		}
		c.within(effort, func() { value = c.valueFrom(ctx, p, after) })
		failures++
		if value != game.Unknown {
			failures = 0
		}
		if i < r.Len() {
			review[i] = Reviewed{Move: moves[i], Player: p.Turn(), Before: value, After: after}
		}
		if progress != nil {
			progress(r.Len() - i)
		}
	}
	return review
}

// valueFrom proves the mover's value, given that one move is worth least.
func (c *Coach) valueFrom(ctx context.Context, p game.Position, least game.Value) game.Value {
	switch least {
	case game.Win:
		return game.Win
	case game.Draw:
		switch c.Solver.AtLeast(ctx, p, p.Turn(), game.Win) {
		case solver.Yes:
			return game.Win
		case solver.No:
			return game.Draw
		}
		return game.Unknown
	}
	return c.Solver.Value(ctx, p, p.Turn())
}

// Explain adds to each mistake of a review why it is one, and a better move. It also finds the
// move by which the loser made the win simple.
func (c *Coach) Explain(ctx context.Context, r record.Record, review Review, effort float64) {
	for i := range slices.Backward(review) {
		move, p := &review[i], r.At(i)
		if !move.Mistake() {
			continue
		}
		move.Better = c.simplestKeeping(ctx, p, move.Before, effort)
		if move.Better != "" {
			move.Praise = c.praise(ctx, p, move.Better, move.Before)
		}
		move.Fault = c.refute(ctx, p, move.Move, move.After)
	}
	c.findEasing(ctx, r, review)
}

// Retell returns a review, which was explained for a teacher, in words that the audience follows.
func (c *Coach) Retell(ctx context.Context, r record.Record, review Review) Review {
	review = slices.Clone(review)
	for i := range slices.Backward(review) {
		move, p := &review[i], r.At(i)
		if kind := move.Fault.Kind; !c.audience.knows(kind) {
			move.Fault = c.refute(ctx, p, move.Move, max(move.After, game.Loss)) // one that eased a win is a loss
			move.Fault.Kind = kind
		}
		if kind := move.Praise.Kind; !c.audience.knows(kind) {
			move.Praise = c.praise(ctx, p, move.Better, move.Before)
			move.Praise.Kind = kind
		}
	}
	return review
}
