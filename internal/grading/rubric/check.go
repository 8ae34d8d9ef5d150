package rubric

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/program"
)

// Check is the result of one case, without its evidence.
type Check struct {
	// Check has its Key, and the Result that counts.
	program.Check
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
		c := Check{Check: found}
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
	for i, c := range settled {
		isUnjudged := c.Result == program.Look && c.Needs != "" && c.Stale == nil
		settled[i].IsBlocked = isUnjudged && !isPassedByDecision(c.Needs, settled)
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

// Count returns how many checks have a result.
func Count(checks []Check, result program.Result) int {
	return lists.Count(checks, func(c Check) bool { return c.Result == result })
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
