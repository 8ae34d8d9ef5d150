// Package questions tries a program of Quarto that asks two people for each piece and each cell. It saves
// no file and draws the board as it likes, so the checks go by when a game ends.
package questions

import (
	"context"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
)

// examiner tries one program.
type examiner struct {
	program.Exam
	*program.Typist
	maker
	manner
	typing assignment.Typing
	// perTurn is how many lines are typed in a turn.
	perTurn int
}

// failed blames the program for a run, if it was seen to wait in that run.
func failed(t *program.Talk, why error) program.Verdict {
	v := t.Shows(program.Failed(why))
	if !t.Paced {
		return v.Unpaced()
	}
	return v
}

func unsure(t *program.Talk, why error) program.Verdict { return t.Shows(program.Unsure(why)) }

func (x *examiner) waitsFor(check string) program.Verdict {
	return x.Greeting.Shows(program.WaitsFor(check))
}

// Examine runs the assignment's checks. The error is the machine's.
func Examine(ctx context.Context, subject program.Subject) (program.Report, error) {
	a := subject.Assignment
	x := &examiner{
		Exam:   program.NewExam(subject),
		Typist: program.NewTypist(ctx, subject),
		maker:  newMaker(subject.Game),
		typing: a.Typing,
	}
	// Which player won is never asked, so the words for losing tell of a win too.
	x.Words.Win = program.NewWords(slices.Concat(a.Words.Win, a.Words.Lose)...)
	x.Interactive = x.Greeting.Waiting
	x.perTurn = len(x.spellTurn(turn{}, nil))
	x.OpenWith(a.Typing.Start)
	x.learnManner()
	x.checkMoves()
	// An illegal move is judged by the ending that follows it, so the endings come first.
	wins := x.checkEndings()
	x.checkIllegalMoves(wins)
	x.checkSecondGame(wins)
	return x.Finish(), x.Close()
}

// firstFault tries all of some games, and returns the first verdict that is no pass, if there is one.
func firstFault(games [][]turn, try func([]turn) program.Verdict) program.Verdict {
	for _, v := range lists.Map(games, try) {
		if !v.IsPass() {
			return v
		}
	}
	return program.Passed
}

func (x *examiner) spell(turns []turn) []string {
	var lines []string
	for i, t := range turns {
		lines = append(lines, x.spellTurn(t, turns[:i])...)
	}
	return lines
}

// spellTurn joins the lines of a piece and a cell as the program asks for them.
func (x *examiner) spellTurn(t turn, earlier []turn) []string {
	piece, cell := x.typing.SpellNoPiece(), x.typing.SpellCell(t.cell, side)
	if t.piece != noPiece {
		piece = x.typing.SpellPiece(t.code(), lists.Map(earlier, turn.code))
	}
	if x.typing.CellFirst {
		return slices.Concat(cell, piece)
	}
	return slices.Concat(piece, cell)
}

func (x *examiner) talk(lines ...[]string) *program.Talk { return x.Talk(slices.Concat(lines...), nil) }

func (x *examiner) play(turns []turn) *program.Talk { return x.talk(x.spell(turns)) }

// repliesTo joins the replies to some lines, counted from 0.
func repliesTo(t *program.Talk, from, to int) string {
	var replies []string
	for line := from; line < to; line++ {
		replies = append(replies, t.After(line+1))
	}
	return strings.Join(replies, "\n")
}
