package rubric

import (
	"slices"
	"strings"

	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/program"
)

// Check is the result of one case, without its evidence.
type Check struct {
	// Key names the case, such as "save-2", and Name its check.
	Key, Name string
	Result    program.Result
	IsDecided bool
	// Stale is a decision about earlier work, which makes the check wait until it is confirmed or replaced.
	Stale *decisions.Decision
	// IsBlocked says that it could not be judged because another check fails. It earns nothing, and waits for nobody.
	IsBlocked bool
}

// Settle returns the results of some checks, with the lecturer's decisions in place of the program's own. A
// decision about a case comes before one about its whole check.
func Settle(checks []program.Check, decided []decisions.Decision) []Check {
	var settled []Check
	for _, found := range checks {
		c := Check{Key: found.Key, Name: found.Name, Result: found.Result}
		d := valueFor(c.Key, decided)
		if d == nil {
			d = valueFor(c.Name, decided)
		}
		switch {
		case d == nil:
		case d.IsStale:
			c.Result, c.Stale = program.Look, d
		case *d.Value > 0:
			c.Result, c.IsDecided = program.Pass, true
		default:
			c.Result, c.IsDecided = program.Fail, true
		}
		settled = append(settled, c)
	}
	for i, found := range checks {
		isUnjudged := settled[i].Result == program.Look && found.Needs != "" && settled[i].Stale == nil
		settled[i].IsBlocked = isUnjudged && !isPassedByDecision(found.Needs, settled)
	}
	return settled
}

// isPassedByDecision reports whether the lecturer has overruled a check's failure, so that all its cases pass.
func isPassedByDecision(name string, checks []Check) bool {
	isDecided := func(c Check) bool { return c.Name == name && c.IsDecided }
	isOpen := func(c Check) bool { return c.Name == name && c.Result != program.Pass }
	return slices.ContainsFunc(checks, isDecided) && !slices.ContainsFunc(checks, isOpen)
}

// Waits reports whether only a person can settle the check.
func (c Check) Waits() bool { return c.Result == program.Look && !c.IsBlocked }

// CountWaiting returns how many checks only a person can settle.
func CountWaiting(checks []Check) int {
	count := 0
	for _, check := range checks {
		if check.Waits() {
			count++
		}
	}
	return count
}

// Count returns how many checks have a result.
func Count(checks []Check, result program.Result) int {
	count := 0
	for _, check := range checks {
		if check.Result == result {
			count++
		}
	}
	return count
}

// valueFor returns the decision that gives an item a value, or nil. A stale one comes last.
func valueFor(item string, decided []decisions.Decision) *decisions.Decision {
	var found *decisions.Decision
	for i, d := range decided {
		if strings.EqualFold(d.Item, item) && d.Value != nil && (found == nil || found.IsStale) {
			found = &decided[i]
		}
	}
	return found
}
