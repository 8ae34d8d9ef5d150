package api

import (
	"context"
	"fmt"
	"slices"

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
func (c Caller) MatchView(m Match, at int, side game.Player) (View, error) {
	request := PlayRequest{
		Link:   fmt.Sprintf("%s&at=%d", play.LinkTo("play", m.History), at),
		Action: play.Action{Kind: play.Resume},
		Names:  m.Names,
	}
	var view View
	// Showing a position starts no search, so there is nothing for a context to cancel.
	err := c.Play(context.Background(), request, func(shown View) error {
		view = shown
		return nil
	})
	if err != nil {
		return View{}, err
	}
	if view.LookingBack || view.Board.Turn != side {
		view.Board.Legal = []game.Move{}
	}
	c.conclude(&view, m)
	return view, nil
}

// conclude shows a resignation or an award in a view of the match's last position.
func (c Caller) conclude(view *View, m Match) {
	ending := c.endingOffTheBoard(m, view.Game.Players)
	atTheEnd := slices.Equal(view.Board.Moves, m.History.Moves())
	if ending == "" || !atTheEnd {
		return
	}
	view.Finished = true
	view.Board.Over = true
	view.Board.Winner = m.Outcome.Winner
	view.Board.Ending = ending
	view.Board.Legal = []game.Move{}
}

func (c Caller) endingOffTheBoard(m Match, players []string) string {
	switch {
	case m.Awarded:
		return c.Say.Text("class.awarded")
	case m.Resigned != game.Nobody:
		return c.Say.Text("class.resigned", "player", players[m.Resigned.Index()])
	}
	return ""
}
