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
	program.Subject
	geometry
	connection *connection
	stage      stage
	// host is nil unless the program is in Java.
	host *host
	// isPaced says that the program is seen to wait, so that each reply is whole.
	isPaced  bool
	listener listener
	letters  symbols

	// These are learnt from the program's first runs.
	opening opening
	prompt  string
	typing  assignment.Typing

	// blocked, if set, is the verdict of every check that plays a game.
	blocked *finding
	report  program.Report
}

// finding is a verdict, and what shows it.
type finding struct {
	program.Verdict
	program.Evidence
}

var passed = finding{Verdict: program.Passed}

func waitsFor(check string) finding { return finding{Verdict: program.WaitsFor(check)} }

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
		Subject:    subject,
		geometry:   newGeometry(len(subject.Game.Start().Diagram())),
		connection: &connection{ctx: ctx, subject: subject},
		listener:   newListener(a.Words),
		letters:    symbols{rune(a.Class.Symbols[0]), rune(a.Class.Symbols[1])},
		typing:     a.Typing,
	}
	if err := x.setStage(ctx, built); err != nil {
		return program.Report{}, err
	}
	x.checkGames()
	if a.Has("method") {
		x.checkMethods()
	}
	x.connection.close()
	x.report.Checks = subject.Asked(x.report.Checks)
	return x.report, x.connection.err
}

func (x *examiner) setStage(ctx context.Context, built *hosted) error {
	if built != nil {
		x.host = &host{connection: x.connection, hosted: *built}
		x.stage = x.host
		x.isPaced = true
		return nil
	}
	typist := program.NewTypist(ctx, x.Subject)
	x.stage = terminal{x.connection, typist.Patience()}
	x.isPaced = typist.Greeting().Paced
	return typist.Close()
}

// add makes a check, and only runs its case if nothing blocks it.
func (x *examiner) add(name string, about error, try func() finding) {
	x.addFinding(name, "", about, x.unlessBlocked(try))
}

func (x *examiner) unlessBlocked(try func() finding) finding {
	if x.blocked != nil {
		return *x.blocked
	}
	return try()
}

func (x *examiner) addFinding(name, key string, about error, f finding) {
	if !x.isPaced {
		f.Verdict = f.Unpaced()
	}
	check := program.NewCheck(name, about, f.Verdict, f.Evidence)
	check.Key = key
	x.report.Checks = append(x.report.Checks, check)
}

// checkGames plays the series first, since every other check needs both sides' moves to work.
func (x *examiner) checkGames() {
	moves := passed
	replies := passed
	var s *series
	if obstacle := x.learnToPlay(); obstacle != nil {
		moves = *obstacle
	} else {
		s = x.playSeries(x.opening, x.geometry, 0, mostGames)
		moves, replies = s.findingOf("move"), s.findingOf("computer")
	}
	switch {
	case moves.Result == program.Look:
		x.blocked = &moves
		replies = moves
	case moves.Result == program.Fail:
		x.blocked = new(waitsFor("move"))
		replies = *x.blocked
	case replies.Result == program.Fail:
		x.blocked = new(waitsFor("computer"))
	}
	x.checkSymbols()
	x.add("first", aboutFirst, func() finding { return x.judgeStarts(s) })
	x.addFinding("move", "", aboutGames, moves)
	x.checkIllegalMoves()
	x.addFinding("computer", "", aboutComputer, replies)
	x.checkEndings(s)
	if x.blocked == nil {
		x.describeOpponent(s)
		x.tryLargerBoard(s)
	}
}

// learnToPlay returns what keeps a game from being played, or nil.
func (x *examiner) learnToPlay() *finding {
	r := x.learnOpening()
	x.report.Interactive = r.last.waiting || len(x.opening.lines) > 0
	wasTypedRight := len(x.opening.lines) == 0 || x.HasDialect || r.hasGrid() && !x.opening.hasChoice
	switch {
	case !r.last.waiting && wasTypedRight:
		return new(r.stopped())
	case !r.last.waiting || !r.hasGrid():
		return new(r.unsure(program.ErrOwnWay))
	}
	x.prompt = program.Shape(question(r.last, x.size, 1))
	obstacle := x.learnSpelling(r)
	if x.typing.Cell.CountsFromZero() && !x.Assignment.Typing.Cell.CountsFromZero() {
		x.report.Note(noteFromZero)
	}
	return obstacle
}

func (s *series) findingOf(check string) finding {
	r := s.mistakes[check]
	if r == nil {
		return passed
	}
	return r.failed(r.mistake.why)
}

func (x *examiner) judgeStarts(s *series) finding {
	if s.starts[user] > 0 && s.starts[computer] > 0 {
		return passed
	}
	games := s.starts[user] + s.starts[computer]
	why := errUserStarts.With("games", games)
	if s.starts[user] == 0 {
		why = errOtherStarts.With("games", games)
	}
	if x.opening.hasChoice || games < fewestGames {
		return x.openAsUsual().unsure(why)
	}
	return x.openAsUsual().failed(why)
}

// checkEndings leaves out an ending that the computer never allowed.
func (x *examiner) checkEndings(s *series) {
	early := x.unlessBlocked(func() finding { return x.judgeEarlyEnds(s) })
	x.addFinding("ending", earlyKey, aboutGoesOn, early)
	blocked := x.blocked
	if early.Result == program.Fail { // any ending may then have been a false one
		blocked = new(waitsFor("ending"))
	}
	for _, e := range endings {
		if blocked != nil {
			x.addFinding("ending", e.key, e.about, *blocked)
			continue
		}
		found, isReached := x.judgeEnding(s, e.winner)
		if isReached {
			x.addFinding("ending", e.key, e.about, found)
		} else {
			x.report.Note(noteNeverReached.With("ending", e.about))
		}
	}
}

// describeOpponent tries the highest level, where the program has several.
func (x *examiner) describeOpponent(s *series) {
	o := x.opening
	if o.level >= 0 && o.hardest != o.lines[o.level] {
		s = x.playSeries(o.with(o.level, o.hardest), x.geometry, 0, mostGames)
	}
	x.report.Opponent = s.opponent()
	switch x.report.Opponent {
	case playsAtRandom:
		x.report.Note(noteRandom.With("symbol", string(x.letters.computer), "board", x.draw(s.missedBlock)))
	case defends:
		x.report.Note(noteDefends.With("symbol", string(x.letters.computer), "board", x.draw(s.missedWin)))
	case playsToWin:
		x.report.Note(noteWins)
	}
}

// tryLargerBoard adds one to the size, where the program asks for it or has it in a constant. A fault
// that the program has at its own size is not held against it twice.
func (x *examiner) tryLargerBoard(own *series) {
	const games = 60
	size := x.size + 1
	o, resize := x.opening, 0
	if o.size >= 0 {
		o = o.with(o.size, strconv.Itoa(size))
	}
	if x.host != nil && x.host.canResize {
		resize = size
	}
	if o.size < 0 && resize == 0 {
		x.report.Note(noteNoSize.With("constant", x.Assignment.Class.Size))
		return
	}
	faults := x.faultsOf(x.playSeries(o, newGeometry(size), resize, games))
	for known := range x.faultsOf(own) {
		delete(faults, known)
		// A line that the program misses shows in the win of whichever side happens to fill it.
		if known == userWinsKey || known == computerWinsKey {
			delete(faults, userWinsKey)
			delete(faults, computerWinsKey)
		}
	}
	works := len(faults) == 0
	x.report.Resizes = &works
	if works {
		x.report.Note(noteResizes.With("size", size))
		return
	}
	cause := faults[slices.Min(slices.Collect(maps.Keys(faults)))]
	if errors.Is(cause, errNoGrid) { // it drew one at its own size
		cause = errOtherSize
	}
	x.report.Note(noteFixedSize.With("size", size, "cause", cause))
}
