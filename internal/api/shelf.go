package api

import (
	"context"
	"encoding/json"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// ErrSavedGame refuses a file of progress that holds a game which cannot be read.
const ErrSavedGame fault.Code = "progress.bad_game"

// gamesIn reads the shelf in a file of progress.
func gamesIn(file []byte) ([]play.ShelvedGame, error) {
	var saved struct{ Games []play.ShelvedGame }
	err := json.Unmarshal(text.Unmark(file), &saved)
	if err != nil {
		return nil, progress.ErrNotProgress
	}
	for i, each := range saved.Games {
		saved.Games[i], err = each.Imported()
		if err != nil {
			return nil, ErrSavedGame.With("number", i+1, "cause", err)
		}
	}
	return List(saved.Games), nil
}

// ShelfRequest has the links of some of a pupil's games.
type ShelfRequest struct {
	Links []string
}

// GameCard is what the shelf shows of a game. If its link cannot be read, it has no Board.
type GameCard struct {
	Board    *Board       `json:"board,omitempty"`
	Computer engine.Level `json:"computer"`
	// Standing says how the game ended, or that it has not. Beaten is as in Terms.
	Standing string `json:"standing"`
	Beaten   bool   `json:"beaten"`
	// Score is the match's, if it had an earlier game. The user's wins come first.
	Score []int `json:"score"`
}

// Shelf gives a card for each game, and makes no move in any.
func (c Caller) Shelf(_ context.Context, request ShelfRequest, send func([]GameCard) error) error {
	return send(lists.Map(request.Links, c.gameCard))
}

func (c Caller) gameCard(link string) GameCard {
	s, err := play.ParseLink(link)
	if err != nil {
		return GameCard{Standing: c.Say.Text("page.cannot_open"), Score: []int{}}
	}
	n := c.narrator(s.Game(), nil)
	board := n.board(s.History)
	card := GameCard{Board: &board, Computer: s.Computer, Standing: n.standing(s), Beaten: s.Beaten(), Score: []int{}}
	if s.Match().Earlier != (play.Score{}) {
		card.Score = []int{s.Score().Wins, s.Score().Losses}
	}
	return card
}

func (n narrator) standing(s play.State) string {
	outcome := s.History.Position().Outcome()
	switch {
	case !outcome.Over:
		return n.say.Text("shelf.unfinished")
	case outcome.Winner == game.Nobody:
		return n.say.Text("page.drawn")
	case outcome.Winner == s.User:
		return n.say.Text("page.you_won")
	case s.Computer != "":
		return n.say.Text("shelf.lost")
	}
	return n.say.Text("page.won", "player", n.name(outcome.Winner))
}
