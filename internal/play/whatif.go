package play

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// WhatIf puts a claimed win to the test: the user defends as they like, and the coach answers.
// Its zero value is none.
type WhatIf struct {
	Set bool
	// Ply is the number of moves that lead to the position claimed to be won.
	Ply int
}

// Doubting gives the user the side that is claimed to lose at the end of a history.
func Doubting(history record.Record, winner game.Player) State {
	s := New(history).Against(engine.Perfect, winner.Opponent())
	s.WhatIf = WhatIf{true, history.Len()}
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

// accounted reports whether the last move shown is one that the coach of a "What if?" answers for.
func (s State) accounted() bool {
	return s.WhatIf.Set && s.At > 0 && s.History.At(s.At-1).Turn() != s.User && !s.ComputersTurn()
}
