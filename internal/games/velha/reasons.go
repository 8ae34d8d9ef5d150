package velha

import (
	"slices"

	"tabuleiro/internal/game"
)

const (
	longestTold = 5    // the most threats in a run that is told as a reason
	runEffort   = 1500 // the most positions that the search for one visits
)

// Merit implements game.Explainer.
func (p Position) Merit(move game.Move) game.Reason {
	cell, me, other := slices.Index(p.game.names, move), p.Turn(), p.Turn().Opponent()
	next, effort := p.marked(me, cell), runEffort
	if line := game.After(p, move).(Position).WinningCells(); line != nil {
		return game.Reason{Kind: "completes", Facts: []any{"cells", line}, Depth: 1, Final: true, Cells: line}
	}
	if run := p.runFrom(me, cell, 1, &effort); run != nil {
		ends := p.named(next.lacking(me, 1))
		notes := []string{"coach.blocks_only_one"}
		return game.Reason{Kind: "fork", Facts: []any{"cells", ends}, Notes: notes, Depth: 3, Final: true, Cells: ends}
	}
	if slices.Contains(p.lacking(other, 1), cell) {
		averted := p.marked(other, cell)
		averted.winner = other
		return game.Reason{Kind: "blocks", Depth: 2, Cells: averted.WinningCells()}
	}
	if len(next.lacking(other, 1)) > 0 {
		return game.Reason{}
	}
	if run := p.named(p.runFrom(me, cell, longestTold, &effort)); run != nil {
		return game.Reason{
			Kind: "run", Facts: []any{"threats", len(run)/2 + 1}, Notes: []string{"coach.last_is_double"},
			Depth: len(run) + 2, Final: true, Line: run[1:],
		}
	}
	if opening := p.classicOpening(cell); opening.Kind != "" {
		return opening
	}
	if feared := p.forks(other); feared != nil && next.avertsForks(other) {
		return game.Reason{
			Kind: "stops_fork", Facts: []any{"cells", p.named(feared)},
			Depth: 4, Cells: p.named(feared), Plainer: new(p.classicGain(cell)),
		}
	}
	if next.isDead() {
		return game.Reason{Kind: "dead", Depth: 2}
	}
	if effort = runEffort; len(next.lacking(me, 1)) == 0 && p.anyRun(me, longestTold, &effort) == nil && effort > 0 {
		if run := p.named(next.anyRun(me, longestTold, &effort)); run != nil {
			return game.Reason{
				Kind: "prepares", Facts: []any{"cell", run[0]},
				Depth: len(run) + 8, Cells: run[:1], Plainer: new(p.classicGain(cell)),
			}
		}
	}
	return p.classicGain(cell)
}

// Flaw implements game.Explainer.
func (p Position) Flaw(move game.Move) game.Reason {
	next := game.After(p, move).(Position)
	if open := p.named(next.lacking(next.Turn(), 1)); open != nil && !next.Outcome().Over {
		return game.Reason{Kind: "leaves_open", Facts: []any{"cell", open[0]}, Depth: 2, Final: true, Cells: open[:1]}
	}
	return game.Reason{}
}

// Ending implements game.Explainer.
func (p Position) Ending() []game.Phrase {
	if p.winner == game.Nobody {
		return []game.Phrase{game.Say("velha.full")}
	}
	return []game.Phrase{game.Say("velha.line", "cells", p.WinningCells())}
}

// marked adds a mark for either player, whoever's turn it is.
func (p Position) marked(player game.Player, cell int) Position {
	p.marks[player.Index()].add(cell)
	return p
}

func (p Position) named(cells []int) (names []game.Move) {
	for _, cell := range cells {
		names = append(names, p.game.names[cell])
	}
	return names
}

// lacking returns the empty cells of a player's live lines that lack a number of marks.
func (p *Position) lacking(player game.Player, number int) (cells []int) {
	for _, line := range p.game.lines {
		if tally := p.tally(line); tally[game.Nobody] == number && tally[player.Opponent()] == 0 {
			for _, cell := range line {
				if p.owner(cell) == game.Nobody {
					cells = append(cells, cell)
				}
			}
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// tally counts a line's cells by their owner.
func (p *Position) tally(line []int) (marks [3]int) {
	for _, cell := range line {
		marks[p.owner(cell)]++
	}
	return marks
}

func (p *Position) isDead() bool {
	return !slices.ContainsFunc(p.game.lines, func(line []int) bool {
		marks := p.tally(line)
		return marks[game.First] == 0 || marks[game.Second] == 0
	})
}

// forks returns the cells where a player would threaten two lines at once.
func (p Position) forks(player game.Player) (cells []int) {
	for _, cell := range p.lacking(player, 2) {
		if next := p.marked(player, cell); len(next.lacking(player, 1)) > 1 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// avertsForks reports whether a player to move has no fork, or must block where there is none.
func (p Position) avertsForks(player game.Player) bool {
	forks, forced := p.forks(player), p.lacking(player.Opponent(), 1)
	return forks == nil || len(forced) == 1 && !slices.Contains(forks, forced[0])
}

// runFrom returns the threats and forced blocks by which a player gets from a cell to a fork.
func (p Position) runFrom(player game.Player, cell, threats int, effort *int) []int {
	next := p.marked(player, cell)
	*effort--
	if *effort < 0 || len(next.lacking(player.Opponent(), 1)) > 0 {
		return nil
	}
	switch ends := next.lacking(player, 1); {
	case len(ends) > 1:
		return []int{cell}
	case len(ends) == 1 && threats > 1:
		if rest := next.marked(player.Opponent(), ends[0]).anyRun(player, threats-1, effort); rest != nil {
			return append([]int{cell, ends[0]}, rest...)
		}
	}
	return nil
}

// anyRun prefers a fork at once to a longer run.
func (p Position) anyRun(player game.Player, threats int, effort *int) []int {
	starts := p.lacking(player, 2)
	for _, most := range slices.Compact([]int{1, threats}) {
		for _, cell := range starts {
			if run := p.runFrom(player, cell, most, effort); run != nil {
				return run
			}
		}
	}
	return nil
}
