package api

import (
	"context"
	"errors"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/games"
	"tabuleiro/internal/play"
	"tabuleiro/internal/savefile"
)

// LargestRequest is the size of a request to open the largest file, with room to spare.
const LargestRequest = savefile.MaxSize * 3 / 2

// OpenRequest is a saved game.
type OpenRequest struct {
	// File is its bytes, in whatever encoding they are.
	File []byte
	// Game is the one being played, for a list of moves that names none.
	Game string
}

// Opened is where a saved game is shown.
type Opened struct {
	Link string `json:"link"`
	// Warning says what was assumed or left out, if anything.
	Warning string `json:"warning"`
}

// pageLink finds a link to any Tabuleiro's page, also in the middle of a message.
var pageLink = lazy.Regexp(`#/[a-z]+\?[^\s"<>)\]]+`)

// Open reads a saved game, or else finds a link in the text.
func (c Caller) Open(_ context.Context, request OpenRequest, send func(Opened) error) error {
	playing, _ := games.Parse(request.Game)
	reading, err := savefile.Read(request.File, playing)
	if err != nil {
		link := pageLink().FindString(text.Decode(request.File))
		if link == "" || errors.Is(err, savefile.ErrTooLarge) {
			return err
		}
		return send(Opened{Link: strings.ReplaceAll(link, "&amp;", "&")}) // as a saved shortcut or page spells it
	}
	s := play.New(reading.Record)
	s.Mode = play.Match{Opened: true}
	opened := Opened{Link: s.Link()}
	if reading.Warning != nil {
		opened.Warning = c.Say.Text("file.warning", "cause", reading.Warning)
	}
	return send(opened)
}
