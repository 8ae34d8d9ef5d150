package quarto

// portableSurvey fills in n, whose pieces left and empty cells are set, as the node that follows
// another when a piece with some traits is put on a cell.
func (l *layout) portableSurvey(n, from *node, traits uint8, cell int, supply supply) {
	var completing [cellCount]uint8
	var alive, deadly, deadlyTwice uint8
	var live cells
	n.arming = [cellCount]uint8{}
	for _, line := range l.lanes {
		at, empty := line.number%32, line.cells&n.empty
		shared := from.lines[at] & (traits | ^l.through[cell&15][at]) & supply.of(empty)
		n.lines[at] = shared
		if shared == 0 {
			continue
		}
		alive, live = alive|shared, live|empty
		switch first, rest := lowest(empty), empty&(empty-1); {
		case rest == 0:
			deadlyTwice |= deadly & shared &^ completing[first]
			deadly |= shared
			completing[first] |= shared
		case rest&(rest-1) == 0:
			n.arming[first] |= shared
			n.arming[lowest(rest)] |= shared
		}
	}
	dead := n.empty &^ live
	n.traits, n.places, n.safe = alive, live|dead&-dead, n.left&^piecesWithAny[deadly]
	for places := n.places; places != 0; places &= places - 1 {
		n.staying[lowest(places)] = deadly &^ (completing[lowest(places)] &^ deadlyTwice)
	}
	n.price()
}

// replies returns the pieces that are safe to give once a piece is on a cell.
func (n *node) replies(piece Piece, cell int) pieceSet {
	return n.left &^ (1 << (piece & 15)) &^ piecesWithAny[n.staying[cell]|n.arming[cell]&pieceTraits[piece&15]]
}

// price works out the cost of each gift. A place adds its replies, and one more if it has any.
func (n *node) price() {
	n.best, n.gifts = noGift, noGifts
	for safe := n.safe; safe != 0; safe &= safe - 1 {
		piece, cost := Piece(lowest(safe)), uint16(0)
		for places := n.places; places != 0; places &= places - 1 {
			replies := count(n.replies(piece, lowest(places)))
			cost += uint16(replies + min(replies, 1))
		}
		n.gifts[piece] = cost<<4 | uint16(piece)
		n.best = min(n.best, n.gifts[piece])
	}
}

var noGifts = func() (gifts [pieceCount]uint16) {
	for piece := range gifts {
		gifts[piece] = noGift
	}
	return gifts
}()
