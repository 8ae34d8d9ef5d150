package quarto

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// filedLeft is the fewest pieces left at which a node goes in the table. Later ones seldom meet again.
const filedLeft = 9

// keyWords is the length of a board's key.
const keyWords = 2

// prover asks whether one player, the attacker, can win by a deadline. The defender succeeds by winning, or by
// holding out until then. A value takes the latest deadline of each player, and a distance the earlier ones.
type prover struct {
	game       *Game
	layout     *layout
	symmetries []symmetry
	worker     *solver.Worker
	table      *solver.Wide
	// last is the deadline: the number of empty cells before the attacker's last placing. The players place in
	// turn, so it also says who attacks.
	last int
	// root and children are the search's stack. By the pieces left, children has the node after each placing.
	root     node
	children [pieceCount][cellCount]node
}

// AtLeast implements solver.Prover.
func (s *prover) AtLeast(position game.Position, floor game.Value) bool {
	p := position.(Position)
	attacker := p.Turn()
	if floor != game.Win {
		attacker = attacker.Opponent()
	}
	return s.moverGets(p, lastPlacing(attacker))
}

// lastPlacing is a player's latest deadline. The first player fills the last cell.
func lastPlacing(player game.Player) int { return 1 + player.Index() }

// defends reports whether it is the defender who gives one of so many pieces.
func (s *prover) defends(left int) bool { return (left-s.last)&1 == 0 }

// moverGets answers for the side to move, by a deadline that has not passed.
func (s *prover) moverGets(p Position, last int) bool {
	if p.hand != noPiece && p.board.winningCells(p.hand, s.game.lines) != 0 {
		return true
	}
	s.last = last
	root, left := &s.root, count(^p.board.taken)
	p.survey(root)
	switch {
	case left <= last && p.hand != noPiece:
		return left < last
	case left < last:
		return false
	case p.hand != noPiece:
		return s.placerGets(root, p.hand)
	case left == last || root.traits == 0:
		return s.defends(left) && root.safe != 0
	}
	s.file(root)
	if known := s.find(root); known != solver.Unproven {
		return known == solver.Yes
	}
	return s.giverGets(root)
}

// file works out where the table keeps a node, and starts to fetch that place.
func (s *prover) file(n *node) {
	taken, planes := leastImage(n.board, noPiece, s.symmetries)
	n.key = [keyWords]uint64{planes, uint64(s.last)<<cellCount | uint64(taken)}
	n.question = solver.Ask(n.key[:], 0)
	s.table.Prefetch(n.question)
}

func (s *prover) find(n *node) solver.Verdict { return s.table.Find(n.key[:], n.question) }

// giverGets answers for the player about to give, in a node that has been filed.
func (s *prover) giverGets(n *node) bool {
	var order [pieceCount]int32
	listed := 0
	for kinds := n.kinds(); kinds != 0; kinds &= kinds - 1 {
		listed = insert(&order, listed, int32(n.gifts[lowest(kinds)]))
	}
	before, gets := s.worker.Nodes, false
	for loop := s.worker.Share(listed); !gets && loop.Next(); {
		piece := Piece(order[loop.Index&15] & 15)
		gets = loop.Enter(n.question.Hash()+uint64(piece)+1) && !loop.Leave(s.placerGets(n, piece))
	}
	if s.worker.MayStore() {
		s.table.Store(n.key[:], n.question, gets, s.worker.Nodes-before)
	}
	return gets
}

// placerGets answers for the player given a safe piece.
func (s *prover) placerGets(n *node, piece Piece) bool {
	if !s.worker.Visit() {
		return false
	}
	rest, traits := n.left&^(1<<piece), pieceTraits[piece&15]
	left := count(rest)
	if s.last < left && leastInEnding <= left && left <= mostInEnding {
		s.worker.Nodes += endingNodes
		return s.layout.ending(n, traits, rest, s.last)
	}
	var open cells
	children, supply := &s.children[left&15], supplyOf(rest)
	for places := n.places; places != 0; places &= places - 1 {
		cell := lowest(places)
		if n.replies(piece, cell) == 0 {
			continue
		}
		if left == s.last {
			return true
		}
		next := &children[cell]
		next.left, next.empty = rest, n.empty&^(1<<cell)
		s.layout.survey(next, n, traits, cell, supply)
		if next.traits == 0 && !s.defends(left) {
			continue
		}
		if next.traits == 0 || next.best>>4 == 0 {
			return true
		}
		open |= 1 << cell
	}
	if left >= filedLeft {
		return s.anyFiledGets(n, piece, children, open)
	}
	return s.anyMoveGets(children, open)
}

// anyMoveGets tries the gifts after all of some placings in one order, the cheapest first.
func (s *prover) anyMoveGets(children *[cellCount]node, open cells) bool {
	moves := make([]move, 0, filedLeft*(filedLeft-1))
	for ; open != 0; open &= open - 1 {
		cell := lowest(open)
		for kinds := children[cell].kinds(); kinds != 0; kinds &= kinds - 1 {
			moves = append(moves, move(children[cell].gifts[lowest(kinds)])<<4|move(cell))
		}
	}
	for len(moves) > 0 {
		var m move
		m, moves = takeCheapest(moves)
		if !s.placerGets(&children[m.cell()], m.piece()) {
			return true
		}
	}
	return false
}

// anyFiledGets tries the placings of a piece in order, unless the table knows one that succeeds.
func (s *prover) anyFiledGets(n *node, piece Piece, children *[cellCount]node, open cells) bool {
	var sorted [cellCount]int32 // cost<<4 | cell
	listed := 0
	for ; open != 0; open &= open - 1 {
		cell := lowest(open)
		next := &children[cell]
		next.board = n.board.with(piece, cell)
		s.file(next)
		listed = insert(&sorted, listed, int32(next.best)&^15|int32(cell))
	}
	order := sorted[:listed]
	for _, choice := range order {
		if s.find(&children[choice&15]) == solver.Yes {
			return true
		}
	}
	for loop := s.worker.Share(len(order)); loop.Next(); {
		next := &children[order[loop.Index]&15]
		if known := s.find(next); known == solver.Yes ||
			known == solver.Unproven && loop.Enter(next.question.Hash()) && loop.Leave(s.giverGets(next)) {
			return true
		}
	}
	return false
}
