package versus

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
)

// This file checks what the user types: symbols, cells, and what is neither.

const (
	aboutOwnSymbol      fault.Code = "program.about_own_symbol"
	aboutBadSymbol      fault.Code = "program.about_bad_symbol"
	aboutComputerSymbol fault.Code = "program.about_computer_symbol"
	aboutSameSymbol     fault.Code = "program.about_same_symbol"
	aboutOneValue       fault.Code = "program.about_one_value"
	aboutLetters        fault.Code = "program.about_letters"
	aboutOffBoard       fault.Code = "program.about_off_board"
	aboutOwnCell        fault.Code = "program.about_own_cell"
	aboutComputersCell  fault.Code = "program.about_computers_cell"
	errNeverAsks        fault.Code = "program.never_asks"
	errOtherSymbol      fault.Code = "program.other_symbol"
	noteFromZero        fault.Code = "program.from_zero"
)

// badSymbol is never one of an assignment's.
const badSymbol = "Z"

var number = lazy.Regexp(`\b\d+\b`)

// spellings lists the ways in which the program may take a cell. Besides the assignment's, it has those
// that the first screen asks for, and counting from 0 unless that screen counts from 1.
func (x *examiner) spellings(first *round) []assignment.Spelling {
	assigned := x.typing.Cell
	spellings := []assignment.Spelling{assigned}
	if x.HasDialect {
		return spellings
	}
	vary := func(pairs ...string) {
		for _, spelling := range spellings {
			spellings = append(spellings, assignment.Spelling(strings.NewReplacer(pairs...).Replace(string(spelling))))
		}
	}
	asked := question(first.last, x.size, 1)
	rowAt, columnAt := rowWords.Index(asked), columnWords.Index(asked)
	if (rowAt < 0) != (columnAt < 0) {
		vary(" ", "\n")
		slices.Reverse(spellings) // one line may work too, but is not what it asks for
	}
	if columnAt >= 0 && (rowAt < 0 || columnAt < rowAt) {
		vary("{row:", "{column:", "{column:", "{row:")
	}
	numbers := number().FindAllString(first.last.text, -1)
	saysFromOne := slices.Contains(numbers, strconv.Itoa(x.size)) && !slices.Contains(numbers, "0")
	if !saysFromOne {
		vary(":1}", ":0}")
	}
	return spellings
}

// learnSpelling finds the one that marks the cell that is meant. With none, it says why no game can be played.
func (x *examiner) learnSpelling(first *round) program.Verdict {
	assigned := x.typing.Cell
	var asAssigned program.Verdict
	for _, spelling := range x.spellings(first) {
		x.typing.Cell = spelling
		v := x.judgeFirstMoves()
		if v.IsPass() {
			return v
		}
		if spelling == assigned {
			asAssigned = v
		}
	}
	x.typing.Cell = assigned
	asked := question(first.last, x.size, 2)
	asksAsAssigned := rowWords.In(asked) && columnWords.In(asked)
	if !x.HasDialect && !asksAsAssigned {
		return asAssigned.Unsure(program.ErrOwnWay)
	}
	return asAssigned
}

// judgeFirstMoves fails a first move that leaves its cell free. The computer may take that cell by chance, so
// there are several tries. None is on a diagonal, where a row could pass for a column.
func (x *examiner) judgeFirstMoves() program.Verdict {
	const tries = 8
	cells := []int{1, x.size, x.size + 2, 2*x.size + 1}
	for try := range tries {
		r := x.open(x.opening)
		cell := cells[try%len(cells)]
		if r.hasStopped() || r.board.at(cell) != nobody {
			continue
		}
		r.play(cell)
		isMarked := func(g grid) bool { return g[cell] != ' ' }
		switch {
		case slices.ContainsFunc(readGrids(r.screen, x.size), isMarked):
		case !r.last.waiting:
			return r.stopped()
		default:
			return r.Failed(errNotMarked)
		}
	}
	return program.Passed
}

func (x *examiner) checkSymbols() {
	o := x.opening
	x.Try("symbols", aboutOwnSymbol.With("symbols", x.Assignment.Class.Symbols), x.judgeEachSymbol)
	x.Try("symbols", aboutBadSymbol, func() program.Verdict { return x.judgeWrongSymbol(o.userSymbol, badSymbol) })
	x.Try("symbols", aboutComputerSymbol, func() program.Verdict {
		if o.computerSymbol < 0 {
			return x.neverAsked()
		}
		return x.judgeWrongSymbol(o.computerSymbol, badSymbol)
	})
	usersOwn := string(o.symbol(o.userSymbol))
	x.Try("symbols", aboutSameSymbol, func() program.Verdict { return x.judgeWrongSymbol(o.computerSymbol, usersOwn) })
}

// neverAsked allows that a question which was not understood may have been the one for a symbol.
func (x *examiner) neverAsked() program.Verdict {
	if x.opening.hasChoice {
		return x.open(x.opening).Unsure(program.ErrOwnWay)
	}
	return x.open(x.opening).Failed(errNeverAsks)
}

// judgeWrongSymbol types a wrong answer before the right one, which is at a place in the opening.
func (x *examiner) judgeWrongSymbol(place int, wrong string) program.Verdict {
	o := x.opening
	switch {
	case place < 0 && o.hasChoice:
		return x.neverAsked()
	case place < 0:
		return program.WaitsFor("symbols")
	}
	want := symbols{user: o.symbol(o.userSymbol), computer: o.symbol(o.computerSymbol)}
	return x.judgeSymbols(o.with(place, wrong, o.lines[place]), want, program.ErrNotAskedAgain)
}

func (x *examiner) judgeEachSymbol() program.Verdict {
	if x.opening.userSymbol < 0 {
		return x.neverAsked()
	}
	all := []rune(x.Assignment.Class.Symbols)
	for i, own := range all {
		o := x.opening.with(x.opening.userSymbol, string(own))
		want := symbols{user: own}
		if o.computerSymbol >= 0 {
			want[computer] = all[(i+1)%len(all)]
			o = o.with(o.computerSymbol, string(want[computer]))
		}
		found := x.judgeSymbols(o, want, program.ErrRefuses.With("line", string(own)))
		if !found.IsPass() {
			return found
		}
	}
	return program.Passed
}

// judgeSymbols tries an opening, and goes by the marks of the first moves. The computer's may be 0, for any.
func (x *examiner) judgeSymbols(o opening, want symbols, ifLost error) program.Verdict {
	o.userSymbol = -1 // so that the mark is read from the board
	r := x.open(o)
	if !r.last.waiting {
		return r.stopped()
	}
	if !r.hasStopped() {
		r.play(r.board.free()[0])
	}
	grids := readGrids(r.screen, x.size)
	switch {
	case r.finish != nil && r.userMark == want[user]: // ending so soon is the fault of another check
		return program.Passed
	case r.finish != nil && r.userMark == 0:
		return program.WaitsFor("ending")
	case r.hasStopped():
		return r.Failed(ifLost)
	case r.userMark != want[user]:
		return r.drewOtherSymbol(r.userMark, want[user])
	}
	got := grids[len(grids)-1][r.board.cellsOf(computer)[0]]
	if want[computer] != 0 && got != want[computer] {
		return r.drewOtherSymbol(got, want[computer])
	}
	return program.Passed
}

func (r *round) drewOtherSymbol(got, want rune) program.Verdict {
	return r.Failed(errOtherSymbol.With("got", string(got), "want", string(want)))
}

// badMoves returns some ways to type one kind of illegal move on a board, before a legal one.
type badMoves func(r *round, legal int) [][]string

// spellAt returns the lines that name a cell, which may lie off the board.
func (x *examiner) spellAt(row, column int) []string {
	return x.typing.SpellCell(game.Cell{Row: row, Column: column}, x.size)
}

func (x *examiner) checkIllegalMoves() {
	lines := len(x.spellAt(0, 0))
	add := func(about error, bad badMoves) {
		x.Try("illegal", about, func() program.Verdict { return x.judgeBadMoves(bad) })
	}
	if lines == 1 && x.typing.Cell.Has("row") {
		add(aboutOneValue, func(_ *round, legal int) [][]string {
			// It is not the legal move's row, so a program that keeps it is found out.
			otherRow := (legal/x.size + 1) % x.size
			return [][]string{{strings.Fields(x.spellAt(otherRow, 0)[0])[0][:1]}}
		})
	}
	add(aboutLetters, func(*round, int) [][]string {
		if lines == 1 {
			return [][]string{{"z z"}}
		}
		return [][]string{{"z"}}
	})
	add(aboutOffBoard, func(*round, int) [][]string {
		both := [][]string{x.spellAt(x.size, x.size), x.spellAt(-1, -1)}
		if lines > 1 || !x.typing.Cell.Has("row") { // it may refuse a row before it asks for the column
			return both
		}
		return append(both, x.spellAt(x.size, 0), x.spellAt(0, x.size))
	})
	add(aboutOwnCell, func(r *round, _ int) [][]string { return [][]string{r.spell(r.board.cellsOf(user)[0])} })
	add(aboutComputersCell, func(r *round, _ int) [][]string {
		return [][]string{r.spell(r.board.cellsOf(computer)[0])}
	})
}

// judgeBadMoves types illegal moves at the user's second turn. The legal move that follows must be played on
// the same board. It blocks any line, so that the game cannot end there.
func (x *examiner) judgeBadMoves(bad badMoves) program.Verdict {
	const games = 4
	for game := range games {
		r := x.open(x.opening)
		if !r.hasStopped() {
			r.play(r.board.free()[game])
		}
		if r.hasStopped() {
			return program.WaitsFor("ending")
		}
		legal := r.board.free()[game]
		if threats := x.threats(r.board, computer); len(threats) > 0 {
			legal = threats[0].cell
		}
		for _, lines := range bad(r, legal) {
			grids := r.move(lines)
			switch {
			case !r.last.waiting:
				return r.stopped()
			case len(grids) > 0 && grids[len(grids)-1].board(r.userMark) != r.board:
				return r.Failed(program.ErrNotAskedAgain)
			}
		}
		r.play(legal)
		if r.mistake != nil {
			return r.Failed(program.ErrNotAskedAgain)
		}
	}
	return program.Passed
}
