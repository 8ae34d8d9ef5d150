package quarto

import "tabuleiro/internal/solver"

// node is a position in which a piece is to be given, and what the search knows of it.
type node struct {
	prospects
	seen  survey
	board board // kept only while symmetries are used
	// pieces lists those worth giving, each as cost<<4 | piece, the cheapest first.
	pieces [pieceCount]int32
	listed int

	key      [3]uint64
	question solver.Question
}

// places returns the cells worth trying. Those on no live line are all alike.
func (n *node) places() cells {
	dead := n.empty &^ n.seen.cells
	return n.seen.cells | dead&-dead
}

// rank lists one safe piece of each kind. A piece is cheap if the opponent, wherever it
// goes, has few safe pieces to give back: that keeps the proof narrow, and often wins. At a
// cost of 0 it wins for certain.
func (n *node) rank() {
	n.seen = survey{}
	n.survey(&n.seen)
	var stay, arm [cellCount]uint8
	places := 0
	for empty := n.places(); empty != 0; empty &= empty - 1 {
		stay[places&15], arm[places&15] = n.seen.staying(lowest(empty)), n.seen.arming[lowest(empty)]
		places++
	}
	n.listed = 0
	safe, _ := n.seen.fold(n.left &^ piecesWithAny[n.seen.deadly])
	for ; safe != 0; safe &= safe - 1 {
		piece := lowest(safe)
		rest, traits, cost := n.left&^(1<<piece), pieceTraits[piece], int32(0)
		for i := range places {
			replies := int32(count(rest &^ piecesWithAny[stay[i&15]|arm[i&15]&traits]))
			cost += replies + min(replies, 1)
		}
		n.listed = insert(&n.pieces, n.listed, cost<<4|int32(piece))
	}
}

// insert adds a number to a sorted list, and returns its new length.
func insert(list *[16]int32, length int, number int32) int {
	at := length
	for ; at > 0 && list[(at-1)&15] > number; at-- {
		list[at&15] = list[(at-1)&15]
	}
	list[at&15] = number
	return length + 1
}
