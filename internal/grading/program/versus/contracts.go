package versus

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/program"
)

// This file has what each method of the given class must do, as calls on prepared boards.

const (
	errReturns     fault.Code = "program.returns"
	errNotFree     fault.Code = "program.not_free"
	errLeaves      fault.Code = "program.leaves"
	errNotOneMark  fault.Code = "program.not_one_mark"
	errConstant    fault.Code = "program.constant"
	errPrintsNone  fault.Code = "program.prints_nothing"
	errOtherBoard  fault.Code = "program.draws_other"
	errCannotCheck fault.Code = "program.cannot_read"
)

// callsForChance is how often a method that may act by chance is called on one board.
const callsForChance = 12

func (x *examiner) contractOf(method string) []call {
	size := x.size
	switch method {
	case "inicializarTabuleiro":
		return []call{x.callThatLeaves(x.tiedBoard(), x.empty())}
	case "obterCaractereUsuario":
		return x.symbolCalls(false)
	case "obterCaractereComputador":
		return x.symbolCalls(true)
	case "sortearValorBooleano":
		return lotCalls()
	case "retornarPosicoesLivres":
		return lists.Map(append(x.boardsInPlay(), x.tiedBoard()), x.freeListCall)
	case "jogadaValida":
		return x.validityCalls()
	case "converterJogadaStringParaVetorInt":
		return lists.Map(x.empty().free(), func(cell int) call {
			listed := strconv.Quote(x.write(inList, cell))
			return call{arguments: []string{listed}, judge: returns(x.write(asArray, cell))}
		})
	case "obterJogadaUsuario":
		return lists.Map(x.boardsInPlay(), x.userMoveCall)
	case "obterJogadaComputador":
		return slices.Repeat(lists.Map(x.boardsInPlay(), x.computerMoveCall), callsForChance)
	case "atualizaTabuleiro":
		return x.markingCalls()
	case "processarVezUsuario":
		return lists.Map(x.boardsInPlay(), x.userTurnCall)
	case "processarVezComputador":
		return slices.Repeat(lists.Map(x.boardsInPlay(), x.computerTurnCall), callsForChance)
	case "teveGanhadorLinha":
		return x.winCalls(0, size)
	case "teveGanhadorColuna":
		return x.winCalls(size, 2*size)
	case "teveGanhadorDiagonalPrincipal":
		return x.winCalls(2*size, 2*size+1)
	case "teveGanhadorDiagonalSecundaria":
		return x.winCalls(2*size+1, 2*size+2)
	case "teveGanhador":
		return x.winCalls(0, len(x.lines))
	case "teveEmpate":
		return x.fullnessCalls()
	case "limparTela":
		return []call{{judge: printsSomething}}
	case "exibirTabuleiro":
		return lists.Map(append(x.boardsInPlay(), x.tiedBoard()), x.drawingCall)
	case "exibirVitoriaUsuario":
		return []call{x.announcingCall(user)}
	case "exibirVitoriaComputador":
		return []call{x.announcingCall(computer)}
	case "exibirEmpate":
		return []call{x.announcingCall(nobody)}
	}
	panic("no contract for " + method) // an assignment names only those of assignment.Methods
}

// tiedBoard is a full board with no line. Its rows alternate, and swap sides in twos.
func (x *examiner) tiedBoard() board {
	b := x.empty()
	for cell := range len(b) {
		row, column := cell/x.size, cell%x.size
		b = b.with(cell, []side{user, computer}[(row/2+column)%2])
	}
	return b
}

// boardsInPlay has boards that are not the same when turned: nearly empty, half full, and with one free cell.
func (x *examiner) boardsInPlay() []board {
	last := x.size*x.size - 1
	return []board{
		x.empty().with(1, user).with(x.size+2, computer),
		x.tiedBoard().withAll([]int{2, x.size, x.size + 1, last}, nobody),
		x.tiedBoard().with(last-1, nobody),
	}
}

// The ways to write a row and a column: in a list of free cells, as Java prints an array, and in Java's source.
const inList, asArray, asLiteral = "%d%d", "[%d, %d]", "{%d, %d}"

func (x *examiner) write(way string, cell int) string {
	return fmt.Sprintf(way, cell/x.size, cell%x.size)
}

func (x *examiner) freeList(b board) string {
	list := ""
	for _, cell := range b.free() {
		list += x.write(inList, cell) + ";"
	}
	return list
}

func char(symbol rune) string { return "'" + string(symbol) + "'" }

func returns(want any) func(answer) error {
	return func(got answer) error {
		if got.value != fmt.Sprint(want) {
			return errReturns.With("got", shorten(got.value), "want", fmt.Sprint(want))
		}
		return nil
	}
}

// boardForHost is a board as the host writes it.
func (x *examiner) boardForHost(b board) string { return strings.Join(x.rows(b), "/") }

// rows spells the board that a call left, for a sentence.
func (a answer) rows() string { return shorten(fmt.Sprintf("%q", strings.Split(a.board, "/"))) }

func (x *examiner) callThatLeaves(before, after board) call {
	return call{board: before, expected: after, judge: func(got answer) error {
		if got.board != x.boardForHost(after) {
			return errLeaves.With("rows", got.rows())
		}
		return nil
	}}
}

func (x *examiner) symbolCalls(isForComputer bool) []call {
	all := []rune(x.Assignment.Class.Symbols)
	var calls []call
	for i, symbol := range all {
		c := call{typed: []string{badSymbol, string(symbol)}, judge: returns(string(symbol))}
		if isForComputer {
			taken := all[(i+1)%len(all)]
			c.arguments = []string{char(taken)}
			c.typed = []string{badSymbol, string(taken), string(symbol)}
		}
		calls = append(calls, c)
	}
	return calls
}

func lotCalls() []call {
	seen := map[string]bool{}
	note := call{judge: func(got answer) error {
		seen[got.value] = true
		return nil
	}}
	conclude := call{judge: func(got answer) error {
		if !seen["true"] || !seen["false"] {
			return errConstant.With("got", shorten(got.value), "times", fewestGames)
		}
		return nil
	}}
	return append(slices.Repeat([]call{note}, fewestGames), conclude)
}

// freeListCall takes the cells in any order, with or without a last semicolon.
func (x *examiner) freeListCall(b board) call {
	cellsIn := func(list string) []string {
		return slices.Sorted(strings.FieldsFuncSeq(list, func(c rune) bool { return c == ';' }))
	}
	want := x.freeList(b)
	return call{board: b, judge: func(got answer) error {
		if !slices.Equal(cellsIn(got.value), cellsIn(want)) {
			returned := shorten(strconv.Quote(got.value))
			return errReturns.With("got", returned, "want", strconv.Quote(want))
		}
		return nil
	}}
}

func (x *examiner) validityCalls() []call {
	b := x.boardsInPlay()[1]
	ask := func(row, column int, isFree bool) call {
		arguments := []string{strconv.Quote(x.freeList(b)), strconv.Itoa(row), strconv.Itoa(column)}
		return call{board: b, arguments: arguments, judge: returns(isFree)}
	}
	var calls []call
	for cell := range len(b) {
		calls = append(calls, ask(cell/x.size, cell%x.size, b.at(cell) == nobody))
	}
	return append(calls, ask(x.size, 0, false), ask(0, x.size, false))
}

// typedMove has a taken cell, one off the board, and then the last free one, which it also returns.
func (x *examiner) typedMove(b board) (lines []string, cell int) {
	taken := b.cellsOf(computer)[0]
	cell = b.free()[len(b.free())/2]
	spell := func(cell int) []string { return x.spellAt(cell/x.size, cell%x.size) }
	return slices.Concat(spell(taken), x.spellAt(x.size, x.size), spell(cell)), cell
}

func (x *examiner) userMoveCall(b board) call {
	lines, cell := x.typedMove(b)
	arguments := []string{strconv.Quote(x.freeList(b))}
	return call{board: b, arguments: arguments, typed: lines, judge: returns(x.write(asArray, cell))}
}

func (x *examiner) userTurnCall(b board) call {
	lines, cell := x.typedMove(b)
	c := x.callThatLeaves(b, b.with(cell, user))
	c.arguments = []string{char(x.letters[user])}
	c.typed = lines
	return c
}

func (x *examiner) computerMoveCall(b board) call {
	return call{board: b, arguments: []string{strconv.Quote(x.freeList(b))}, judge: func(got answer) error {
		isReturned := func(cell int) bool { return got.value == x.write(asArray, cell) }
		if !slices.ContainsFunc(b.free(), isReturned) {
			return errNotFree.With("got", shorten(got.value))
		}
		return nil
	}}
}

func (x *examiner) computerTurnCall(b board) call {
	return call{board: b, arguments: []string{char(x.letters[computer])}, judge: func(got answer) error {
		isMarked := func(cell int) bool { return got.board == x.boardForHost(b.with(cell, computer)) }
		if !slices.ContainsFunc(b.free(), isMarked) {
			return errNotOneMark.With("rows", got.rows())
		}
		return nil
	}}
}

func (x *examiner) markingCalls() []call {
	b := x.boardsInPlay()[0]
	return lists.Map(b.free(), func(cell int) call {
		mover := []side{user, computer}[cell%2]
		c := x.callThatLeaves(b, b.with(cell, mover))
		c.arguments = []string{x.write(asLiteral, cell), char(x.letters[mover])}
		return c
	})
}

// winCalls is for a method that looks at the lines from one number up to another. It is given every line,
// whole and with each cell spoilt, and is asked about both symbols.
func (x *examiner) winCalls(from, to int) []call {
	ask := func(b board, s side) call {
		isItsOwn := func(line int) bool { return line >= from && line < to }
		want := slices.ContainsFunc(x.linesOf(b, s), isItsOwn)
		return call{board: b, arguments: []string{char(x.letters[s])}, judge: returns(want)}
	}
	var calls []call
	for _, line := range slices.Concat(x.lines[from:to], x.lines[:from], x.lines[to:]) {
		whole := x.empty().withAll(line, user)
		others := x.empty().withAll(line, computer)
		calls = append(calls, ask(whole, user), ask(others, computer), ask(others, user))
	}
	for _, line := range x.lines[from:to] {
		whole := x.empty().withAll(line, user)
		for _, cell := range line {
			calls = append(calls, ask(whole.with(cell, nobody), user), ask(whole.with(cell, computer), user))
		}
		calls = append(calls, ask(x.tiedBoard().withAll(line, user), user))
	}
	return append(calls, ask(x.tiedBoard(), user), ask(x.empty(), user))
}

func (x *examiner) fullnessCalls() []call {
	boards := []board{x.tiedBoard(), x.empty()}
	for cell := range len(x.empty()) {
		boards = append(boards, x.tiedBoard().with(cell, nobody))
	}
	boards = append(boards, x.tiedBoard().withAll(x.lines[0], user))
	return lists.Map(boards, func(b board) call { return call{board: b, judge: returns(b.isFull())} })
}

func printsSomething(got answer) error {
	if !got.printed {
		return errPrintsNone
	}
	return nil
}

func (x *examiner) drawingCall(b board) call {
	return call{board: b, judge: func(got answer) error {
		grids := readGrids(got.text, x.size)
		switch {
		case strings.TrimSpace(got.text) == "":
			return errPrintsNone
		case len(grids) == 0:
			return errCannotCheck
		case grids[len(grids)-1].board(x.letters[user]) != b:
			return errOtherBoard
		}
		return nil
	}}
}

// announcingCall takes a drawing with no words too.
func (x *examiner) announcingCall(winner side) call {
	return call{judge: func(got answer) error {
		told := listener(x.Words).results(got.text, x.letters[user])
		_, isTold := told[winner]
		switch {
		case strings.TrimSpace(got.text) == "":
			return errPrintsNone
		case len(told) > 0 && !isTold:
			return program.ErrOtherWinner
		}
		return nil
	}}
}
