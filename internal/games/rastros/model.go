package rastros

import (
	"slices"

	"tabuleiro/internal/game"
)

// model numbers a move by its cell.
type model struct {
	Position
	trail []int
}

// Model implements game.Position.
func (p Position) Model() game.Model { return &model{Position: p} }

// Tuning implements game.Position.
func (p Position) Tuning() game.Tuning {
	// Children play on the smaller boards, where a club player who seldom slips would beat them 19 times in 20.
	noise := 700
	if p.game.size == maxSize {
		noise = 25
	}
	return game.Tuning{
		Club:   game.Effort{Depth: 3, Noise: noise},
		Expert: game.Effort{Depth: maxSize * maxSize, Nodes: 1_500_000},
	}
}

func (m *model) Make(to int) {
	m.trail = append(m.trail, m.white)
	m.Position = m.step(to)
}

func (m *model) Unmake(int) {
	last := len(m.trail) - 1
	m.white, m.trail = m.trail[last], m.trail[:last]
	m.black &^= only(m.white)
}

func (m *model) Number(move game.Move) int { return slices.Index(cellNames, move) }

func (m *model) Result() game.Value { return m.Outcome().For(m.Turn()) }

// Candidates gives the mover's goal alone, and no step to or beside the opponent's goal
// while there is another.
func (m *model) Candidates(moves []int) []int {
	side, steps := m.Turn().Index(), m.steps()
	if goal := m.game.goals[side]; steps&only(goal) != 0 {
		return append(moves, goal)
	}
	safe := steps &^ spread(only(m.game.goals[1-side]))
	if safe == 0 {
		return append(moves, lowest(steps))
	}
	for ; safe != 0; safe &= safe - 1 {
		moves = append(moves, lowest(safe))
	}
	if side == 1 {
		slices.Reverse(moves) // cells nearer the mover's goal first
	}
	return moves
}

// Score weighs, for each goal still in reach, the ways into it and how near it is. With
// neither in reach, whoever would make the last move if every cell were used is ahead.
func (m *model) Score() int {
	side, free := m.Turn().Index(), m.free()
	mine, theirs := m.prospects(m.game.goals[side], free), m.prospects(m.game.goals[1-side], free)
	if mine == 0 && theirs == 0 {
		return 300*(count(reachable(m.white, free))%2) - 150
	}
	return mine - theirs
}

func (m *model) prospects(goal int, free cells) int {
	const inReach, perEntrance, perStep = 200, 30, 10
	found := only(m.white)
	for distance := 0; ; distance++ {
		more := found | spread(found)&free
		if more&only(goal) != 0 {
			return max(inReach-perStep*distance, 1) + perEntrance*count(neighbours[goal]&free)
		}
		if more == found {
			return 0
		}
		found = more
	}
}
