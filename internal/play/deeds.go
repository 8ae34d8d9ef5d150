package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
)

// This file tells a pupil's progress what they do, and brings back what they got wrong.

// record tells of a deed in the game on the board.
func (t *step) record(d progress.Deed) {
	d.Day = t.Today
	d.Game = t.Game().Name()
	t.Pupil.Record(d)
	t.Deeds = append(t.Deeds, d)
}

// deed is one about the puzzle.
func (p Puzzle) deed(kind progress.Kind) progress.Deed {
	teaching, _ := course.Teaching(p.Posed.Game(), p.Posed.Idea)
	return progress.Deed{
		Kind:        kind,
		Lesson:      cmp.Or(p.Series.Theme.ID, teaching.ID),
		Link:        LinkToPuzzle("puzzle", p.Posed),
		Fingerprint: p.Posed.Fingerprint(),
		Helped:      !p.isFirstTry(),
		Returned:    p.Returned && kind == progress.Met,
	}
}

// taskDeed is one about the state's task. Its kind depends on whether that is a puzzle or a step of a lesson.
func (s State) taskDeed(inPuzzle, inLesson progress.Kind) progress.Deed {
	if l, learning := s.Mode.(Lesson); learning {
		return progress.Deed{Kind: inLesson, Lesson: l.Of.ID, Step: l.Step, Helped: !l.isFirstTry()}
	}
	return s.Mode.(Puzzle).deed(inPuzzle)
}

// recallTries tells a puzzle of the pupil's earlier tries, which a link that is opened afresh does not have.
func (t *step) recallTries() {
	if puzzle, is := t.Mode.(Puzzle); is {
		puzzle.Helped = puzzle.Helped || slices.Contains(t.Pupil.Helped, puzzle.Posed.Fingerprint())
		puzzle.Repeated = puzzle.Repeated || slices.Contains(t.Pupil.Solved, puzzle.Posed.Fingerprint())
		t.Mode = puzzle
	}
}

// noteHelp marks a game as helped, or ends the first try at a task.
func (t *step) noteHelp() {
	t.State = t.withHelpNoted()
	if t.solving() && t.Task().isFirstTry() {
		t.record(t.taskDeed(progress.Missed, progress.Stumbled))
		t.State = t.changeTask(func(task *Task) { task.Helped = true })
	}
}

// noteEnding records what the move that was just made has finished, if anything.
func (t *step) noteEnding() {
	if t.Solved() {
		t.noteSolved()
	} else if t.inMatch() && !t.Analysing() {
		t.noteResult()
	}
}

func (t *step) noteSolved() {
	deed := t.taskDeed(progress.Solved, progress.Learnt)
	if t.History.Complete() {
		deed.Start = homework.Pack(t.Posed().Record, 0)
		deed.Moves = homework.Pack(t.History, t.Mode.givenMoves())
	}
	t.record(deed)
	t.State = t.changeTask(func(task *Task) { task.Repeated = true })
}

// noteResult records a loss to a level, or a win over one that had no help.
func (t *step) noteResult() {
	winner := t.Position().Outcome().Winner
	if winner == game.Nobody || !slices.Contains(engine.Levels, t.Computer) {
		return
	}
	if winner != t.User {
		link := New(t.History).Against(t.Computer, t.User).Link()
		t.record(progress.Deed{Kind: progress.Lost, Link: link})
	} else if t.Beaten() {
		moves := homework.Pack(t.History, 0)
		t.record(progress.Deed{Kind: progress.Beat, Level: t.Computer, Side: t.User, Moves: moves})
	}
}

// duePuzzle returns a puzzle that the pupil got wrong, if the series is one that suits them and any is due.
func (t *step) duePuzzle(ctx context.Context, series Series) (posed coach.Puzzle, found bool) {
	if series.Grade != Adaptive {
		return posed, false
	}
	family, theme := t.Game().Family(), series.Theme.ID
	missed, due := t.Pupil.Due(family, theme, t.Today)
	if !due && theme == "" {
		t.searchLostGame(ctx, family)
		missed, due = t.Pupil.Due(family, theme, t.Today)
	}
	if !due {
		return posed, false
	}
	if s, err := ParseLink(missed.Link); err == nil && In[Puzzle](s) {
		posed, err = t.pose(ctx, s.Posed())
		if !hasNoPuzzle(err) { // after any other failure, such as a busy server, it comes back another time
			return posed, err == nil
		}
	}
	// A file may claim anything, and it must not bar every puzzle.
	t.record(progress.Deed{Kind: progress.Searched, Link: missed.Link})
	return posed, false
}

// hasNoPuzzle reports whether an error says that no puzzle can be made of a position.
func hasNoPuzzle(err error) bool {
	return errors.Is(err, game.ErrOver) || errors.Is(err, coach.ErrLost) || errors.Is(err, coach.ErrTooHard)
}

// searchLostGame makes a puzzle of the pupil's most useful mistake in one game, if any has a simple idea.
func (t *step) searchLostGame(ctx context.Context, family string) {
	at := slices.IndexFunc(t.Pupil.Lost, func(r progress.Return) bool { return r.Family == family })
	if at < 0 {
		return
	}
	searched := progress.Deed{Kind: progress.Searched, Link: t.Pupil.Lost[at].Link}
	lost, err := ParseLink(searched.Link)
	if err != nil {
		t.record(searched)
		return
	}
	review, err := t.Adviser.Review(ctx, lost.History, nil)
	if err != nil {
		return // it is searched another time
	}
	t.record(searched)
	for _, i := range review.Moves.Moments() {
		move := review.Moves[i]
		if move.Player != lost.User || !move.Mistake() || move.Reason() == "" {
			continue
		}
		posed, err := t.pose(ctx, coach.Puzzle{Record: lost.History.Prefix(i), Limit: 1})
		if err == nil && posed.Idea != "" && posed.Idea != coach.Holds {
			t.record(Puzzle{Task: Task{Posed: posed}}.deed(progress.Erred))
			return
		}
	}
}
