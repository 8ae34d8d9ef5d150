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
	*program.Typist
	maker
	typing   assignment.Typing
	win, tie program.Words
	// perTurn is how many lines are typed in a turn.
	perTurn int
	manner

	// blocked, if set, is the verdict of every check that is left.
	blocked *finding
	checks  []program.Check
}

// finding is a verdict, and the run that shows it.
type finding struct {
	program.Verdict
	talk *program.Talk
}

func passed(t *program.Talk) finding            { return finding{program.Passed, t} }
func failed(t *program.Talk, why error) finding { return finding{program.Failed(why), t} }
func unsure(t *program.Talk, why error) finding { return finding{program.Unsure(why), t} }

// Examine runs the assignment's checks. The error is the machine's.
func Examine(ctx context.Context, subject program.Subject) (program.Report, error) {
	a := subject.Assignment
	x := &examiner{
		Typist: program.NewTypist(ctx, subject),
		maker:  newMaker(subject.Game),
		typing: a.Typing,
		win:    program.NewWords(slices.Concat(a.Words.Win, a.Words.Lose)...),
		tie:    program.NewWords(a.Words.Draw...),
	}
	x.perTurn = len(x.spellTurn(turn{}, nil))
	x.OpenWith(a.Typing.Start)
	x.learnManner()
	x.checkMoves()
	// An illegal move is judged by the ending that follows it, so the endings come first.
	wins := x.checkEndings()
	x.checkIllegalMoves(wins)
	x.checkSecondGame(wins)
	return program.Report{Checks: subject.Asked(x.checks), Interactive: x.Greeting().Waiting}, x.Close()
}

// add makes a check, and only runs its case if nothing blocks it.
func (x *examiner) add(name string, about error, try func() finding) {
	var f finding
	if x.blocked != nil {
		f = *x.blocked
	} else {
		f = try()
	}
	switch {
	case f.talk.NotTried:
		f.Verdict = program.Unsure(program.ErrNotTried)
	case !f.talk.Paced:
		f.Verdict = f.Unpaced()
	}
	x.checks = append(x.checks, program.NewCheck(name, about, f.Verdict, f.talk.Evidence()))
}

// firstFault tries all of some games, and returns the first finding that is no pass, if there is one.
func firstFault(games [][]turn, try func([]turn) finding) finding {
	first := try(games[0])
	for _, turns := range games[1:] {
		f := try(turns)
		if first.IsPass() {
			first = f
		}
	}
	return first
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
