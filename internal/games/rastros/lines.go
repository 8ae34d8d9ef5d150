package rastros

import (
	"slices"

	"tabuleiro/internal/game"
)

// These short searches find the lines of play that reasons show.

// corridor returns the rest of the game if each step of it is the only one, and it ends on no goal.
func (p Position) corridor() (path []game.Move) {
	for !p.Outcome().Over {
		if count(p.steps()) > 1 {
			return nil
		}
		p = p.step(lowest(p.steps()))
		path = append(path, p.White())
	}
	if p.OnGoal() != game.Nobody {
		return nil
	}
	return path
}

// forcedWithin returns a line to a win for the player who has just moved, in which the opponent,
// for at most some steps, has just one that does not lose at once.
func (p Position) forcedWithin(steps int) []game.Move {
	goal := p.game.goals[p.Turn().Opponent().Index()]
	open := p.steps() &^ spread(only(goal))
	if p.Outcome().Over || steps == 0 || count(open) != 1 {
		return nil
	}
	forced := p.step(lowest(open))
	if forced.Outcome().Over {
		return nil
	}
	for answers := forced.steps(); answers != 0; answers &= answers - 1 {
		next := forced.step(lowest(answers))
		line := []game.Move{forced.White(), next.White()}
		switch lastSteps := next.steps() &^ only(goal); {
		case next.Outcome().Winner == forced.Turn():
			return line
		case next.Outcome().Over:
		case lastSteps == 0:
			return append(line, cellNames[goal])
		case lastSteps&^spread(only(goal)) == 0:
			return append(line, cellNames[lowest(lastSteps)], cellNames[goal])
		default:
			if rest := next.forcedWithin(steps - 1); rest != nil {
				return append(line, rest...)
			}
		}
	}
	return nil
}

// way is a line of play, and the dominoes at its end. It has none if it ends in a win, or just before one.
type way struct {
	line  []game.Move
	pairs [][2]game.Move
}

// showsMore prefers a way that ends in dominoes, and then the longer.
func (w way) showsMore(other way) bool {
	if paired := len(w.pairs) > 0; paired != (len(other.pairs) > 0) {
		return paired
	}
	return len(w.line) > len(other.line)
}

// pairedWithin reports whether the player who has just moved can force a pairing, or the win
// itself, in some more moves. If the way shown has no dominoes, no other has.
func (p Position) pairedWithin(moves int) (shown way, forced bool) {
	if outcome := p.Outcome(); outcome.Over {
		return way{}, outcome.Winner != p.Turn()
	}
	if pairs, found := p.Dominoes(); found || moves == 0 {
		return way{pairs: pairs}, found
	}
	for replies := p.steps(); replies != 0; replies &= replies - 1 {
		replied := p.step(lowest(replies))
		rest, answered := replied.answerWithin(moves)
		if !answered {
			return way{}, false
		}
		rest.line = slices.Insert(rest.line, 0, replied.White())
		if rest.showsMore(shown) {
			shown = rest
		}
	}
	return shown, true
}

func (p Position) answerWithin(moves int) (shown way, forced bool) {
	if outcome := p.Outcome(); outcome.Over {
		return way{}, outcome.Winner == p.Turn()
	}
	for within := range moves {
		for steps := p.steps(); steps != 0; steps &= steps - 1 {
			next := p.step(lowest(steps))
			if rest, forced := next.pairedWithin(within); forced {
				return way{slices.Insert(rest.line, 0, next.White()), rest.pairs}, true
			}
		}
	}
	return way{}, false
}
