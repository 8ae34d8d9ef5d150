package play

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// WhatIf puts a claimed win to the test: the user defends as they like, and the coach answers.
type WhatIf struct {
	// Ply is the number of moves that lead to the position claimed to be won.
	Ply int
}

// Doubting gives the user the side that is claimed to lose at the end of a history.
func Doubting(history record.Record, winner game.Player) State {
	s := New(history).Against(engine.Perfect, winner.Opponent())
	s.Mode = WhatIf{Ply: history.Len()}
	return s
}

// Doubt returns the "What if?" for an explanation of a position, if it claims a win that is yet to be played.
func Doubt(from record.Record, e coach.Explanation) (State, bool) {
	claimed := e.Drawing.From(from)
	if e.Winner == game.Nobody || claimed.Position().Outcome().Over {
		return State{}, false
	}
	return Doubting(claimed, e.Winner), true
}

func (w WhatIf) givenMoves() int { return w.Ply }

func (w WhatIf) route(s State) (string, query) {
	q := queryOf(s.History.Prefix(w.Ply))
	q.add("side", s.User)
	q.add("played", game.Join(s.History.Moves()[w.Ply:], ","))
	return "whatif", q
}

func (WhatIf) apply(*step, Action) error { return ErrAction }

// account explains the last move shown, if it ends a turn of the coach's in a "What if?".
func (t *step) account(ctx context.Context) error {
	s, to := t.State, t.audience()
	doubt, doubting := s.Mode.(WhatIf)
	if !doubting || s.At == 0 || s.History.At(s.At-1).Turn() == s.User || s.ComputersTurn() {
		return nil
	}
	work := func(ctx context.Context, c *coach.Coach) (coach.Explanation, error) {
		return c.For(to).Account(ctx, s.Shown(), doubt.Ply), nil
	}
	account, err := await(ctx, t.Adviser, t.Adviser.accounts, t.key(doubt.Ply), s.Game(), work)
	t.Account = &account
	return err
}
