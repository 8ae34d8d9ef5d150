package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// paired is the kind of the reason that dominoes are.
const paired = "pairs"

// Dominoes are pairs of cells: whoever has them answers a step on one half with the other.
type Dominoes [][2]game.Move

// DominoesOf returns those that a player has at the end of a history, looking at the moves from
// some ply on. They stay where they were laid for as long as the player answers by them.
func DominoesOf(r record.Record, from int, player game.Player) (laid Dominoes) {
	moves := r.Moves()
	for i := max(from, 0); i < r.Len(); i++ {
		switch {
		case r.At(i).Turn() != player:
		case laid.AnswerTo(r.Prefix(i)) == moves[i]:
			laid = laid.without(moves[i])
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

// AnswerTo is the other half of the domino that the last move of a history stepped on, or empty.
func (d Dominoes) AnswerTo(r record.Record) game.Move {
	if r.Len() == 0 {
		return ""
	}
	last := r.Moves()[r.Len()-1]
	for _, pair := range d {
		if half := slices.Index(pair[:], last); half >= 0 {
			return pair[1-half]
		}
	}
	return ""
}

// byDominoes is the answer that some dominoes give, if it is proven to win and no move wins at once. Else it is empty.
func (c *Coach) byDominoes(ctx context.Context, r record.Record, laid Dominoes) game.Move {
	p, mate := r.Position(), laid.AnswerTo(r)
	if slices.Contains(p.Moves(), mate) && winAtOnce(p) == "" && c.wins(ctx, p, mate, 2) {
		return mate
	}
	return ""
}

// without leaves out a cell's domino.
func (d Dominoes) without(cell game.Move) Dominoes {
	return slices.DeleteFunc(slices.Clone(d), func(pair [2]game.Move) bool { return slices.Contains(pair[:], cell) })
}

// otherHalf explains a winning move that completes a domino, and draws the others.
func otherHalf(p game.Position, move game.Move, laid Dominoes) Explanation {
	e := showing(move, game.Say("coach.other_half", "move", move), game.Say("coach.always_a_half"))
	e.Kind = paired
	e.Drawing.Pairs = laid.without(move)
	e.Winner = p.Turn()
	return e
}
