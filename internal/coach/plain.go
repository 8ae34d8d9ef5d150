package coach

import "tabuleiro/internal/game"

// The explanations here need no solver, since the rules alone show them within a turn.

// WhyItWins explains a move that wins at once.
func WhyItWins(p game.Position, move game.Move) Explanation { return explain(p, p.Merit(move), move) }

// WhyItLoses explains a move that loses at once, or lets the opponent win at once.
func WhyItLoses(p game.Position, move game.Move) Explanation {
	if flaw := p.Flaw(move); flaw.Final {
		return explain(p, flaw, move)
	}
	next := game.After(p, move)
	if answer := winAtOnce(next); answer != "" && next.Turn() != p.Turn() {
		return explainAnswer(p, move, answer, next.Merit(answer))
	}
	return Explanation{}
}

// LastStand is what a person would play in place of a move that ignores two threats: a block of one of them. In any
// other position it is the same move.
func LastStand(p game.Position, move game.Move) game.Move {
	flaw := p.Flaw(move)
	if !flaw.Final || len(flaw.Cells) != 1 {
		return move
	}
	block := flaw.Cells[0]
	if blocked, err := p.Play(block); err != nil || blocked.Outcome().Over || !p.Flaw(block).Final {
		return move
	}
	return block
}

// winAtOnce is a move that ends the game with a win, or empty.
func winAtOnce(p game.Position) game.Move {
	for _, move := range p.Moves() {
		if game.After(p, move).Outcome().Winner == p.Turn() {
			return move
		}
	}
	return ""
}
