package quarto

// This file counts down the safe pieces, as a player would who wants to give the last one.

const (
	// mostCounted is the most safe pieces that a child is asked to count down.
	mostCounted = 5
	// mostRounds is the most gifts of each player in such a count.
	mostRounds = 3
	// countingEffort is the most placings that one count tries.
	countingEffort = 20_000
)

// countingGift picks among some safe pieces the one after which its giver also gets to give the last
// safe piece, soonest. It returns the further rounds that this takes, or 0 if there is no such piece.
func (p Position) countingGift(safe pieceSet) (piece Piece, rounds int) {
	effort := countingEffort
	for rounds = 1; rounds <= mostRounds; rounds++ {
		for rest := safe; rest != 0; rest &= rest - 1 {
			if piece = Piece(lowest(rest)); p.give(piece).runsOut(rounds, &effort) {
				return piece, rounds
			}
		}
	}
	return noPiece, 0
}

// runsOut reports whether few pieces are safe, and whatever is done with the safe piece in hand,
// its giver gives the last safe one within some rounds.
func (p Position) runsOut(rounds int, effort *int) bool {
	if count(p.safePieces()) > mostCounted || ^p.used == 0 {
		return false
	}
	for empty := ^p.board.taken; empty != 0; empty &= empty - 1 {
		placed := p.placeSafe(lowest(empty))
		for safe := placed.safePieces(); safe != 0; safe &= safe - 1 {
			if !placed.give(Piece(lowest(safe))).givesLast(rounds, effort) {
				return false
			}
		}
	}
	return true
}

// givesLast reports whether the player with a safe piece in hand can give the last one within some rounds.
func (p Position) givesLast(rounds int, effort *int) bool {
	for empty := ^p.board.taken; empty != 0 && *effort > 0; empty &= empty - 1 {
		*effort--
		placed := p.placeSafe(lowest(empty))
		for safe := placed.safePieces(); safe != 0; safe &= safe - 1 {
			given := placed.give(Piece(lowest(safe)))
			if given.traps() || rounds > 1 && given.runsOut(rounds-1, effort) {
				return true
			}
		}
	}
	return false
}
