package program

import (
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/runner/process"
)

// The limits of one run of a program.
const (
	MostCPU  = 5 * time.Second
	MostWall = 5 * MostCPU
)

// Talk is one run of a program, from its start.
type Talk struct {
	// Lines are those that were to follow the opening, which gets past the first screens.
	Lines []string
	// Replies has what it printed until the opening was over, and then after each line that it took.
	Replies []string
	// Waiting says that it wanted more at the end. Paced says that each reply is whole and in its place.
	Waiting, Paced bool
	// Fault is the crash or the limit that ended it, if one did.
	Fault error
	// Files has what it wrote, by path.
	Files map[string][]byte

	// notTried says that it was never run, since earlier runs kept passing a limit.
	notTried bool
	evidence Evidence
}

// newTalk sorts out the replies of a run.
func newTalk(opening, lines []string, result process.Result) *Talk {
	t := &Talk{Lines: lines, Replies: []string{""}, Waiting: result.Waiting, Paced: result.Paced}
	t.Fault = FaultOf(result, MostCPU)
	typed := slices.Concat(opening, lines)
	for i, printed := range result.Replies {
		reply := Readable(printed)
		if i <= len(opening) {
			t.Replies[0] += reply
		} else {
			t.Replies = append(t.Replies, reply)
		}
		if i > 0 {
			t.evidence.AddTyped(typed[i-1])
			reply = strings.TrimPrefix(reply, typed[i-1]+"\n") // .NET and Mono echo each line themselves
		}
		t.evidence.Output += reply
	}
	t.evidence.Typed = typed[:len(opening)+len(t.Replies)-1] // the whole opening, even if it was not all taken
	return t
}

// FaultOf returns the limit or the crash that ended a run, or nil.
func FaultOf(result process.Result, mostCPU time.Duration) error {
	switch {
	case result.Passed != "":
		return result.Passed.Exceeded(mostCPU, MostWall)
	case result.Crash() != "":
		return ErrCrashed.With("signal", result.Crash())
	}
	return nil
}

// Took reports whether the program was still there to be typed so many lines.
func (t *Talk) Took(lines int) bool { return len(t.Replies) > lines }

// WaitedAfter reports whether the program asked for more once so many lines had been typed.
func (t *Talk) WaitedAfter(lines int) bool { return t.Took(lines+1) || t.Took(lines) && t.Waiting }

// After is what was printed once so many lines had been typed.
func (t *Talk) After(lines int) string {
	if !t.Took(lines) {
		return ""
	}
	return t.Replies[lines]
}

// All is everything that was printed.
func (t *Talk) All() string { return strings.Join(t.Replies, "") }

// Stopped says why the program took no more than it did.
func (t *Talk) Stopped() error {
	if t.Fault != nil {
		return t.Fault
	}
	return ErrEnded
}

// Shows gives a verdict this run as its evidence. A run that was not made shows nothing.
func (t *Talk) Shows(v Verdict) Verdict {
	if t.notTried {
		return Unsure(errNotTried)
	}
	v.Evidence = t.evidence
	return v
}
