package velha

import (
	"slices"

	"tabuleiro/internal/game"
)

// model scores a position by the lines that each side can still complete, and keeps the
// score up to date mark by mark.
type model struct {
	game   *Game
	marked []bool
	counts [][2]int8 // each side's marks on each line
	// worth is what a line that only one side has entered is worth, by its marks.
	worth []int
	// urgency is where Candidates adds up what each cell does.
	urgency []int
	score   int // for the first player
	ply     int
	won     bool
}

// widestChoice bounds the moves tried below the root, so that the search gets deep on
// a large board.
const widestChoice = 12

// Model implements game.Position.
func (p Position) Model() game.Model {
	g := p.game
	m := &model{game: g, marked: make([]bool, g.cells()), counts: make([][2]int8, len(g.lines)), ply: p.ply}
	m.worth, m.urgency = make([]int, g.length+1), make([]int, g.cells())
	for marks := 1; marks <= g.length; marks++ {
		m.worth[marks] = marks + 1024>>(2*(g.length-marks))
	}
	for cell := range g.cells() {
		if owner := p.owner(cell); owner != game.Nobody {
			m.mark(cell, owner.Index(), 1)
		}
	}
	return m
}

// Tuning implements game.Position.
func (p Position) Tuning() game.Tuning {
	// A line's worth depends on the marks it lacks, so a first mark weighs more on a short line.
	noise := max(1000>>(2*(p.game.length-minSide)), 30)
	return game.Tuning{
		Club:   game.Effort{Depth: 2, Noise: min(2*noise, 500)},
		Expert: game.Effort{Depth: 6, Noise: noise, Nodes: 60_000_000 / (len(p.game.lines)*p.game.length + 200)},
	}
}

func (m *model) mark(cell, side int, change int8) {
	m.marked[cell], m.won = change > 0, false
	for _, line := range m.game.through[cell] {
		count := &m.counts[line]
		m.score -= m.lineScore(*count)
		count[side] += change
		m.score += m.lineScore(*count)
		m.won = m.won || int(count[side]) == m.game.length
	}
}

func (m *model) lineScore(count [2]int8) int {
	if count[0] > 0 && count[1] > 0 {
		return 0
	}
	return m.worth[count[0]] - m.worth[count[1]]
}

func (m *model) Make(cell int) {
	m.mark(cell, m.ply%2, 1)
	m.ply++
}

func (m *model) Unmake(cell int) {
	m.ply--
	m.mark(cell, m.ply%2, -1)
}

func (m *model) Turn() game.Player { return game.Alternating(m.ply) }

func (m *model) Number(move game.Move) int { return slices.Index(m.game.names, move) }

func (m *model) Result() game.Value {
	switch {
	case m.won:
		return game.Loss
	case m.ply == m.game.cells():
		return game.Draw
	}
	return game.Unknown
}

func (m *model) Score() int {
	if m.ply%2 == 1 {
		return -m.score
	}
	return m.score
}

// Candidates gives a winning cell alone, else a forced block alone, else the cells that
// do most for the mover's lines and against the opponent's.
func (m *model) Candidates(moves []int) []int {
	side, almost := m.ply%2, int8(m.game.length-1)
	win, block, untouched := len(m.marked), -1, 2*m.worth[1]
	for cell, lines := range m.game.through {
		m.urgency[cell] = untouched * len(lines)
	}
	// Most lines of a large board have no mark, so only the others are looked at.
	for line, count := range m.counts {
		if count == [2]int8{} {
			continue
		}
		mine, theirs, change := count[side], count[1-side], -untouched
		if theirs == 0 {
			change += m.worth[mine+1]
		} else if mine == 0 {
			change += m.worth[theirs+1]
		}
		for _, cell := range m.game.lines[line] {
			m.urgency[cell] += change
			if mine == almost && !m.marked[cell] {
				win = min(win, cell)
			} else if theirs == almost && !m.marked[cell] {
				block = max(block, cell)
			}
		}
	}
	if win < len(m.marked) {
		return append(moves, win)
	} else if block >= 0 {
		return append(moves, block)
	}
	return m.mostUrgent(moves)
}

// mostUrgent keeps the best few in order as it goes, which is much quicker than sorting all.
func (m *model) mostUrgent(moves []int) []int {
	for cell, marked := range m.marked {
		if marked || len(moves) == widestChoice && m.urgency[cell] <= m.urgency[moves[widestChoice-1]] {
			continue
		}
		if len(moves) < widestChoice {
			moves = append(moves, cell)
		}
		at := len(moves) - 1
		for ; at > 0 && m.urgency[moves[at-1]] < m.urgency[cell]; at-- {
			moves[at] = moves[at-1]
		}
		moves[at] = cell
	}
	return moves
}
