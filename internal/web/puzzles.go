package web

import (
	"context"
	"fmt"
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/web/pool"
)

func (s *server) puzzle(c *call, key string, g game.Game, find func(context.Context, *coach.Coach) (coach.Puzzle, error)) error {
	return coached(s, c, &s.puzzles, key, pool.Play, g, func(ctx context.Context, teacher *coach.Coach, publish func(coach.Puzzle)) error {
		z, err := find(ctx, teacher)
		if err == nil {
			publish(z)
		}
		return err
	}, func(z coach.Puzzle) error {
		return c.reply(object{
			"line": lineOf(z.Record), "key": []byte(z.Position().Key()), "goal": z.Goal.String(), "grade": z.Grade,
			"player": z.Position().Turn(), "task": c.words(g, z.Task()),
		})
	})
}

func (s *server) invent(c *call) error {
	q, r, err := c.question()
	if err != nil {
		return err
	} else if !slices.Contains(coach.Grades, coach.Grade(q.Grade)) {
		return errField.With("field", "grade")
	}
	return s.puzzle(c, fmt.Sprint(q.Grade, keyOf(r), q.Seed), r.Game(), func(ctx context.Context, teacher *coach.Coach) (coach.Puzzle, error) {
		return teacher.Invent(ctx, coach.Grade(q.Grade), q.Seed)
	})
}

func (s *server) pose(c *call) error {
	_, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	return s.puzzle(c, keyOf(r), r.Game(), func(ctx context.Context, teacher *coach.Coach) (coach.Puzzle, error) { return teacher.Pose(ctx, r) })
}

func (q question) goal() game.Value {
	if q.Goal == game.Draw.String() {
		return game.Draw
	}
	return game.Win
}

func (s *server) judge(c *call) error {
	q, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	played, err := r.PlayAll([]string{q.Move})
	if err != nil {
		return err
	}
	answer := object{"right": true}
	if err := s.pool.Coach(c.r.Context(), pool.Play, r.Game(), func(teacher *coach.Coach) error {
		if refutation, wrong := teacher.Judge(c.r.Context(), r.Position(), played.Moves()[r.Len()], q.goal()); wrong {
			verdict := c.words(r.Game(), refutation.Phrases[0])
			refutation.Phrases = refutation.Phrases[1:]
			answer = object{"right": false, "verdict": verdict, "refutation": c.explanation(r.Game(), refutation)}
		}
		return c.r.Context().Err()
	}); err != nil {
		return err
	}
	return c.reply(answer)
}

func (s *server) answer(c *call) error {
	q, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	var phrases []game.Phrase
	if err := s.pool.Coach(c.r.Context(), pool.Play, r.Game(), func(teacher *coach.Coach) error {
		phrases = teacher.Answer(c.r.Context(), coach.Puzzle{Record: r, Goal: q.goal()})
		return c.r.Context().Err()
	}); err != nil {
		return err
	}
	return c.reply(object{"text": c.words(r.Game(), phrases...)})
}
