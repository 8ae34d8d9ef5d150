// Package versus tries a program of Velha in which one person plays against the program's own player. It
// reads the board from the screen, and steers games to each ending. It also calls a Java program's methods.
package versus

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/process"
)

const (
	aboutFirst     fault.Code = "program.about_first"
	aboutGames     fault.Code = "program.about_games"
	aboutComputer  fault.Code = "program.about_computer"
	errUserStarts  fault.Code = "program.user_starts"
	errOtherSize   fault.Code = "program.other_size"
	errOtherStarts fault.Code = "program.computer_starts"
)

// What a report may note.
const (
	noteRandom    fault.Code = "program.opponent_random"
	noteDefends   fault.Code = "program.opponent_defends"
	noteWins      fault.Code = "program.opponent_wins"
	noteResizes   fault.Code = "program.resizes"
	noteFixedSize fault.Code = "program.fixed_size"
	noteNoSize    fault.Code = "program.no_size"
	noteNoMethods fault.Code = "program.no_methods"
)

// examiner tries one program.
type examiner struct {
	program.Exam
	geometry
	connection *connection
	stage      stage
	// host is nil unless the program is in Java.
	host    *host
	letters symbols

	// These are learnt from the program's first runs.
	opening opening
	prompt  string
	typing  assignment.Typing
}

// Examine runs the assignment's checks. The error is the machine's.
func Examine(ctx context.Context, subject program.Subject) (program.Report, error) {
	folder, err := process.NewFolder()
	if err != nil {
		return program.Report{}, err
	}
	defer process.RemoveFolder(folder)
	built, err := buildHosted(ctx, subject, folder)
	if err != nil {
		return program.Report{}, err
	}
	return examine(ctx, subject, built)
}

// examine plays at a terminal if built is nil.
func examine(ctx context.Context, subject program.Subject, built *hosted) (program.Report, error) {
	a := subject.Assignment
	x := &examiner{
		Exam:       program.NewExam(subject),
		geometry:   newGeometry(len(subject.Game.Start().Diagram())),
		connection: &connection{ctx: ctx, subject: subject},
		letters:    symbols{user: rune(a.Class.Symbols[0]), computer: rune(a.Class.Symbols[1])},
		typing:     a.Typing,
	}
	if built != nil {
		x.host = &host{connection: x.connection, hosted: *built}
		x.stage = x.host
	} else {
		typist := program.NewTypist(ctx, subject)
		x.stage = terminal{x.connection, typist.Patience}
		x.IsUnpaced = !typist.Greeting.Paced
		if err := typist.Close(); err != nil {
			return program.Report{}, err
		}
	}
	x.checkGames()
	if a.Has("method") {
		x.checkMethods()
	}
	x.connection.close()
	return x.Finish(), x.connection.err
}

// checkGames plays the series first, since every other check needs both sides' moves to work.
func (x *examiner) checkGames() {
	var s *series
	moves, replies := x.learnToPlay(), program.Passed
	if moves.IsPass() {
		s = x.playSeries(x.opening, mostGames)
		moves, replies = s.verdictOf("move"), s.verdictOf("computer")
	}
	switch {
	case moves.Result == program.Look:
		replies = moves
		x.Blocked = &replies
	case moves.Result == program.Fail:
		replies = program.WaitsFor("move")
		x.Blocked = &replies
	case replies.Result == program.Fail:
		x.Blocked = new(program.WaitsFor("computer"))
	}
	x.checkSymbols()
	x.Try("first", aboutFirst, func() program.Verdict { return x.judgeStarts(s) })
	x.Add("move", aboutGames, moves)
	x.checkIllegalMoves()
	x.Add("computer", aboutComputer, replies)
	x.checkEndings(s)
	if x.Blocked == nil {
		x.describeOpponent(s)
		x.tryLargerBoard(s)
	}
}

// learnToPlay passes if a game can be played.
func (x *examiner) learnToPlay() program.Verdict {
	r := x.learnOpening()
	x.Interactive = r.last.waiting || len(x.opening.lines) > 0
	wasTypedRight := len(x.opening.lines) == 0 || x.HasDialect || r.hasGrid() && !x.opening.hasChoice
	switch {
	case !r.last.waiting && wasTypedRight:
		return r.stopped()
	case !r.last.waiting || !r.hasGrid():
		return r.Unsure(program.ErrOwnWay)
	}
	x.prompt = program.Shape(question(r.last, x.size, 1))
	v := x.learnSpelling(r)
	if x.typing.Cell.CountsFromZero() && !x.Assignment.Typing.Cell.CountsFromZero() {
		x.Note(noteFromZero)
	}
	return v
}

func (x *examiner) judgeStarts(s *series) program.Verdict {
	if s.starts[user] > 0 && s.starts[computer] > 0 {
		return program.Passed
	}
	games := s.starts[user] + s.starts[computer]
	why := errUserStarts.With("games", games)
	if s.starts[user] == 0 {
		why = errOtherStarts.With("games", games)
	}
	if x.opening.hasChoice || games < fewestGames {
		return x.open(x.opening).Unsure(why)
	}
	return x.open(x.opening).Failed(why)
}

// describeOpponent tries the highest level, where the program has several.
func (x *examiner) describeOpponent(s *series) {
	o := x.opening
	if o.level >= 0 && o.hardest != o.lines[o.level] {
		s = x.playSeries(o.with(o.level, o.hardest), mostGames)
	}
	symbol := string(x.letters[computer])
	switch {
	case s.missedBlock != "":
		x.Opponent = "random"
		x.Note(noteRandom.With("symbol", symbol, "board", x.draw(s.missedBlock)))
	case !s.hasBlocked: // it never had a line to block, so there is no telling
	case s.missedWin != "":
		x.Opponent = "defends"
		x.Note(noteDefends.With("symbol", symbol, "board", x.draw(s.missedWin)))
	default:
		x.Opponent = "wins"
		x.Note(noteWins)
	}
}

// tryLargerBoard adds one to the size, where the program asks for it or has it in a constant. A fault
// that the program has at its own size is not held against it twice.
func (x *examiner) tryLargerBoard(own *series) {
	const games = 60
	size := x.size + 1
	o := x.opening
	o.geometry = newGeometry(size)
	if o.size >= 0 {
		o = o.with(o.size, strconv.Itoa(size))
	}
	if x.host != nil && x.host.canResize {
		o.resize = size
	}
	if o.size < 0 && o.resize == 0 {
		x.Note(noteNoSize.With("constant", x.Assignment.Class.Size))
		return
	}
	faults := x.playSeries(o, games).faults()
	for known := range own.faults() {
		delete(faults, known)
		// A line that the program misses shows in the win of whichever side happens to fill it.
		if known == userWinsKey || known == computerWinsKey {
			delete(faults, userWinsKey)
			delete(faults, computerWinsKey)
		}
	}
	works := len(faults) == 0
	x.Resizes = &works
	if works {
		x.Note(noteResizes.With("size", size))
		return
	}
	cause := faults[slices.Min(slices.Collect(maps.Keys(faults)))].Why
	if errors.Is(cause, errNoGrid) { // it drew one at its own size
		cause = errOtherSize
	}
	x.Note(noteFixedSize.With("size", size, "cause", cause))
}
