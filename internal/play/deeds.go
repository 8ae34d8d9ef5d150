package play

import (
	"context"
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
)

// This file tells a pupil's progress what they do, and brings back what they got wrong.

func (t *step) record(d progress.Deed) {
	d.Day = t.Today
	t.Pupil.Record(d)
	t.view.Deeds = append(t.view.Deeds, d)
}

func (s State) puzzleDeed(kind progress.Kind) progress.Deed {
	z := s.Posed()
	d := progress.Deed{Kind: kind, Game: z.Game().Name(), Lesson: s.Puzzle.Lesson, Step: s.Puzzle.Step, Helped: s.Puzzle.Helped}
	if lesson, taught := course.Teaching(z.Game(), z.Idea); taught && d.Lesson == "" {
		d.Lesson = lesson.ID
	}
	if d.Step == 0 {
		d.Link, d.Fingerprint = PuzzleLink(z), z.Fingerprint()
	}
	return d
}

// noteHelp ends the first try at a puzzle.
func (t *step) noteHelp() {
	if s := t.view.State; s.solving() && !s.Puzzle.Helped {
		if t.view.Puzzle.Helped = true; s.Puzzle.Step == 0 {
			t.record(s.puzzleDeed(progress.Missed))
		}
	}
}

// noteEnding records what the move that was just made has finished, if anything.
func (t *step) noteEnding() {
	s := t.view.State
	winner := s.Position().Outcome().Winner
	switch {
	case s.Solved():
		d := s.puzzleDeed(progress.Solved)
		if d.Step > 0 {
			d.Kind = progress.Learnt
		}
		if s.History.Complete() {
			d.Start, d.Moves = homework.Pack(s.Posed().Record, 0), homework.Pack(s.History, s.Puzzle.Ply)
		}
		t.record(d)
		t.view.Puzzle.Helped = true // so that solving it again counts for nothing
	case s.isAside() || s.Analysing || winner == game.Nobody || !slices.Contains(engine.Levels, s.Computer):
	case winner != s.User:
		t.record(progress.Deed{Kind: progress.Lost, Game: s.Game().Name(), Link: New(s.History).Against(s.Computer, s.User).Link()})
	case s.Strict && s.History.Complete():
		t.record(progress.Deed{Kind: progress.Beat, Game: s.Game().Name(), Level: s.Computer, Side: s.User, Moves: homework.Pack(s.History, 0)})
	}
}

// returning returns a puzzle that the pupil got wrong, if the state asks for one that suits them and any is due.
func (t *step) returning(ctx context.Context) (State, bool) {
	asked, family := t.view.Puzzle, t.view.Game().Family()
	if !asked.Draw || asked.Series != Adaptive {
		return State{}, false
	}
	if _, due := t.Pupil.Due(family, asked.Lesson, t.Today); !due && asked.Lesson == "" {
		t.searchLostGame(ctx, family)
	}
	r, due := t.Pupil.Due(family, asked.Lesson, t.Today)
	if !due {
		return State{}, false
	}
	s, err := ParseLink(r.Link)
	if err == nil {
		_, err = t.Adviser.pose(ctx, s.History)
	}
	if err != nil && ctx.Err() == nil { // a file may claim anything, and it must not bar every puzzle
		t.record(progress.Deed{Kind: progress.Searched, Game: t.view.Game().Name(), Link: r.Link})
	}
	return s, err == nil && s.Puzzle.Set
}

// searchLostGame makes a puzzle of the pupil's most useful mistake in one game, if any has a simple idea.
func (t *step) searchLostGame(ctx context.Context, family string) {
	at := slices.IndexFunc(t.Pupil.Lost, func(r progress.Return) bool { return r.Family == family })
	if at < 0 {
		return
	}
	searched := progress.Deed{Kind: progress.Searched, Game: t.view.Game().Name(), Link: t.Pupil.Lost[at].Link}
	var review Reviewing
	lost, err := ParseLink(searched.Link)
	if err == nil {
		if review, err = t.Adviser.Review(ctx, lost.History, nil); err != nil {
			return
		}
	}
	t.record(searched)
	for _, i := range review.Moves.Moments() {
		if move := review.Moves[i]; move.Player != lost.User || !move.Mistake() || move.Reason() == "" {
			continue
		}
		if z, err := t.Adviser.pose(ctx, lost.History.Prefix(i)); err == nil && z.Idea != "" && z.Idea != coach.Holds {
			s := Posing(z.Record)
			s.Puzzle.Idea, s.Puzzle.Limit = z.Idea, 1
			t.record(s.puzzleDeed(progress.Erred))
			return
		}
	}
}
