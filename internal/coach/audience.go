package coach

import (
	"slices"

	"tabuleiro/internal/game"
)

// offTopic is added to the depth of a reason that the lesson at hand is not about, to put it after the others.
const offTopic = 100

// Audience is who the coach speaks to. The zero Audience knows every idea, as a teacher does.
type Audience struct {
	// Untaught has the kinds of reason that must not be told.
	Untaught []string
	// Topic has the kinds that the lesson at hand is about, if there is one.
	Topic []string
}

// For returns a coach who speaks to an audience, with the same solver and engine.
func (c *Coach) For(to Audience) *Coach {
	return &Coach{Solver: c.Solver, Engine: c.Engine, audience: to}
}

func (a Audience) knows(kind string) bool { return !slices.Contains(a.Untaught, kind) }

// follows returns a reason if it has been taught, or else a plainer one that has, or else none.
func (a Audience) follows(reason game.Reason) game.Reason {
	if a.knows(reason.Kind) {
		return reason
	}
	if reason.Plainer == nil {
		return game.Reason{}
	}
	return a.follows(*reason.Plainer)
}

// suits reports whether a reason is what the lesson at hand would give. A win at once suits any lesson.
func (a Audience) suits(reason game.Reason) bool {
	return reason.Depth == 1 || slices.Contains(a.Topic, reason.Kind)
}

// rank is lower for a reason that makes a better hint, and 0 for none.
func (a Audience) rank(reason game.Reason) int {
	if reason.Kind == "" || a.suits(reason) {
		return reason.Depth
	}
	return reason.Depth + offTopic
}
