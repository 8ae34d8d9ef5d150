package bot

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

const longestGame = 64 << 10

var listLine = lazy.Regexp(`^\s*([-+]?\d+):\s*(\S+)(?:\s+(\S+))?`)

// courseTakes returns the legal move in a file that the referee of the Rastros course accepts.
// That one is exact about the board. In the list it counts a line's characters, takes any white
// space for any other, and passes over a line that it cannot read.
func courseTakes(history record.Record, wrote string) (game.Move, bool) {
	if _, isRastros := history.Game().(game.Arranger); !isRastros || !history.Complete() {
		return "", false
	}
	var lines []string
	for line := range strings.Lines(wrote[:min(len(wrote), longestGame)]) {
		line, _, _ = strings.Cut(line, "\x00") // where a string of C's ends
		lines = append(lines, line)
	}
	size := len(history.Position().Diagram())
	if len(lines) <= size || lines[size] != "\n" || len(wrote) > longestGame {
		return "", false
	}
	isRow := func(line, row string) bool { return len(line) == len(row)+1 && strings.HasPrefix(line, row) }
	for _, move := range history.Position().Moves() {
		board := game.After(history.Position(), move).Diagram().Lines()
		if slices.EqualFunc(lines[:size], board, isRow) {
			return move, leadsTo(lines[size+1:], append(history.Moves(), move), history.Game())
		}
	}
	return "", false
}

// leadsTo reports whether the lines that can be read step, over cells that were visited, to the last of some moves.
func leadsTo(list []string, moves []game.Move, g game.Game) bool {
	var at game.Cell
	for i, row := range g.Start().Diagram().Lines() {
		if column := strings.Index(row, "*"); column >= 0 {
			at = game.Cell{Column: column, Row: len(row) - 1 - i}
		}
	}
	unused := append(slices.Clone(moves), at.Move())
	for i, line := range list {
		count := min(len(moves)-record.MovesPerLine*i, record.MovesPerLine)
		if count <= 0 {
			return false
		}
		for _, word := range wordsOf(line, i+1, count) {
			to, _ := game.ParseCell(word)
			steps := max(to.Column-at.Column, at.Column-to.Column, to.Row-at.Row, at.Row-to.Row)
			if steps > 1 || !slices.Contains(unused, word) {
				break
			}
			at = to
			unused = slices.DeleteFunc(unused, func(cell game.Move) bool { return cell == word })
		}
	}
	return at.Move() == moves[len(moves)-1]
}

// wordsOf returns the moves on a line, if it has the right length, number and count of them.
func wordsOf(line string, number, count int) (words []game.Move) {
	parts := listLine().FindStringSubmatch(line)
	if parts == nil || len(line) != len("01:\n")+count*len(" d4") {
		return nil
	}
	written, _ := strconv.Atoi(parts[1])
	isNumbered := written == number && (number >= 10 || line[0] == '0')
	hasOneMove := parts[3] == ""
	if !isNumbered || hasOneMove != (count == 1) {
		return nil
	}
	for _, word := range parts[2 : 2+count] {
		words = append(words, game.Move(word))
	}
	return words
}
