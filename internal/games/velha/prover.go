package velha

import (
	"unsafe"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// prover proves whether one player, the attacker, can force a line. S is a set of cells, and L a
// set of lines.
type prover[S, L bitboard] struct {
	game    *Game
	worker  *solver.Worker
	table   *solver.Wide
	lines   []S     // the cells of each line
	through []L     // the lines through each cell
	images  [][]int // of each cell
	ranks   []int64
	// longestRun bounds the threats in a forcing run. The full search finds longer ones.
	longestRun int
	// sides and choices are stacks. A node takes what it needs from the top, and gives it
	// back when it returns. When a stack grows, what is in use stays good where it was.
	sides   []*side[S, L]
	taken   int // of the sides
	choices []int64
	merits  []int32 // of each cell, while choices are made
	// pairs is the pairing of the position at hand, and blocked that after one of Breaker's blocks.
	pairs, blocked pairing[S]
	nobody         side[S, L] // has no lines, like Breaker
}

// The kinds of question in the table. For makerMoves, yes means that Breaker holds, and no only that it gave up.
const (
	attackerMoves = iota
	defenderMoves
	makerMoves
)

func newProver[S, L bitboard](g *Game, w *solver.Worker) solver.Prover {
	s := &prover[S, L]{game: g, worker: w, table: w.Wide, longestRun: 1}
	if g.cells() > 64 {
		s.longestRun = 6 // here the full search is too wide to find them
	}
	for _, cells := range g.lines {
		s.lines = append(s.lines, bitboardOf[S](cells))
	}
	for cell, lines := range g.through {
		s.through = append(s.through, bitboardOf[L](lines))
		s.images, s.ranks = append(s.images, g.images(cell)), append(s.ranks, g.rank(cell))
	}
	s.merits, s.pairs, s.blocked = make([]int32, g.cells()), newPairing[S](g), newPairing[S](g)
	return s
}

// AtLeast implements solver.Prover. A draw or better means that the opponent cannot win.
func (s *prover[S, L]) AtLeast(position game.Position, floor game.Value) bool {
	p := position.(Position)
	defer s.release(s.top())
	return s.succeeds(node[S, L]{s.sideOf(p, p.Turn()), s.sideOf(p, p.Turn().Opponent()), p.ply, floor == game.Win})
}

func (s *prover[S, L]) sideOf(p Position, player game.Player) *side[S, L] {
	b := s.start()
	for cell := range members(p.marks[player.Opponent().Index()]) {
		s.block(b, cell)
	}
	for cell := range members(p.marks[player.Index()]) {
		s.mark(b, cell)
	}
	return b
}

type stackTop struct{ sides, choices int }

func (s *prover[S, L]) top() stackTop { return stackTop{s.taken, len(s.choices)} }

func (s *prover[S, L]) release(to stackTop) { s.taken, s.choices = to.sides, s.choices[:to.choices] }

// entry is a position's place in the table.
type entry[S bitboard] struct {
	key      [2]S
	question solver.Question
}

func (e *entry[S]) words() []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&e.key)), 2*len(e.key[0]))
}

func (e *entry[S]) file(first, second S, kind uint8) {
	e.key = [2]S{first, second}
	e.question = solver.Ask(e.words(), kind)
}

func (s *prover[S, L]) find(e *entry[S]) solver.Verdict { return s.table.Find(e.words(), e.question) }

// remember stores an answer that the search began to look for at a count of nodes.
func (s *prover[S, L]) remember(e *entry[S], yes bool, since uint64) bool {
	if s.worker.MayStore() {
		s.table.Store(e.words(), e.question, yes, s.worker.Nodes-since)
	}
	return yes
}
