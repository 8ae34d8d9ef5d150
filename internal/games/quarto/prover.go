package quarto

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// The search orders and stores less as the pieces run out, since what lies below a node costs less.
const (
	// filedLeft is the fewest pieces left at which a node goes in the table.
	filedLeft = 9
	// rankedLeft is the fewest at which nodes are all surveyed, to choose the first to try.
	rankedLeft = 8
)

// keyWords is the length of a board's key.
const keyWords = 2

// prover answers one of two questions for a player: with win set, whether they can force a
// win; without, at least a draw. The opponent then has the other question.
type prover struct {
	game       *Game
	layout     *layout
	symmetries []symmetry
	worker     *solver.Worker
	table      *solver.Wide
	// root and children are the search's stack. By the pieces left, children has the node after each placing.
	root     node
	children [pieceCount][cellCount]node
}

// AtLeast implements solver.Prover.
func (s *prover) AtLeast(position game.Position, floor game.Value) bool {
	p, win := position.(Position), floor == game.Win
	if p.hand != noPiece && p.board.winningCells(p.hand, s.game.lines) != 0 {
		return true
	}
	root := &s.root
	p.survey(root)
	switch {
	case root.traits == 0:
		return !win
	case p.hand != noPiece:
		return s.placerGets(root, p.hand, win)
	case count(root.left) < filedLeft:
		return s.giverGets(root, win)
	}
	s.file(root, win)
	if known := s.find(root); known != solver.Unproven {
		return known == solver.Yes
	}
	return s.filedGiverGets(root, win)
}

// file works out where the table keeps a node, and starts to fetch that place.
func (s *prover) file(n *node, win bool) {
	var kind uint8
	if win {
		kind = 1
	}
	taken, planes := leastImage(n.board, noPiece, s.symmetries)
	n.key = [keyWords]uint64{planes, uint64(taken)}
	n.question = solver.Ask(n.key[:], kind)
	s.table.Prefetch(n.question)
}

func (s *prover) find(n *node) solver.Verdict { return s.table.Find(n.key[:], n.question) }

// filedGiverGets answers for the player about to give, in a node that has a place in the table.
func (s *prover) filedGiverGets(n *node, win bool) bool {
	var order [pieceCount]int32
	listed := 0
	for kinds := n.kinds(); kinds != 0; kinds &= kinds - 1 {
		listed = insert(&order, listed, int32(n.gifts[lowest(kinds)]))
	}
	before, gets := s.worker.Nodes, false
	for loop := s.worker.Share(listed); !gets && loop.Next(); {
		piece := Piece(order[loop.Index&15] & 15)
		gets = loop.Enter(n.question.Hash()+uint64(piece)+1) && !loop.Leave(s.placerGets(n, piece, !win))
	}
	if s.worker.MayStore() {
		s.table.Store(n.key[:], n.question, gets, s.worker.Nodes-before)
	}
	return gets
}

// giverGets answers for the player about to give, in a node too late for the table.
func (s *prover) giverGets(n *node, win bool) bool {
	if n.traits == 0 {
		return !win
	}
	for kinds := n.kinds(); kinds != 0; {
		piece := n.cheapest(kinds)
		if !s.placerGets(n, piece, !win) {
			return true
		}
		kinds &^= 1 << piece
	}
	return false
}

// placerGets answers for the player given a safe piece.
func (s *prover) placerGets(n *node, piece Piece, win bool) bool {
	if !s.worker.Visit() {
		return false
	}
	rest := n.left &^ (1 << piece)
	left := count(rest)
	if left < rankedLeft {
		return s.latePlacerGets(n, piece, win)
	}
	var order [cellCount]int32 // cost<<4 | cell
	listed, children, supply := 0, &s.children[left&15], supplyOf(rest)
	for places := n.places; places != 0; places &= places - 1 {
		cell := lowest(places)
		if n.replies[cell][piece&15] == 0 {
			continue
		}
		next := &children[cell]
		next.left, next.empty = rest, n.empty&^(1<<cell)
		s.layout.survey(next, n, pieceTraits[piece&15], cell, supply)
		if next.traits == 0 && win {
			continue
		}
		if next.traits == 0 || next.best>>4 == 0 {
			return true
		}
		listed = insert(&order, listed, int32(next.best)&^15|int32(cell))
	}
	if left >= filedLeft {
		return s.anyFiledGets(n, piece, children, order[:listed], win)
	}
	for _, choice := range order[:listed] {
		if s.giverGets(&children[choice&15], win) {
			return true
		}
	}
	return false
}

// anyFiledGets tries the placings of a piece in order, unless the table knows one that succeeds.
func (s *prover) anyFiledGets(n *node, piece Piece, children *[cellCount]node, order []int32, win bool) bool {
	for _, choice := range order {
		next := &children[choice&15]
		next.board = n.board.with(piece, int(choice&15))
		s.file(next, win)
	}
	for _, choice := range order {
		if s.find(&children[choice&15]) == solver.Yes {
			return true
		}
	}
	for loop := s.worker.Share(len(order)); loop.Next(); {
		next := &children[order[loop.Index]&15]
		if known := s.find(next); known == solver.Yes ||
			known == solver.Unproven && loop.Enter(next.question.Hash()) && loop.Leave(s.filedGiverGets(next, win)) {
			return true
		}
	}
	return false
}

// latePlacerGets is placerGets where it costs less to try the placings than to survey them all.
func (s *prover) latePlacerGets(n *node, piece Piece, win bool) bool {
	rest, traits, order := n.left&^(1<<piece), pieceTraits[piece&15], n.placings(piece)
	if count(rest) == endingLeft {
		for pieces := traitsOf(rest); order.any(); order = order.others() {
			s.worker.Nodes++
			if s.layout.ending(n, traits, order.first(), pieces, win) {
				return true
			}
		}
		return false
	}
	next := &s.children[count(rest)&15][0]
	for supply := supplyOf(rest); order.any(); order = order.others() {
		cell := order.first()
		next.left, next.empty = rest, n.empty&^(1<<cell)
		s.layout.survey(next, n, traits, cell, supply)
		if s.giverGets(next, win) {
			return true
		}
	}
	return false
}
