package questions

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games/quarto"
	"tabuleiro/internal/grading/program"
)

// This file checks that legal moves are taken, and that others are asked again.

const (
	aboutPieces    fault.Code = "program.about_pieces"
	aboutCells     fault.Code = "program.about_cells"
	aboutNoPiece   fault.Code = "program.about_no_piece"
	aboutUsedPiece fault.Code = "program.about_used_piece"
	aboutTaken     fault.Code = "program.about_taken"
	aboutOffRow    fault.Code = "program.about_off_row"
	aboutOffColumn fault.Code = "program.about_off_column"
)

// checkMoves types every piece and every cell, in games too short to end. The other checks wait for it.
func (x *examiner) checkMoves() {
	sample := x.sample()
	var withEachPiece, withEachCell [][]turn
	for first := 0; first < pieces; first += safeTurns {
		byPiece, byCell := slices.Clone(sample), slices.Clone(sample)
		for i := range safeTurns {
			n := (first + i) % pieces
			byPiece[i].piece = quarto.Piece(n)
			byCell[i] = byCell[i].at(n/side, n%side)
		}
		withEachPiece = append(withEachPiece, byPiece)
		withEachCell = append(withEachCell, byCell)
	}
	x.Try("move", aboutPieces, func() program.Verdict { return firstFault(withEachPiece, x.judgeLegalTurns) })
	x.Try("move", aboutCells, func() program.Verdict { return firstFault(withEachCell, x.judgeLegalTurns) })
	switch {
	case program.Count(x.Checks, program.Fail) > 0:
		x.Blocked = new(x.waitsFor("move"))
	case program.Count(x.Checks, program.Look) > 0 && x.Blocked == nil:
		x.Blocked = new(unsure(x.play(sample), program.ErrOwnWay))
	}
}

func (x *examiner) judgeLegalTurns(turns []turn) program.Verdict {
	t := x.play(turns)
	for line := 1; line <= len(t.Lines); line++ {
		upToHere := t.Lines[:line]
		switch {
		case !t.WaitedAfter(line):
			return failed(t, t.Stopped())
		case x.refuses(t, line) && !x.HasDialect && x.takesRowZero():
			return unsure(x.talk(upToHere), program.ErrOwnWay)
		case x.refuses(t, line):
			return failed(x.talk(upToHere), program.ErrRefuses.With("line", t.Lines[line-1]))
		}
	}
	x.takeAsUsual(t)
	return program.Passed
}

// takesRowZero is a sign of a program that counts its rows in another way, which is no fault.
func (x *examiner) takesRowZero() bool {
	t := x.play([]turn{{cell: game.Cell{Row: -1}}})
	for line := 1; line <= len(t.Lines); line++ {
		if !t.WaitedAfter(line) || x.refuses(t, line) {
			return false
		}
	}
	return true
}

// checkIllegalMoves types each at the last turn of games that the program is known to end. If the move is
// asked again, the right one then ends the game as before.
func (x *examiner) checkIllegalMoves(wins [][]turn) {
	if len(wins) == 0 && x.Blocked == nil {
		x.Blocked = new(x.waitsFor("ending"))
	}
	// A bad code may be taken for some piece, which could be used already, or win. With several games, in some it
	// does neither.
	const gamesTried = 3
	wins = wins[:min(len(wins), gamesTried)]
	// spoil makes a bad turn of the last, given the first.
	add := func(about error, spoil func(first, last turn) turn) {
		x.Try("illegal", about, func() program.Verdict {
			return firstFault(wins, func(win []turn) program.Verdict {
				turns := x.afterAUselessTurn(win)
				earlier, last := turns[:len(turns)-1], turns[len(turns)-1]
				return x.judgeBadTurn(turns, x.spellTurn(spoil(turns[0], last), earlier))
			})
		})
	}
	add(aboutNoPiece, func(_, last turn) turn { return turn{noPiece, last.cell} })
	if !x.typing.Piece.Has("left") { // a number among the pieces that are left cannot name a used one
		add(aboutUsedPiece, func(first, last turn) turn { return turn{first.piece, last.cell} })
	}
	add(aboutTaken, func(first, last turn) turn { return turn{last.piece, first.cell} })
	add(aboutOffRow, func(_, last turn) turn { return last.at(side, last.cell.Column) })
	if x.typing.Cell.Has("column") { // a cell that is one number has none
		add(aboutOffColumn, func(_, last turn) turn { return last.at(last.cell.Row, side) })
	}
}

// afterAUselessTurn starts a win with a piece that would not complete its line.
func (x *examiner) afterAUselessTurn(win []turn) []turn {
	fixed := newMaker(x.Game) // so that every case has the same game, and it is run once
	for {
		turns := fixed.delayed(win, 1)
		if len(sharedBy(turns[:side])) == 0 {
			return turns
		}
	}
}

// retry is one way in which a program may ask again.
type retry struct {
	// typed is how many lines of a bad turn it takes. It may then wait for Enter.
	typed int
	pause []string
	// It then asks for these lines of the turn, counted from 0.
	from, to int
}

// retries lists the ways. A program may refuse at once or at the end of the turn. It may go back to any
// question, and keep the later answers that it already has.
func (x *examiner) retries(wrongLine int) []retry {
	var all []retry
	for typed := wrongLine + 1; typed <= x.perTurn; typed++ {
		shortest := x.perTurn
		if typed == x.perTurn {
			shortest = wrongLine + 1
		}
		for _, pause := range [][]string{nil, {""}} {
			for from := wrongLine; from >= 0; from-- {
				for to := x.perTurn; to >= shortest; to-- {
					all = append(all, retry{typed, pause, from, to})
				}
			}
		}
	}
	return all
}

// judgeBadTurn types a bad turn in place of the last, and then the right one, in each way until one works.
func (x *examiner) judgeBadTurn(turns []turn, bad []string) program.Verdict {
	plain := x.play(turns)
	if !x.judgeLastGame(plain, len(plain.Lines), false).IsPass() {
		return x.waitsFor("ending")
	}
	start := len(plain.Lines) - x.perTurn
	before, good := plain.Lines[:start], plain.Lines[start:]
	wrongLine := 0
	for bad[wrongLine] == good[wrongLine] {
		wrongLine++
	}
	var first *program.Talk
	for _, way := range x.retries(wrongLine) {
		t := x.talk(before, bad[:way.typed], way.pause, good[way.from:way.to])
		if !t.WaitedAfter(start + wrongLine + 1) {
			return failed(t, t.Stopped())
		}
		// A way that is refused twice is not the program's, though it may lead to the same end.
		afterBad := start + way.typed
		isRefusedAgain := x.refusesInWords(t, start+wrongLine+1, afterBad-1) ||
			x.refusesInWords(t, afterBad+1, len(t.Lines)-1)
		if !isRefusedAgain && x.endsAlike(t, plain) {
			return program.Passed
		}
		first = cmp.Or(first, t)
	}
	return failed(first, program.ErrNotAskedAgain)
}

// endsAlike reports whether a run ends at its last line, with the words with which another does.
func (x *examiner) endsAlike(t, other *program.Talk) bool {
	end, otherEnd := len(t.Lines), len(other.Lines)
	isAlike := x.announcement(t, end) == x.announcement(other, otherEnd)
	hasRefused := x.refusing.without(wordsOf(other.After(otherEnd))).meets(wordsOf(t.After(end)))
	return t.Took(end) && isAlike && !hasRefused && x.judgeLastReply(t, end, false).IsPass()
}
