package coach

import (
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Dominoes are pairs of cells: whoever has them answers a step on one half with the other.
type Dominoes [][2]game.Move

// DominoesOf returns those that a player has at the end of a history, looking at the moves from
// some ply on. They stay where they were laid for as long as the player answers by them.
func DominoesOf(r record.Record, from int, player game.Player) (laid Dominoes) {
	moves := r.Moves()
	for i := max(from, 0); i < r.Len(); i++ {
		switch {
		case r.At(i).Turn() != player:
		case i > 0 && laid.Mate(moves[i-1]) == moves[i]:
			laid = slices.DeleteFunc(laid, func(pair [2]game.Move) bool { return slices.Contains(pair[:], moves[i]) })
		default:
			reason := r.At(i).Merit(moves[i])
			laid = reason.Pairs
			if len(reason.Line) > 0 { // they are for the end of that line
				laid = nil
			}
		}
	}
	return laid
}

// Mate is the other half of a cell's domino, or empty.
func (d Dominoes) Mate(cell game.Move) game.Move {
	for _, pair := range d {
		if half := slices.Index(pair[:], cell); half >= 0 {
			return pair[1-half]
		}
	}
	return ""
}
