package web

import (
	"context"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
)

const (
	reviewGap = 2 * time.Second
	tidyGap   = 10 * time.Minute
)

// doChores looks after the hall until ctx ends. Any failure but a panic is left for the next time.
func (s *server) doChores(ctx context.Context) {
	tidy := func() { s.logPanic("tidying the rooms", fault.Catch(s.Hall.Tidy)) }
	tidy()
	defer every(tidyGap, tidy)()
	defer every(reviewGap, func() { s.logPanic("reviewing games", fault.Catch(func() error { return s.reviewGames(ctx) })) })()
	<-ctx.Done()
}

// reviewGames finds the mistakes in pupils' finished games, for their records.
func (s *server) reviewGames(ctx context.Context) error {
	const atOnce = 50
	rooms, err := s.Hall.Find(classroom.Query{Unreviewed: true, Latest: atOnce})
	for _, r := range rooms {
		review, err := s.adviser.Review(ctx, r.Record(), nil)
		if err == nil {
			err = s.Hall.NoteReview(r.ID, review.Moves)
		}
		if err != nil {
			return err
		}
	}
	return err
}
