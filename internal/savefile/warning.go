package savefile

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
)

// What a reading may warn of.
const (
	WarnRowsFromZero fault.Code = "file.rows_from_zero"
	WarnLeftOut      fault.Code = "file.left_out"
	warnOfBoth       fault.Code = "file.two_warnings"
)

// rowsFromZeroAnd warns of the rows, and of another thing if there is one.
func rowsFromZeroAnd(other error) error {
	if other == nil {
		return WarnRowsFromZero
	}
	return warnOfBoth.With("first", WarnRowsFromZero, "second", other)
}

// rowsFromOne returns the list that one whose rows count from 0 stands for.
func (l list) rowsFromOne() list {
	l = slices.Clone(l)
	for i := range l {
		l[i].words = slices.Clone(l[i].words)
		for j, word := range l[i].words {
			if cell, isCell := game.ParseCell(game.Move(strings.ToLower(word))); isCell {
				l[i].words[j] = string(game.Cell{Column: cell.Column, Row: cell.Row + 1}.Move())
			}
		}
	}
	return l
}

var (
	// Some programs write a move as two small numbers, or as two digits.
	numericMoves = lazy.Regexp(`^(\d{1,3} *[:.)] *)?[(\[]?\d\d?[ ,;()\[\]]*\d\d?([ ,;()\[\]]+\d\d?)*[)\]]?$`)
	anyNumber    = lazy.Regexp(`\d+`)
)

// leftOut warns of the first line that looks like moves and is not in the list that was read.
func leftOut(entries []entry, read list) error {
	for _, e := range entries {
		if len(read) > 0 && e.number >= read[0].number && e.number <= read[len(read)-1].number {
			continue
		}
		isStatus := e.label != "" && e.moves < 2
		if e.moves > 0 && (e.likely() && !isStatus || e.numbered && e.moves >= 2) || e.looksNumeric() {
			return WarnLeftOut.With("line", e.number, "text", fault.Quote(e.text))
		}
	}
	return nil
}

// looksNumeric is false of a lone number, and of numbers that label a board's columns.
func (e entry) looksNumeric() bool {
	if len(e.text) > longestRow || !numericMoves().MatchString(e.text) {
		return false
	}
	numbers := anyNumber().FindAllString(e.text, -1)
	first, _ := strconv.Atoi(numbers[0])
	for i, text := range numbers {
		if number, _ := strconv.Atoi(text); number != first+i || first > 1 {
			return len(numbers) > 1
		}
	}
	return len(numbers) == 2
}
