package play

import (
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

// needsAccount reports whether the last move shown ends a turn that the coach of a "What if?" must explain.
func (s State) needsAccount() bool {
	if !In[WhatIf](s) || s.At == 0 {
		return false
	}
	return s.History.At(s.At-1).Turn() != s.User && !s.ComputersTurn()
}
