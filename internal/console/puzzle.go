package console

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// PlayPuzzles sets one puzzle after another. The first is own, if that has a position.
func (c *Console) PlayPuzzles(g game.Game, grade coach.Grade, own *record.Record) error {
	return c.Play(Match{Game: g, Computer: c.Engine.Player(engine.Perfect), Puzzles: func() (z coach.Puzzle, err error) {
		err = c.withCoach(g, func(ctx context.Context, teacher *coach.Coach) (err error) {
			if own != nil {
				z, err = teacher.Pose(ctx, *own)
				own = nil
			} else {
				z, err = teacher.Invent(ctx, grade, c.Random.Uint64())
			}
			return err
		})
		return z, err
	}})
}

func (t *dialogue) nextPuzzle() error {
	z, err := t.Puzzles()
	if err != nil {
		return err
	}
	if err := t.switchTo(z.Game()); err != nil {
		return err
	}
	t.history, t.saved, t.puzzle, t.user = z.Record, z.Record, z, z.Position().Turn()
	t.goTo(z.Len())
	t.tell(game.Say("puzzle.heading", "grade", game.Word("grade."+z.Grade)), z.Task())
	if z.Len() > 0 && z.Complete() {
		t.note("puzzle.so_far", "moves", game.Join(z.Moves(), " "))
	}
	return nil
}

// solving reports whether the position shown comes from the puzzle's.
func (t *dialogue) solving() bool {
	return t.puzzle.Goal != game.Unknown && t.current().Extends(t.puzzle.Record) && t.user == t.puzzle.Position().Turn()
}

// judge refutes a legal move that misses the puzzle's goal.
func (t *dialogue) judge(move game.Move) (wrong bool, err error) {
	if !t.solving() || t.position().Turn() != t.user {
		return false, nil
	}
	err = t.withCoach(t.Game, func(ctx context.Context, c *coach.Coach) error {
		var refutation coach.Explanation
		if refutation, wrong = c.Judge(ctx, t.position(), move, t.puzzle.Goal); wrong {
			t.explain(refutation)
			t.note("puzzle.taken_back")
		} else if ctx.Err() == nil {
			t.note("puzzle.right", "move", move)
		}
		return ctx.Err()
	})
	return wrong, err
}

func (t *dialogue) closingLine() string {
	if t.solving() && t.position().Outcome().For(t.user) >= t.puzzle.Goal {
		return t.Say.Text("puzzle.solved")
	}
	return t.scoreLine()
}

func (t *dialogue) againQuestion() string {
	if t.Puzzles != nil {
		return "puzzle.again"
	}
	return "console.again"
}
