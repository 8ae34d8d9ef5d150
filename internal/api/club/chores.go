package club

import (
	"context"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// Chore is work that a server does by itself, at its start and again after each Gap. If it fails, the next
// time makes up for that.
type Chore struct {
	Name string
	Gap  time.Duration
	Do   func(context.Context) error
}

// Chores lists those that the hall needs.
func (s Service) Chores(adviser *play.Adviser) []Chore {
	if s.Hall == nil {
		return nil
	}
	return []Chore{
		{"tidying the rooms", 10 * time.Minute, func(context.Context) error { return s.Hall.Tidy() }},
		{"reviewing games", 2 * time.Second, func(ctx context.Context) error { return s.reviewGames(ctx, adviser) }},
		{"marking homework", 2 * time.Second, func(ctx context.Context) error { return s.markHomework(ctx, adviser) }},
	}
}

// reviewGames finds the mistakes in pupils' finished games, for their records.
func (s Service) reviewGames(ctx context.Context, adviser *play.Adviser) error {
	const mostAtOnce = 50
	rooms, err := s.Hall.Find(classroom.Query{Unreviewed: true, Latest: mostAtOnce})
	if err != nil {
		return err
	}
	for _, room := range rooms {
		review, err := adviser.Review(ctx, room.Record(), nil)
		if err != nil {
			return err
		}
		if err := s.Hall.NoteReview(room.ID, review.Moves); err != nil {
			return err
		}
	}
	return nil
}

// markHomework replays the results that came from pupils who were signed in, as is done for those that are pasted.
func (s Service) markHomework(ctx context.Context, adviser *play.Adviser) error {
	lines, err := s.Hall.Work(classroom.WorkQuery{Unmarked: true})
	if err != nil {
		return err
	}
	for _, line := range lines {
		marker := api.Caller{Say: i18n.New(i18n.English), Adviser: adviser}
		results, err := marker.ReplayResults(ctx, line.Link)
		if err != nil {
			return err
		}
		if err := s.Hall.NoteMarks(line, results[0].Marks()); err != nil {
			return err
		}
	}
	return nil
}
