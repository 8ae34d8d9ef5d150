package program

import "slices"

// Advice puts the checks that did not pass in the order in which a student should read them.
type Advice struct {
	// First is the first thing to fix. With no failure it is the first to look at, and with none of those it is nil.
	First *Check
	// Others has the rest, but for those that wait: one for each name and reason, the failures first.
	Others []Check
	// Folded counts the checks that wait, by the name of the check that they wait for.
	Folded map[string]int
}

// Advise picks out what matters most.
func Advise(checks []Check) Advice {
	advice := Advice{Folded: map[string]int{}}
	var open []Check
	for _, check := range checks {
		switch {
		case check.Result == Pass:
		case check.Needs != "":
			advice.Folded[check.Needs]++
		case !slices.ContainsFunc(open, check.IsLike):
			open = append(open, check)
		}
	}
	if len(open) == 0 {
		return advice
	}
	slices.SortStableFunc(open, func(a, b Check) int { return advice.rank(a) - advice.rank(b) })
	advice.First = &open[0]
	advice.Others = open[1:]
	return advice
}

// rank is lower for what should be read sooner.
func (a Advice) rank(check Check) int {
	switch {
	case check.Result != Fail:
		return 3
	case check.isWrongMethod(): // it names the place in the code, and is often the cause of the rest
		return 0
	case a.Folded[check.Name] > 0:
		return 1
	}
	return 2
}

func (c Check) isWrongMethod() bool {
	return c.Name == "method" && c.Result == Fail && c.Why.Code != ErrNoMethod
}

// IsLike reports whether two checks tell a student the same thing. Each wrong method is a thing of its own.
func (c Check) IsLike(other Check) bool {
	switch {
	case c.Name != other.Name || c.Result != other.Result:
		return false
	case c.Result == Pass:
		return true
	case c.isWrongMethod():
		return c.Key == other.Key
	}
	return c.Why.Code == other.Why.Code
}
