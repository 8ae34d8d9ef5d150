package api

import (
	"slices"
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// Match is a game in a room. It has what a link cannot hold: who plays, and an ending that is not on the board.
type Match struct {
	History record.Record
	// Names are the players' nicknames. One that is empty leaves its side's usual name.
	Names   []string
	Outcome game.Outcome
	// Resigned is who gave the game up, if anybody. Awarded says that the teacher gave the result.
	Resigned game.Player
	Awarded  bool
}

// MatchView is a match after some of its moves, as one side sees it. Whoever only watches is Nobody.
func (c Caller) MatchView(m Match, at int, side game.Player) View {
	state := play.New(m.History)
	state.At = at
	view := c.viewOf(play.View{State: state}, m)
	if view.LookingBack || view.Board.Turn != side {
		view.Board.Legal = []game.Move{}
	}
	return view
}

// viewOf words a view. It has a match's names, and its ending wherever the board shows its last position.
func (c Caller) viewOf(v play.View, m Match) View {
	n := c.narrator(v.Game(), m.Names)
	n.user = v.User
	view := teller{n, v}.view()
	view.HelpOn = c.HelpOn
	view.InRoom = len(m.Names) > 0
	if !m.Outcome.Over {
		return view
	}
	var ending string // if it is not on the board
	if m.Awarded {
		ending = c.Say.Text("class.awarded")
	} else if m.Resigned != game.Nobody {
		ending = c.Say.Text("class.resigned", "player", view.Game.Players[m.Resigned.Index()])
	}
	view.RoomResult = strings.Join(view.Game.Players, " – ") + ". " + ending
	trying := view.Analysis != nil || view.Imagined
	if ending == "" || trying || !slices.Equal(view.Board.Moves, m.History.Moves()) {
		return view
	}
	view.Finished = true
	view.Board.Over = true
	view.Board.Winner = m.Outcome.Winner
	view.Board.Ending = ending
	view.Board.Legal = []game.Move{}
	return view
}
