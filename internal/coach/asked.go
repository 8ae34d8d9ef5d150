package coach

import (
	"path"

	"tabuleiro/internal/game"
)

// Some steps of a lesson practise a rule. They ask for a kind of move, whatever comes of it, and so need no solver.

// fits reports whether a move is of the kind that the puzzle asks for.
func (puzzle Puzzle) fits(move game.Move) bool {
	fits, _ := path.Match(puzzle.Asked, string(move))
	return fits
}

// askedHint leads to the first of the moves that fit.
func askedHint(p game.Position, right []game.Move) Hint {
	move, total := right[0], len(p.Moves())
	clue := game.Say("coach.some_fit", "count", len(right), "total", total)
	if total == 1 {
		clue = game.Say("coach.one_way")
	} else if len(right) == total {
		clue = game.Say("coach.all_fit")
	}
	why := append(gloss(p, move), game.Say("coach.fits", "move", move))
	return Hint{
		Move:  move,
		Clue:  []game.Phrase{clue},
		Offer: []game.Phrase{game.Say("coach.choose", "move", move)},
		Why:   showing(move, why...),
	}
}

// judgeAsked says what a move is that was not asked for, and how it loses if the rules alone show that.
func (c *Coach) judgeAsked(puzzle Puzzle, p game.Position, move game.Move) Judgement {
	if puzzle.fits(move) {
		return Judgement{Verdict: game.Say("puzzle.right", "move", move)}
	}
	shown := showing(move, gloss(p, move)...)
	if flaw := c.audience.follows(p.Flaw(move)); flaw.Final {
		shown = explain(p, flaw, move)
	}
	return Judgement{Wrong: true, Verdict: game.Say("puzzle.not_asked"), Refutation: shown}
}
