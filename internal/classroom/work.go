package classroom

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

// This file takes in what pupils do.

// WorkKind is what a piece of work was.
type WorkKind string

// The kinds of work. A mistake in a game either Threw a win away, or Erred from a draw.
const (
	Learnt   WorkKind = "learnt"
	Solved   WorkKind = "solved"
	Missed   WorkKind = "missed"
	Beat     WorkKind = "beat"
	HandedIn WorkKind = "homework"
	Threw    WorkKind = "threw"
	Erred    WorkKind = "erred"
)

// Work is one line of a pupil's record, which replaces any with its Key. It is stored as its JSON.
type Work struct {
	Pupil string       `json:"pupil"`
	Key   string       `json:"key"`
	Day   progress.Day `json:"day"`
	Kind  WorkKind     `json:"kind"`
	// Theme is the ID of a lesson, if any is about it.
	Theme string `json:"theme,omitempty"`
	// Homework has a Title and the Link to its result, and of its Tasks some are Done and some False.
	Title string `json:"title,omitempty"`
	Link  string `json:"link,omitempty"`
	Tasks int    `json:"tasks,omitempty"`
	Done  int    `json:"done,omitempty"`
	False int    `json:"false,omitempty"`
}

// Diary is a pupil's progress from all their devices. It is stored as its JSON.
type Diary struct {
	Pupil string `json:"pupil"`
	File  string `json:"file"`
	// Heard counts the deeds that have come from each device, so that none counts twice.
	Heard map[string]int `json:"heard"`
}

func (d Diary) progress() (*progress.Progress, error) {
	if d.File == "" {
		return progress.New(), nil
	}
	return progress.Parse([]byte(d.File))
}

// DayOf is the date of a time.
func DayOf(at time.Time) progress.Day { return progress.Day(at.Format(time.DateOnly)) }

var kindsOfWork = map[progress.Kind]WorkKind{progress.Learnt: Learnt, progress.Solved: Solved, progress.Missed: Missed, progress.Beat: Beat}

// RecordDeeds records the deeds of a card's pupil, which a device numbers from first, and returns all their progress.
func (h *Hall) RecordDeeds(card, device string, first int, deeds []progress.Deed) (p *progress.Progress, _ error) {
	const mostDevices = 200
	err := h.teach(func(t *transaction) error {
		pupil, err := t.club().SignIn(card)
		if err != nil {
			return err
		}
		diary, err := t.store.Diary(pupil.ID)
		if err != nil {
			return err
		} else if p, err = diary.progress(); err != nil {
			return err
		}
		device = idFor(device)
		news := deeds[min(max(diary.Heard[device]-first, 0), len(deeds)):]
		for _, d := range news {
			t.noteDeed(pupil, p, d)
		}
		if len(diary.Heard) == 0 || len(diary.Heard) > mostDevices {
			diary.Heard = map[string]int{}
		}
		diary.Pupil, diary.File, diary.Heard[device] = pupil.ID, p.String(), max(diary.Heard[device], first+len(deeds))
		if p.Name = pupil.Name; len(diary.File) > progress.MaxSize {
			return progress.ErrTooLarge
		} else if len(news) > 0 {
			t.change.Diaries = []Diary{diary}
		}
		return nil
	})
	return p, err
}

func (t *transaction) noteDeed(pupil Pupil, p *progress.Progress, d progress.Deed) {
	// A tablet's date may be anything.
	if day, err := time.Parse(time.DateOnly, string(d.Day)); err != nil || day.After(t.now()) || day.Before(t.now().AddDate(0, -2, 0)) {
		d.Day = DayOf(t.now())
	}
	handedIn := p.Record(d)
	if kind := kindsOfWork[d.Kind]; kind != "" && (kind != Solved || !d.Helped) {
		lesson, _ := course.Find(d.Lesson)
		t.change.Work = append(t.change.Work, Work{Pupil: pupil.ID, Key: rand.Text(), Day: d.Day, Kind: kind, Theme: lesson.ID})
	}
	for _, result := range handedIn {
		t.change.Work = append(t.change.Work, WorkOf(pupil.ID, result, d.Day))
	}
}

// WorkOf is the line for a homework's result, as its pupil tells it. Its link leaves their name out.
func WorkOf(pupil string, r homework.Result, day progress.Day) Work {
	r.Name = ""
	return Work{Pupil: pupil, Key: r.ID(), Day: day, Kind: HandedIn, Title: r.Title, Link: r.Link(), Tasks: len(r.Tasks), Done: r.Work.Finished(r.Homework)}
}

// HandIn adds homework to its pupils' records. Of two results for one homework, the one with more done stays.
func (h *Hall) HandIn(results []Work) error {
	return h.teach(func(t *transaction) error {
		for _, result := range results {
			_, _, gone := t.club().Pupil(result.Pupil)
			earlier, err := t.store.Work(result.Pupil)
			if err = cmp.Or(gone, err); err != nil {
				return err
			}
			if !slices.ContainsFunc(append(earlier, t.change.Work...), func(w Work) bool {
				return w.Pupil == result.Pupil && w.Key == result.Key && (w.Done > result.Done || w.Link == result.Link && w.Done == result.Done)
			}) {
				t.change.Work = append(t.change.Work, result)
			}
		}
		return nil
	})
}

// NoteReview adds a finished game's mistakes to its pupils' records.
func (h *Hall) NoteReview(id string, review coach.Review) error {
	return h.order(id, func(t *transaction, r *Room) error {
		r.Reviewed = true
		found := map[string]bool{}
		for _, i := range review.Moments() {
			move := review[i]
			lesson, _ := course.Teaching(r.Position.Game(), move.Reason())
			w := Work{Pupil: r.Seats[move.Player.Index()].Pupil, Day: DayOf(r.Updated), Kind: Erred, Theme: lesson.ID}
			if move.Before == game.Win && r.Outcome().Winner != move.Player {
				w.Kind = Threw
			}
			// A game counts once for each, and a deep mistake is no sign of an idea that is missing.
			if w.Key = fmt.Sprint(r.ID, w.Pupil, w.Kind); move.Mistake() && w.Pupil != "" && w.Theme != "" && !found[w.Key] {
				found[w.Key], t.change.Work = true, append(t.change.Work, w)
			}
		}
		return nil
	})
}
