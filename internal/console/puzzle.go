package console

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// PlayPuzzles sets one puzzle after another. The first is own, if that is given.
func (c *Console) PlayPuzzles(g game.Game, grade coach.Grade, own *record.Record) error {
	t := c.newDialogue(Match{Game: g})
	t.grade = grade
	t.switchTo(g)
	t.welcome()
	first := play.Drawing(g, grade, c.Random.Uint64())
	if own != nil {
		first = play.Posing(*own)
	}
	if err := t.setPuzzle(first); err != nil {
		return err
	}
	return t.run()
}

func (t *dialogue) setPuzzle(asked play.State) error {
	if _, err := t.actOn(asked, play.Action{Kind: play.Resume}); err != nil {
		return err
	}
	z := t.state.Posed()
	t.saved, t.screen.stale = z.Record, true
	t.tell(game.Say("puzzle.heading", "grade", game.Word("grade."+z.Grade)), z.Task())
	if z.Len() > 0 && z.Complete() {
		t.note("puzzle.so_far", "moves", game.Join(z.Moves(), " "))
	}
	return nil
}

func (t *dialogue) tellJudgement(j coach.Judgement) {
	t.tell(j.Verdict)
	if j.Wrong {
		t.explain(j.Refutation)
		t.note("puzzle.taken_back")
	}
}

func (t *dialogue) againQuestion() string {
	if t.grade != "" {
		return "puzzle.again"
	}
	return "console.again"
}
