package api

import (
	"context"

	"tabuleiro/internal/games"
	"tabuleiro/internal/play"
	"tabuleiro/internal/savefile"
)

// LargestRequest is the size of a request to open the largest file, with room to spare.
const LargestRequest = savefile.MaxSize * 3 / 2

// OpenRequest is a saved game.
type OpenRequest struct {
	// File is its bytes, in whatever encoding they are.
	File []byte `json:"file"`
	// Game is the one being played, for a list of moves that names none.
	Game string `json:"game"`
}

// Opened is where a saved game is shown.
type Opened struct {
	Link string `json:"link"`
}

// Open reads a saved game.
func (Caller) Open(_ context.Context, request OpenRequest, send func(Opened) error) error {
	playing, _ := games.Parse(request.Game)
	history, err := savefile.Parse(request.File, playing)
	if err != nil {
		return err
	}
	s := play.New(history)
	s.Opened = true
	return send(Opened{s.Link()})
}
