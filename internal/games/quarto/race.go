package quarto

import "tabuleiro/internal/game"

// Ahead implements solver.Racer. Only a player's own placing wins.
func (p Position) Ahead(n int, winner game.Player) (mover game.Player, couldWin bool) {
	ply := p.Ply() + n
	mover = game.Alternating(ply / 2)
	return mover, mover == winner && ply%2 == 0
}

// Race implements solver.Racer. A piece that can win is placed to win, and one that would
// is given only when there is no other.
func (p Position) Race(_ game.Player, _ int, into []Position) []Position {
	if p.hand == noPiece {
		safe := ^p.used &^ p.board.deadly(p.game.lines)
		if safe == 0 {
			return append(into, p.give(Piece(lowest(^p.used))))
		}
		for ; safe != 0; safe &= safe - 1 {
			into = append(into, p.give(Piece(lowest(safe))))
		}
		return into
	}
	if winning := p.board.winningCells(p.hand, p.game.lines); winning != 0 {
		return append(into, p.place(lowest(winning)))
	}
	next := p
	next.hand = noPiece
	for empty := ^p.board.taken; empty != 0; empty &= empty - 1 {
		next.board = p.board.with(p.hand, lowest(empty))
		into = append(into, next)
	}
	return into
}
