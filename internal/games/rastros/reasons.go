package rastros

import (
	"slices"

	"tabuleiro/internal/game"
)

const (
	// farthestPairing is the most moves of one's own to a pairing that is told as a reason.
	farthestPairing = 4
	// longestForcing is the most forced steps of the opponent's that are told as a reason.
	longestForcing = 3
)

// Merit implements game.Explainer.
func (p Position) Merit(move game.Move) game.Reason {
	next, me := game.After(p, move).(Position), p.Turn()
	mine, theirs := p.game.goals[me.Index()], p.game.goals[me.Opponent().Index()]
	switch {
	case p.opensWell(next):
		return game.Reason{Kind: "opens", Depth: 6, Recommends: [][]game.Move{{move}}}
	case next.white == mine:
		return game.Reason{Kind: "goal", Depth: 1, Final: true, Cells: []game.Move{move}}
	case spread(only(next.white))&only(theirs) != 0:
		return game.Reason{}
	case next.steps() == 0:
		return game.Reason{Kind: "traps", Depth: 1, Final: true, Cells: []game.Move{move}}
	case next.steps()&^spread(only(mine)) == 0:
		facts := []any{"goal", cellNames[mine]}
		return game.Reason{Kind: "funnels", Facts: facts, Depth: 3, Final: true, Cells: namesOf(next.steps())}
	}
	if path := next.corridor(); path != nil && len(path)%2 == 0 {
		return game.Reason{
			Kind: "corridor", Facts: []any{"cells", len(path)}, Notes: []string{"coach.even_cells"},
			Depth: 4, Final: true, Line: path,
		}
	}
	for steps := 1; steps <= longestForcing; steps++ {
		if line := next.forcedWithin(steps); line != nil {
			return next.forcing(line)
		}
	}
	cut := p.reaches(theirs) && !next.reaches(theirs)
	if pairs, found := next.Dominoes(); found && len(pairs) > 0 {
		reason := next.paired(pairs, cut)
		if cut {
			reason.Plainer = new(cutting(cellNames[theirs]))
		} else if !p.reaches(theirs) {
			reason.Plainer = new(untrapped(cellNames[theirs]))
		}
		return reason
	}
	if cut {
		return cutting(cellNames[theirs])
	}
	for moves := 1; moves <= farthestPairing; moves++ {
		way, forced := next.pairedWithin(moves)
		if !forced {
			continue
		}
		depth := 5 + 2*moves
		if len(way.pairs) == 0 {
			facts := []any{"turns", moves + 1}
			return game.Reason{Kind: "wins_soon", Facts: facts, Depth: depth, Final: true, Line: way.line}
		}
		return game.Reason{
			Kind: "heads_for_pairs", Facts: []any{"count", moves}, Depth: depth, Final: true,
			Line: way.line, Pairs: way.pairs,
		}
	}
	return game.Reason{}
}

// opensWell reports whether a step is the first on 7×7, and goes straight or towards the mover's goal.
func (p Position) opensWell(next Position) bool {
	const solvedSide = 7
	if p.Ply() > 0 || count(p.game.board) != solvedSide*solvedSide {
		return false
	}
	from, _ := game.ParseCell(p.White())
	to, _ := game.ParseCell(next.White())
	return to.Column == from.Column || to.Row == from.Row || to.Column < from.Column && to.Row < from.Row
}

func cutting(goal game.Move) game.Reason {
	return game.Reason{Kind: "cuts", Facts: []any{"goal", goal}, Depth: 6, Cells: []game.Move{goal}}
}

// untrapped is only for a step that is known to win, after the opponent's goal has been cut off.
func untrapped(goal game.Move) game.Reason {
	return game.Reason{
		Kind: "stays_free", Facts: []any{"goal", goal}, Notes: []string{"coach.cannot_trap"},
		Depth: 7, Cells: []game.Move{goal},
	}
}

// forcing words a forced line, by how it ends.
func (p Position) forcing(line []game.Move) game.Reason {
	reason := game.Reason{Kind: "forces_trap", Depth: 4, Final: true, Line: line}
	if line[len(line)-1] == cellNames[p.game.goals[p.Turn().Opponent().Index()]] {
		reason.Kind = "forces_goal"
	}
	return reason
}

// paired words the dominoes of the player who has just moved, and accounts for each cell that has none.
func (p Position) paired(pairs [][2]game.Move, cut bool) game.Reason {
	mine, theirs := p.game.goals[p.Turn().Opponent().Index()], p.game.goals[p.Turn().Index()]
	facts := []any{"goal", cellNames[theirs], "own", cellNames[mine]}
	reason := game.Reason{Kind: "pairs", Facts: facts, Depth: 5, Final: true, Pairs: pairs}
	notes := []string{"coach.answers_by_halves"}
	var covered cells
	for _, pair := range pairs {
		covered |= only(slices.Index(cellNames, pair[0])) | only(slices.Index(cellNames, pair[1]))
	}
	left, porch := reachable(p.white, p.free()), spread(only(mine))
	if left&porch != 0 {
		notes = append(notes, "coach.porch_needs_none")
		reason.Cells = namesOf(left & porch &^ covered &^ only(mine))
	}
	bare := left&^covered&^porch != 0
	if bare {
		notes = append(notes, "coach.never_gets_there")
	}
	reason.Notes = notes
	switch {
	case bare:
		reason.Kind = "pairs_near"
	case (covered|only(p.white))&porch != 0 && left&only(mine) != 0:
		reason.Kind = "spare_step"
	case cut:
		reason.Kind = "cuts_and_pairs"
	}
	return reason
}

// Flaw implements game.Explainer.
func (p Position) Flaw(move game.Move) game.Reason {
	next, me := game.After(p, move).(Position), p.Turn()
	mine, theirs := p.game.goals[me.Index()], p.game.goals[me.Opponent().Index()]
	about := func(kind string, goal, depth int) game.Reason {
		name := cellNames[goal]
		return game.Reason{
			Kind: kind, Facts: []any{"goal", name}, Depth: depth, Final: depth <= 2, Cells: []game.Move{name},
		}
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
