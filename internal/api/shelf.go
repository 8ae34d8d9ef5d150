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

// ShelvedGame is one of a pupil's games, as a device stores it and as their file has it.
type ShelvedGame struct {
	ID   string `json:"id"`
	Link string `json:"link"`
	// Family and Finished let the home page offer the game before any call is answered.
	Family   string `json:"family"`
	Finished bool   `json:"finished"`
	// Time is when the device last stored it, in milliseconds since 1970.
	Time int64 `json:"time"`
}

// Shelving is a play.Shelving.
type Shelving struct {
	Game     ShelvedGame `json:"game"`
	Replaces string      `json:"replaces"`
}

func shelvedGame(id string, s play.State) ShelvedGame {
	return ShelvedGame{ID: id, Link: s.Link(), Family: s.Game().Family(), Finished: s.Finished()}
}

// gamesIn reads the shelf in a file of progress.
func gamesIn(file []byte) ([]ShelvedGame, error) {
	var saved struct{ Games []ShelvedGame }
	if err := json.Unmarshal(text.Unmark(file), &saved); err != nil {
		return nil, progress.ErrNotProgress
	}
	games := []ShelvedGame{}
	for _, each := range saved.Games {
		s, err := play.ParseLink(each.Link)
		if err != nil {
			return nil, ErrSavedGame.With("number", len(games)+1, "cause", err)
		}
		imported := shelvedGame(each.ID, s.Imported())
		imported.Time = each.Time
		games = append(games, imported)
	}
	return games, nil
}

// ShelfRequest has the links of some of a pupil's games.
type ShelfRequest struct {
	Links []string
}

// Shelf has a card for each link that was asked about.
type Shelf struct {
	Cards []GameCard `json:"cards"`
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

// Shelf describes games, and makes no move in any.
func (c Caller) Shelf(_ context.Context, request ShelfRequest, send func(Shelf) error) error {
	return send(Shelf{lists.Map(request.Links, c.gameCard)})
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
