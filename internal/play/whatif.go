package play

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// WhatIf puts a claimed win to the test: the user defends as they like, and the coach answers.
type WhatIf struct {
	// Ply is the number of moves that lead to the position claimed to be won.
	Ply int
}

// doubting gives the user the side that is claimed to lose at the end of a history.
func doubting(history record.Record, loser game.Player) State {
	s := facingPerfect(history, WhatIf{Ply: history.Len()})
	s.User = loser
	return s
}

// Doubt returns the "What if?" for an explanation of a position, if it claims a win that is yet to be played.
func Doubt(from record.Record, e coach.Explanation) (State, bool) {
	claimed := e.Drawing.From(from)
	if e.Winner == game.Nobody || claimed.Position().Outcome().Over {
		return State{}, false
	}
	return doubting(claimed, e.Winner.Opponent()), true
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
	doubt, is := t.Mode.(WhatIf)
	if !is || t.At == 0 || t.History.At(t.At-1).Turn() == t.User || t.ComputersTurn() {
		return nil
	}
	shown := t.Shown()
	work := func(ctx context.Context, c *coach.Coach) (coach.Explanation, error) {
		return c.Account(ctx, shown, doubt.Ply), nil
	}
	account, err := ask(ctx, t, t.Adviser.accounts, t.key(doubt.Ply), t.Game(), work)
	t.Account = &account
	return err
}
