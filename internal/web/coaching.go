package web

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
	"tabuleiro/internal/web/pool"
)

// The work that a request may take, in the nodes of a move.
const (
	analysisEffort = 40
	reviewEffort   = 6
)

// coached follows work that a coach does for all who ask the same.
func coached[T any](s *server, c *call, shared *pool.Shared[T], key string, priority pool.Priority, g game.Game,
	work func(context.Context, *coach.Coach, func(T)) error, hear func(T) error) error {
	return shared.Follow(c.r.Context(), key, func(ctx context.Context, publish func(T)) error {
		return s.pool.Coach(ctx, priority, g, func(teacher *coach.Coach) error { return work(ctx, teacher, publish) })
	}, hear)
}

func (c *call) explanation(g game.Game, e coach.Explanation) object {
	d := e.Drawing
	told := object{"text": c.words(g, e.Phrases...), "after": list(d.After), "cells": list(d.Cells), "pairs": list(d.Pairs), "line": list(d.Line)}
	if e.Sequel != nil {
		told["sequel"] = c.explanation(g, *e.Sequel)
	}
	return told
}

func (s *server) analysis(c *call) error {
	_, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	return coached(s, c, &s.analyses, keyOf(r), pool.Study, r.Game(), func(ctx context.Context, teacher *coach.Coach, publish func(solver.Analysis)) error {
		exact := teacher.Solver
		exact.Within(analysisEffort*exact.Method().MoveNodes, func() { publish(exact.Analyse(ctx, r.Position(), publish)) })
		return nil
	}, func(a solver.Analysis) error {
		moves := map[game.Move]string{}
		for move, value := range a.Moves {
			moves[move] = value.String()
		}
		return c.stream(object{"value": a.Value.String(), "moves": moves})
	})
}

func (s *server) hint(c *call) error {
	_, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	g := r.Game()
	return coached(s, c, &s.hints, keyOf(r), pool.Play, g, func(ctx context.Context, teacher *coach.Coach, publish func(coach.Hint)) error {
		hint, err := teacher.Hint(ctx, r.Position())
		if err == nil {
			publish(hint)
		}
		return err
	}, func(h coach.Hint) error {
		return c.reply(object{"move": h.Move, "clue": c.words(g, h.Clue...), "offer": c.words(g, h.Offer...), "why": c.explanation(g, h.Why)})
	})
}

// reviewing is a review on its way: the number of moves done, and at last the result.
type reviewing struct {
	done   int
	review coach.Review
}

func (s *server) review(c *call) error {
	_, r, err := c.question()
	if err != nil {
		return err
	}
	g := r.Game()
	return coached(s, c, &s.reviews, keyOf(r), pool.Study, g, func(ctx context.Context, teacher *coach.Coach, publish func(reviewing)) error {
		review := teacher.Values(ctx, r, reviewEffort, func(done int) { publish(reviewing{done: done}) })
		teacher.Explain(ctx, r, review, reviewEffort)
		publish(reviewing{r.Len(), review})
		return nil
	}, func(so reviewing) error {
		if so.review == nil {
			return c.stream(object{"done": so.done})
		}
		moves := []object{}
		for i, m := range so.review {
			move := object{"move": m.Move, "player": m.Player, "before": m.Before.String(), "after": m.After.String()}
			if m.Mistake() {
				move["verdict"], move["fault"] = c.words(g, m.Verdict(i+1)), c.explanation(g, m.Fault)
			}
			if m.Better != "" {
				move["remedy"] = c.explanation(g, m.Remedy())
			}
			moves = append(moves, move)
		}
		return c.stream(object{"done": so.done, "moves": moves, "decisive": so.review.Decisive(), "summary": c.words(g, so.review.Summary()...)})
	})
}
