package savefile

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
)

// startLabel begins the line that gives a game's first position, when that is not the usual one.
const startLabel = "start: "

var startLine = lazy.Regexp(`(?i)^start *: *([.#*12 ]+(?:/[.#*12 ]*){2,})$`)

// cutStart takes the start line out of a file, and returns its position. That is nil if there is no such line.
func cutStart(lines []line) (start game.Position, rest []line, err error) {
	for _, l := range lines {
		found := startLine().FindStringSubmatch(l.text)
		if found == nil {
			continue
		}
		if start != nil {
			return nil, nil, l.refuse(ErrTwoGames)
		}
		board, err := parseText(strings.ReplaceAll(found[1], "/", "\n"), nil)
		if err != nil {
			return nil, nil, l.refuse(ErrStart)
		}
		start = board.Position()
	}
	return start, slices.DeleteFunc(lines, func(l line) bool { return startLine().MatchString(l.text) }), nil
}
