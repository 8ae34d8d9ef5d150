package rastros

import (
	"slices"

	"tabuleiro/internal/game"
)

// farthestPairing is the most moves of one's own to a pairing that is told as a reason.
const farthestPairing = 4

// Merit implements game.Explainer.
func (p Position) Merit(move game.Move) game.Reason {
	next, me := game.After(p, move).(Position), p.Turn()
	mine, theirs := p.game.goals[me.Index()], p.game.goals[me.Opponent().Index()]
	switch {
	case next.white == mine:
		return game.Reason{Kind: "goal", Depth: 1, Final: true, Cells: []game.Move{move}}
	case spread(only(next.white))&only(theirs) != 0:
		return game.Reason{}
	case next.steps() == 0:
		return game.Reason{Kind: "traps", Depth: 1, Final: true, Cells: []game.Move{move}}
	case next.steps()&^spread(only(mine)) == 0:
		return game.Reason{Kind: "funnels", Facts: []any{"goal", cellNames[mine]}, Depth: 3, Final: true, Cells: namesOf(next.steps())}
	}
	if path := next.corridor(); path != nil && len(path)%2 == 0 {
		return game.Reason{Kind: "corridor", Facts: []any{"cells", len(path)}, Depth: 4, Final: true, Line: path}
	}
	cut := p.reaches(theirs) && !next.reaches(theirs)
	if pairs, found := next.Dominoes(); found && cut {
		return game.Reason{Kind: "cuts_and_pairs", Facts: []any{"goal", cellNames[theirs]}, Depth: 5, Final: true, Pairs: pairs}
	} else if found {
		return game.Reason{Kind: "pairs", Depth: 5, Final: true, Pairs: pairs}
	} else if cut {
		return game.Reason{Kind: "cuts", Facts: []any{"goal", cellNames[theirs]}, Depth: 6, Cells: []game.Move{cellNames[theirs]}}
	}
	for moves := 1; moves <= farthestPairing; moves++ {
		if line, forced := next.pairedWithin(moves); forced {
			return game.Reason{Kind: "heads_for_pairs", Facts: []any{"count", moves, "line", game.Join(line, " ")}, Depth: 5 + 2*moves, Line: line}
		}
	}
	return game.Reason{}
}

// Flaw implements game.Explainer.
func (p Position) Flaw(move game.Move) game.Reason {
	next, me := game.After(p, move).(Position), p.Turn()
	mine, theirs := p.game.goals[me.Index()], p.game.goals[me.Opponent().Index()]
	about := func(kind string, goal, depth int) game.Reason {
		return game.Reason{Kind: kind, Facts: []any{"goal", cellNames[goal]}, Depth: depth, Cells: []game.Move{cellNames[goal]}}
	}
	switch {
	case next.white == theirs:
		return about("wrong_goal", theirs, 1)
	case next.Outcome().Over:
	case neighbours[next.white]&only(theirs) != 0:
		return about("porch", theirs, 2)
	case p.reaches(mine) && !next.reaches(mine):
		return about("cuts_own", mine, 6)
	}
	return game.Reason{}
}

// Ending implements game.Explainer.
func (p Position) Ending() []game.Phrase {
	if owner := p.OnGoal(); owner != game.Nobody {
		return []game.Phrase{game.Say("rastros.reached", "goal", p.White(), "winner", owner)}
	}
	return []game.Phrase{game.Say("rastros.trapped", "cell", p.White(), "loser", p.Turn())}
}

// WinningCells implements game.Explainer.
func (p Position) WinningCells() []game.Move {
	if !p.Outcome().Over {
		return nil
	}
	return []game.Move{p.White()}
}

func (p Position) reaches(goal int) bool { return reachable(p.white, p.free())&only(goal) != 0 }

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

// pairedWithin reports whether the player who has just moved can force a pairing, or the win
// itself, in some more moves. The line is the longest that the opponent can make it.
func (p Position) pairedWithin(moves int) (line []game.Move, forced bool) {
	if outcome := p.Outcome(); outcome.Over {
		return nil, outcome.Winner != p.Turn()
	}
	if _, found := p.Dominoes(); found || moves == 0 {
		return nil, found
	}
	for replies := p.steps(); replies != 0; replies &= replies - 1 {
		replied := p.step(lowest(replies))
		rest, answered := replied.answerWithin(moves)
		if !answered {
			return nil, false
		}
		if len(rest) >= len(line) {
			line = slices.Insert(rest, 0, replied.White())
		}
	}
	return line, true
}

func (p Position) answerWithin(moves int) (line []game.Move, forced bool) {
	if outcome := p.Outcome(); outcome.Over {
		return nil, outcome.Winner == p.Turn()
	}
	for within := range moves {
		for steps := p.steps(); steps != 0; steps &= steps - 1 {
			next := p.step(lowest(steps))
			if rest, forced := next.pairedWithin(within); forced {
				return slices.Insert(rest, 0, next.White()), true
			}
		}
	}
	return nil, false
}
