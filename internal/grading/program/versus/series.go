package versus

import (
	"time"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/program"
)

// The length of a series. With the fewest games, a fair lot gives one side every start once in 500 billion.
const (
	fewestGames = 40
	mostGames   = 300
	// longestSeries is only met by a program that is slow and never passes a limit.
	longestSeries = time.Minute
	mostOverruns  = 2
	// worthAGame is how many goals a game must be expected to meet, once the fewest have been played.
	worthAGame = 0.02
)

// series is some games with one opening, and what they showed.
type series struct {
	*steering
	listener listener
	// mistakes has the first failure of each check in the middle of a game.
	mistakes map[string]program.Verdict
	// finished has the rounds that came to an end.
	finished []*round
	// starts counts the games that each side began.
	starts map[side]int
	// usual has the shapes of the lines that are printed while a game goes on.
	usual program.Shapes
}

func (x *examiner) playSeries(o opening, most int) *series {
	s := &series{
		steering: newSteering(o.geometry),
		listener: listener(x.Words),
		mistakes: map[string]program.Verdict{},
		starts:   map[side]int{},
		usual:    program.Shapes{},
	}
	overruns := x.connection.overruns
	deadline := time.Now().Add(longestSeries)
	for game := range most {
		expected := s.nextGame(s.starts[user] > 0, s.starts[computer] > 0)
		isDone := game >= fewestGames && (expected < worthAGame || len(s.mistakes) > 0)
		isTooSlow := x.connection.overruns >= overruns+mostOverruns || time.Now().After(deadline)
		if isDone || isTooSlow || x.connection.err != nil {
			break
		}
		s.play(x.open(o), game)
	}
	return s
}

func (s *series) play(r *round, game int) {
	if r.mistake == nil {
		s.noteStart(r.board)
	}
	for !r.hasStopped() {
		s.usual.Add(program.LinesWithLetters(r.screen)...)
		cell := s.choose(r.board, game)
		mine := r.board.with(cell, user)
		r.play(cell)
		s.noteTurn(r, mine)
	}
	switch {
	case r.finish != nil:
		s.finished = append(s.finished, r)
	case s.verdictOf(r.mistake.check).IsPass():
		s.mistakes[r.mistake.check] = r.Failed(r.mistake.why)
	}
}

func (s *series) verdictOf(check string) program.Verdict {
	if v, isFailed := s.mistakes[check]; isFailed {
		return v
	}
	return program.Passed
}

func (s *series) noteStart(b board) {
	marks := b.cellsOf(computer)
	if len(marks) == 0 {
		s.starts[user]++
		return
	}
	s.starts[computer]++
	s.sawReply(s.empty(), marks[0])
}

// noteTurn tells the steering what followed the user's move.
func (s *series) noteTurn(r *round, mine board) {
	boards := []board{r.board}
	if r.finish != nil && len(r.finish.boards) > 0 {
		boards = r.finish.boards
	}
	replies := lists.Keep(mine.free(), func(cell int) bool { return boards[0].at(cell) == computer })
	switch {
	case r.mistake != nil:
	case s.isOver(mine):
		s.sawEnding(mine, user)
	case len(boards) > 1: // no line is shown to work, since any of them may have won
		s.hidesLastMove = true
	case replies != nil:
		s.sawReply(mine, replies[0])
		s.sawEnding(boards[0], computer)
	}
}
