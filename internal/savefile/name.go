package savefile

import (
	"errors"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// Causes that concern which game a file holds.
const (
	ErrNoName    fault.Code = "file.no_name"
	ErrTwoNames  fault.Code = "file.two_names"
	ErrWrongName fault.Code = "file.wrong_name"
)

// name is a line that holds a game's name and nothing else.
type name struct {
	line
	game game.Game
}

// deliberate reports whether the line names a variant. A bare "Quarto" may be a title.
func (n name) deliberate() bool { return strings.Contains(n.text, ":") }

var numericVariant = lazy.Regexp(`^\pL+:\d[\dxX:]{0,7}$`)

func findNames(lines []line) ([]name, error) {
	var names []name
	for _, l := range lines {
		word := strings.ReplaceAll(l.text, " ", "")
		family, _, _ := strings.Cut(word, ":")
		if _, known := games.FindFamily(strings.ToLower(family)); !known {
			continue
		}
		g, err := games.Parse(word)
		if err == nil {
			names = append(names, name{l, g})
		} else if errors.Is(err, games.ErrVariant) && numericVariant().MatchString(l.text) {
			return nil, l.refuse(err)
		}
	}
	return names, nil
}

// namedGame returns the game that the names agree on, or nil. With a board, family is
// its family, and bare names of any other are titles.
func namedGame(names []name, family string) (game.Game, error) {
	var chosen name
	for _, n := range names {
		switch {
		case family != "" && n.game.Family() != family:
			if n.deliberate() {
				return nil, n.refuse(ErrWrongName.With("name", n.game.Name(), "board", family))
			}
		case chosen.game == nil, n.game.Family() == chosen.game.Family() && !chosen.deliberate():
			chosen = n
		case n.game.Family() != chosen.game.Family(), n.game != chosen.game && n.deliberate():
			return nil, n.refuse(ErrTwoNames.With("first", chosen.game.Name(), "second", n.game.Name()))
		}
	}
	return chosen.game, nil
}
