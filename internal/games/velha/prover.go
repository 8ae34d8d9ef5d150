package velha

import (
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// prover proves whether one player, the attacker, can force a line. A position is the empty
// cells and, for each player, the lines that the other has not entered.
type prover[S bitboard] struct {
	game   *Game
	worker *solver.Worker
	table  *solver.Wide
	ranks  [maxCells]int64
	images [][]int // of each cell
	lines  []S     // all those of the board
	// longestRun bounds the threats in a forcing run. The full search finds longer ones.
	longestRun int
	// lists and choices are stacks. A node takes what it needs from the top, and gives it
	// back when it returns. When a stack grows, the lists in use stay good where they were.
	lists   []S
	choices []int64
	weights [maxCells]int64
	common  [maxCells]S // the empty cells that all the lines through a cell share
	pairs   pairing[S]
}

// The kinds of question in the table.
const (
	attackerMoves = iota
	defenderMoves
	makerMoves
)

func newProver[S bitboard](g *Game, w *solver.Worker) solver.Prover {
	s := &prover[S]{game: g, worker: w, table: w.Wide, longestRun: 1}
	if g.cells() > 64 {
		s.longestRun = 6 // here the full search is too wide to find them
	}
	for _, line := range g.lines {
		var set S
		for _, cell := range line {
			set = either(set, only[S](cell))
		}
		s.lines = append(s.lines, set)
	}
	for cell := range g.cells() {
		s.images, s.ranks[cell] = append(s.images, g.images(cell)), g.rank(cell)
	}
	return s
}

// AtLeast implements solver.Prover. A draw or better means that the opponent cannot win.
func (s *prover[S]) AtLeast(position game.Position, floor game.Value) bool {
	p := position.(Position)
	mover, waiter := bitboardOf[S](p.marks[p.Turn().Index()]), bitboardOf[S](p.marks[p.Turn().Opponent().Index()])
	var empty S
	for cell := range s.game.cells() {
		empty = either(empty, only[S](cell))
	}
	empty = without(empty, either(mover, waiter))
	defer s.release(s.mark())
	mine, theirs := s.avoiding(s.lines, waiter), s.avoiding(s.lines, mover)
	return s.succeeds(node[S]{empty, mine, theirs, floor == game.Win})
}

type stackMark struct{ lists, choices int }

func (s *prover[S]) mark() stackMark { return stackMark{len(s.lists), len(s.choices)} }

func (s *prover[S]) release(to stackMark) {
	s.lists, s.choices = s.lists[:to.lists], s.choices[:to.choices]
}

// avoiding lists, on the stack, the lines that have none of some cells.
func (s *prover[S]) avoiding(lines []S, cells S) []S {
	from := len(s.lists)
	s.lists = slices.Grow(s.lists, len(lines))
	kept, count := s.lists[from:from+len(lines)], 0
	for _, line := range lines {
		kept[count] = line
		if none(both(line, cells)) {
			count++
		}
	}
	s.lists = s.lists[:from+count]
	return kept[:count]
}

// entry is a position's place in the table.
type entry struct {
	words    [2 * len(cellSet{})]uint64
	length   int
	question solver.Question
}

func file[S bitboard](e *entry, first, second S, kind uint8) {
	for i := range len(first) {
		e.words[2*i], e.words[2*i+1] = first[i], second[i]
	}
	e.length = 2 * len(first)
	e.question = solver.Ask(e.words[:e.length], kind)
}

func (s *prover[S]) find(e *entry) solver.Verdict {
	return s.table.Find(e.words[:e.length], e.question)
}

// remember stores an answer that the search began to look for at a count of nodes.
func (s *prover[S]) remember(e *entry, yes bool, since uint64) bool {
	if s.worker.MayStore() {
		s.table.Store(e.words[:e.length], e.question, yes, s.worker.Nodes-since)
	}
	return yes
}
