package versus

import (
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
)

// This file follows one game on the screen.

const (
	errNoGrid    fault.Code = "program.no_grid"
	errNotMarked fault.Code = "program.not_marked"
	errErased    fault.Code = "program.erased"
	errOverwrote fault.Code = "program.overwrote"
	errMarks     fault.Code = "program.marks"
)

// round is one run of the program, and the game in it.
type round struct {
	geometry
	stage  stage
	typing assignment.Typing
	// prompt is the shape of the question that asks for a move, once that is known.
	prompt string

	board board
	// userMark is 0 until the user has one.
	userMark rune
	last     reply
	// screen is all that was printed since the last move.
	screen string
	// Evidence has the run so far.
	program.Evidence

	// At most one of these is set, when the game has stopped.
	mistake *mistake
	finish  *finish
}

// mistake is a fault in the middle of a game, and the check that it fails.
type mistake struct {
	check string
	why   error
}

// finish is how a game ended. Its words are judged once the program's usual ones are known.
type finish struct {
	// boards has the last board, or each that the computer's move may have made where that is not drawn.
	// It is empty if the program stopped though the game could not have ended.
	boards []board
	// goesOn says that the program asks for another move on that board.
	goesOn bool
}

func (x *examiner) newRound(o opening) *round {
	r := &round{geometry: o.geometry, stage: x.stage, typing: x.typing, prompt: x.prompt, board: o.geometry.empty()}
	r.hear(x.stage.start(o.resize))
	return r
}

// open starts a run and answers its questions. Its mistake is set if it is then not at its first move.
func (x *examiner) open(o opening) *round {
	r := x.newRound(o)
	r.enter(o.lines...)
	r.skipPauses()
	r.begin(o.symbol(o.userSymbol))
	return r
}

func (r *round) hear(said reply) {
	r.last = said
	r.screen += said.text + "\n"
	r.Output = strings.TrimLeft(r.Output+said.text, "\n")
}

func (r *round) enter(lines ...string) {
	for _, line := range lines {
		if !r.last.waiting {
			return
		}
		r.AddTyped(line)
		r.hear(r.stage.enter(line))
	}
}

func (r *round) skipPauses() {
	const mostInARow = 3
	for range mostInARow {
		if r.last.waiting && !r.asksForMove() && topicOf(r.last, r.size) == asksForEnter {
			r.enter("")
		}
	}
}

func (r *round) hasGrid() bool { return len(readGrids(r.screen, r.size)) > 0 }

func (r *round) asksForMove() bool {
	asked := question(r.last, r.size, 1)
	isKnown := r.prompt != "" && program.Shape(asked) == r.prompt
	return r.last.waiting && (isKnown || asked == "" || moveWords.In(asked))
}

func (r *round) hasStopped() bool { return r.mistake != nil || r.finish != nil }

// begin reads the first board, which has the computer's mark if it started.
func (r *round) begin(userMark rune) {
	r.userMark = userMark
	grids := readGrids(r.screen, r.size)
	switch {
	case !r.last.waiting:
		r.mistake = &mistake{"move", r.last.stopped()}
	case len(grids) == 0 || !r.asksForMove():
		r.mistake = &mistake{"move", errNoGrid}
	default:
		r.board = grids[len(grids)-1].board(0)
		marks := len(r.board.cellsOf(computer))
		if marks > 1 {
			r.mistake = &mistake{"computer", errMarks.With("marks", marks)}
		}
	}
}

func (r *round) spell(cell int) []string {
	return r.typing.SpellCell(game.Cell{Row: cell / r.size, Column: cell % r.size}, r.size)
}

// move types a move, which need not be legal, and returns the boards that are then drawn.
func (r *round) move(lines []string) []grid {
	r.screen = ""
	r.enter(lines...)
	r.skipPauses()
	return readGrids(r.screen, r.size)
}

// play types a free cell, and follows the computer's reply.
func (r *round) play(cell int) {
	grids := r.move(r.spell(cell))
	if r.userMark == 0 && len(grids) > 0 && grids[len(grids)-1][cell] != ' ' {
		r.userMark = grids[len(grids)-1][cell]
	}
	mine := r.board.with(cell, user)
	// shown is the last board of this game. A program may go straight on to another.
	shown := board("")
	hasRestarted := false
	for _, g := range grids {
		b := g.board(r.userMark)
		hasRestarted = hasRestarted || len(b.free()) >= len(b)-1 && len(mine.free()) < len(b)-r.size
		if !hasRestarted {
			shown = b
		}
	}
	goesOn := r.asksForMove() && !hasRestarted
	isReplyDrawn := shown != "" && shown != mine && shown != r.board
	switch {
	case goesOn && shown == r.board:
		r.mistake = &mistake{"move", errNotMarked}
	case r.isOver(mine):
		r.board = mine
		r.finish = &finish{[]board{mine}, goesOn}
	case goesOn && shown == "":
		r.mistake = &mistake{"move", errNoGrid}
	case goesOn || isReplyDrawn:
		r.followReply(mine, shown, goesOn)
	default:
		r.followHiddenReply(mine)
	}
}

func (r *round) followReply(mine, shown board, goesOn bool) {
	r.mistake = mistakeBetween(mine, shown)
	if r.mistake != nil {
		return
	}
	r.board = shown
	switch {
	case r.isOver(shown):
		r.finish = &finish{[]board{shown}, goesOn}
	case goesOn:
	case r.last.fault != nil:
		r.mistake = &mistake{"move", r.last.fault}
	default:
		r.finish = &finish{}
	}
}

// mistakeBetween compares the board after the user's move with the one that the program then shows.
func mistakeBetween(mine, shown board) *mistake {
	marks := 0
	for cell := range len(mine) {
		was, is := mine.at(cell), shown.at(cell)
		switch {
		case was == is:
		case was == user && is == computer:
			return &mistake{"computer", errOverwrote}
		case was == nobody && is == computer:
			marks++
		case was == computer && is == nobody:
			return &mistake{"move", errErased}
		default:
			return &mistake{"move", errNotMarked}
		}
	}
	if marks != 1 {
		return &mistake{"computer", errMarks.With("marks", marks)}
	}
	return nil
}

// followHiddenReply is for a program that stops without drawing the computer's last move.
func (r *round) followHiddenReply(mine board) {
	r.board = mine
	replies := lists.Map(mine.free(), func(cell int) board { return mine.with(cell, computer) })
	if r.last.fault != nil && len(mine.free()) > 1 {
		r.mistake = &mistake{"move", r.last.fault}
		return
	}
	r.finish = &finish{boards: lists.Keep(replies, r.isOver)}
}

func (r *round) stopped() program.Verdict { return r.Failed(r.last.stopped()) }
