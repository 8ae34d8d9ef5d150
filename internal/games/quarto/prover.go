package quarto

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// symmetricLeft is the fewest pieces left at which the table files boards by their
// symmetries. Later, more of them meet by their prospects.
const symmetricLeft = 10

// The kinds of question in the table are sums of these.
const (
	asksForWin = 1 << iota
	byBoard
)

// prover answers one of two questions for a player: with win set, whether they can force a
// win; without, at least a draw. The opponent then has the other question.
type prover struct {
	game       *Game
	symmetries []symmetry
	worker     *solver.Worker
	table      *solver.Wide
	keyWords   int
	// children is the search's stack: by the pieces left, the node after each placing.
	children [pieceCount][cellCount]node
}

// AtLeast implements solver.Prover.
func (s *prover) AtLeast(position game.Position, floor game.Value) bool {
	p, win := position.(Position), floor == game.Win
	if p.hand != noPiece && p.board.winningCells(p.hand, s.game.lines) != 0 {
		return true
	}
	root := p.node()
	switch {
	case root.count == 0:
		return !win
	case p.hand != noPiece:
		return s.placerGets(&root, p.hand, win)
	}
	s.file(&root, win)
	if known := s.find(&root); known != solver.Unproven {
		return known == solver.Yes
	}
	return s.giverGets(&root, win)
}

// node is the position as it was before any piece in hand was given.
func (p Position) node() node {
	n := node{board: p.board, prospects: p.game.prospects(p.board, ^p.used|pieceSet(1)<<p.hand)}
	n.rank()
	return n
}

// file works out where the table keeps a node, and starts to fetch that place.
func (s *prover) file(n *node, win bool) {
	var kind uint8
	if win {
		kind = asksForWin
	}
	if count(n.left) >= symmetricLeft {
		taken, planes := leastImage(n.board, noPiece, s.symmetries)
		n.key, kind = [3]uint64{planes, uint64(taken)}, kind+byBoard
	} else {
		n.spell(&n.key)
	}
	n.question = solver.Ask(n.key[:s.keyWords], kind)
	s.table.Prefetch(n.question)
}

func (s *prover) find(n *node) solver.Verdict { return s.table.Find(n.key[:s.keyWords], n.question) }

// giverGets answers for the player about to give, in a node that is filed and ranked.
func (s *prover) giverGets(n *node, win bool) bool {
	before, gets := s.worker.Nodes, false
	for turn := s.worker.Share(n.listed); !gets && turn.Next(); {
		piece := Piece(n.pieces[turn.Index&15] & 15)
		gets = turn.Enter(n.question.Hash()+uint64(piece)+1) && !turn.Leave(s.placerGets(n, piece, !win))
	}
	if s.worker.MayStore() {
		s.table.Store(n.key[:s.keyWords], n.question, gets, s.worker.Nodes-before)
	}
	return gets
}

// placerGets answers for the player given a safe piece.
func (s *prover) placerGets(n *node, piece Piece, win bool) bool {
	if !s.worker.Visit() {
		return false
	}
	rest := n.left &^ (1 << piece)
	left, supply := count(rest), supplyOf(rest)
	if left == endingLeft {
		return s.placerGetsEnding(n, piece, supply, win)
	}
	var order [cellCount]int32 // cost<<4 | cell
	listed, children := 0, &s.children[left&15]
	for empty := n.places(); empty != 0; empty &= empty - 1 {
		cell := lowest(empty)
		if rest&^n.seen.deadlyAfter(piece, cell) == 0 {
			continue
		}
		next := &children[cell]
		if n.place(piece, 1<<cell, supply, &next.prospects); next.count == 0 {
			if win {
				continue
			}
			return true
		}
		if left >= symmetricLeft {
			next.board = n.board.with(piece, cell)
		}
		s.file(next, win)
		if next.rank(); next.pieces[0]>>4 == 0 {
			return true
		}
		listed = insert(&order, listed, next.pieces[0]&^15|int32(cell))
	}
	for _, choice := range order[:listed] {
		if s.find(&children[choice&15]) == solver.Yes {
			return true
		}
	}
	for turn := s.worker.Share(listed); turn.Next(); {
		next := &children[order[turn.Index&15]&15]
		if known := s.find(next); known == solver.Yes ||
			known == solver.Unproven && turn.Enter(next.question.Hash()) && turn.Leave(s.giverGets(next, win)) {
			return true
		}
	}
	return false
}

// placerGetsEnding is placerGets where each placing leads to an ending, which costs less
// to solve than to rank and look up.
func (s *prover) placerGetsEnding(n *node, piece Piece, supply supply, win bool) bool {
	var order [cellCount]int32
	listed := 0
	for empty := n.places(); empty != 0; empty &= empty - 1 {
		if safe := n.left &^ (1 << piece) &^ n.seen.deadlyAfter(piece, lowest(empty)); safe != 0 {
			listed = insert(&order, listed, int32(count(safe)<<4|lowest(empty)))
		}
	}
	next := &s.children[endingLeft][0].prospects
	for _, choice := range order[:listed] {
		s.worker.Nodes++
		if n.place(piece, 1<<(choice&15), supply, next); next.endingGets(win) {
			return true
		}
	}
	return false
}
