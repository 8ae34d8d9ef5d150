package versus

import (
	"cmp"
	"errors"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/program"
)

// This file calls a Java program's methods. The calls themselves are in contracts.go.

const (
	aboutMethod   fault.Code = "program.about_method"
	errOtherShape fault.Code = "program.other_shape"
	errAtCall     fault.Code = "program.at_call"
	errTakesEarly fault.Code = "program.takes_early"
	errStillAsks  fault.Code = "program.still_asks"
)

// otherNames has the name that a method has in the edition which passes the board.
var otherNames = map[string]string{"atualizaTabuleiro": "retornarTabuleiroAtualizado"}

// call is one use of a method.
type call struct {
	// board is "" where it does not matter.
	board board
	// arguments are written as in Java.
	arguments []string
	// typed has what the user types. The method must ask for all of it, and no more.
	typed []string
	// judge is given a call that returned, and says what is wrong with it, if anything.
	judge func(got answer) error
	// expected, if set, is the board that it must leave.
	expected board
}

// setting is the state in which a method is called.
type setting struct {
	// isResumed has the program run up to its first move, since it may set fields that the method needs.
	isResumed bool
	free      rune
}

func (x *examiner) checkMethods() {
	if x.host == nil {
		x.Note(noteNoMethods)
		return
	}
	settings := []setting{{free: ' '}, {isResumed: true, free: ' '}}
	// A program with another mark for a free cell is told so once, and not at every method.
	if free := x.ownFreeMark(); free != ' ' {
		settings = append(settings, setting{free: free})
	}
	for _, name := range x.Assignment.Class.Methods {
		x.Add("method-"+name, aboutMethod.With("name", name), x.judgeMethod(name, settings))
	}
}

func (x *examiner) ownFreeMark() rune {
	got, _ := x.call("inicializarTabuleiro", call{}, setting{free: ' '})
	marks := []rune(strings.ReplaceAll(got.board, "/", ""))
	if len(marks) == 0 || marks[0] < ' ' || strings.Count(got.board, string(marks[0])) != len(marks) {
		return ' '
	}
	return marks[0]
}

// judgeMethod passes a method that is right in any of the settings. Otherwise it tells of the first.
func (x *examiner) judgeMethod(name string, settings []setting) program.Verdict {
	var first program.Verdict
	for i, s := range settings {
		overruns := x.connection.overruns
		found := x.judgeCalls(name, s)
		if i == 0 || found.IsPass() {
			first = found
		}
		// A program that cannot be played cannot be resumed either, so only a mark of its own is worth another try.
		isHopeless := x.Blocked != nil && settings[len(settings)-1].free == ' '
		if found.IsPass() || x.connection.overruns > overruns || isHopeless {
			break
		}
	}
	return first
}

func (x *examiner) judgeCalls(name string, s setting) program.Verdict {
	for _, c := range x.contractOf(name) {
		got, evidence := x.call(name, c, s)
		why := faultOf(c, got, len(evidence.Typed))
		if why == nil {
			continue
		}
		evidence.Board, evidence.Expected = x.draw(c.board), x.draw(c.expected)
		why = errAtCall.With("call", name+"("+strings.Join(c.arguments, ", ")+")", "cause", why)
		hasNoBoard := c.board != "" && got.board == "" && got.state == stateDone
		switch {
		case got.state == stateMissing:
			return program.Failed(program.ErrNoMethod)
		case got.state == stateUnfit || !got.hasAskedParameters || hasNoBoard:
			return evidence.Unsure(errOtherShape)
		case got.waiting && len(c.typed) > 0 && x.hasOwnWay():
			return evidence.Unsure(program.ErrOwnWay)
		case errors.Is(why, errCannotCheck):
			return evidence.Unsure(why)
		}
		return evidence.Failed(why)
	}
	return program.Passed
}

// hasOwnWay reports whether no game could be played, for want of a dialect.
func (x *examiner) hasOwnWay() bool {
	return x.Blocked != nil && errors.Is(x.Blocked.Why, program.ErrOwnWay)
}

func faultOf(c call, got answer, typed int) error {
	switch {
	case got.state == stateMissing || got.state == "" || got.fault != nil:
		return got.stopped()
	case got.waiting:
		return errStillAsks
	case typed == 0 && len(c.typed) > 0:
		return errNeverAsks
	case typed < len(c.typed):
		return errTakesEarly.With("line", c.typed[typed-1])
	}
	return c.judge(got)
}

// call returns the last answer, with all that was printed.
func (x *examiner) call(name string, c call, s setting) (answer, program.Evidence) {
	verb := "call"
	if s.isResumed {
		x.open(x.opening)
		verb = "resume"
	}
	names := name + "," + otherNames[name]
	rows := strings.ReplaceAll(x.boardForHost(cmp.Or(c.board, x.empty())), " ", string(s.free))
	got := x.host.begin(append([]string{verb, "0", names, rows}, c.arguments...)...)
	evidence := program.Evidence{Output: got.text}
	for _, line := range c.typed {
		if !got.waiting {
			break
		}
		got = x.host.ask("type", line)
		evidence.AddTyped(line)
		evidence.Output += got.text
	}
	if got.waiting && topicOf(got.reply, x.size) == asksForEnter {
		text := got.text
		got = x.host.ask("type", "")
		got.text = text + got.text
	}
	if s.free != ' ' && name != "inicializarTabuleiro" {
		got.board = strings.ReplaceAll(got.board, string(s.free), " ")
	}
	return got, evidence
}
