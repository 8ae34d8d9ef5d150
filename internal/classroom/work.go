package classroom

import (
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

var kindsOfWork = map[progress.Kind]WorkKind{
	progress.Learnt: Learnt,
	progress.Solved: Solved,
	progress.Missed: Missed,
	progress.Beat:   Beat,
}

// RecordDeeds records the deeds of a card's pupil, which a device numbers from first, and returns all their
// progress.
func (h *Hall) RecordDeeds(card, device string, first int, deeds []progress.Deed) (*progress.Progress, error) {
	var p *progress.Progress
	err := h.transactAlone(func(t *transaction) error {
		pupil, err := t.club().SignIn(card)
		if err != nil {
			return err
		}
		diary, err := t.store.Diary(pupil.ID)
		if err != nil {
			return err
		}
		p, err = diary.progress()
		if err != nil {
			return err
		}
		news := diary.takeNews(idFor(device), first, deeds)
		for _, deed := range news {
			t.noteDeed(pupil, p, deed)
		}
		diary.Pupil, diary.File = pupil.ID, p.String()
		if len(diary.File) > progress.MaxSize {
			return progress.ErrTooLarge
		}
		if len(news) > 0 {
			t.change.Diaries = []Diary{diary}
		}
		p.Name = pupil.Name // only now, since a diary is stored with no name
		return nil
	})
	return p, err
}

// takeNews returns those of a device's deeds that have not come before, and counts them as heard.
func (d *Diary) takeNews(device string, first int, deeds []progress.Deed) []progress.Deed {
	const mostDevices = 200
	repeated := min(max(d.Heard[device]-first, 0), len(deeds))
	if d.Heard == nil || len(d.Heard) > mostDevices {
		d.Heard = map[string]int{}
	}
	d.Heard[device] = max(d.Heard[device], first+len(deeds))
	return deeds[repeated:]
}

// believedDay is the day of a deed if that is in the last two months, or else today. A tablet's date may be
// anything.
func believedDay(claimed progress.Day, now time.Time) progress.Day {
	day, err := time.Parse(time.DateOnly, string(claimed))
	if err != nil || day.After(now) || day.Before(now.AddDate(0, -2, 0)) {
		return DayOf(now)
	}
	return claimed
}

func (t *transaction) noteDeed(pupil Pupil, p *progress.Progress, deed progress.Deed) {
	deed.Day = believedDay(deed.Day, t.now())
	handedIn := p.Record(deed)
	kind, counts := kindsOfWork[deed.Kind]
	solvedWithHelp := kind == Solved && deed.Helped
	if counts && !solvedWithHelp {
		lesson, _ := course.Find(deed.Lesson) // a deed need not be about a lesson
		work := Work{Pupil: pupil.ID, Key: rand.Text(), Day: deed.Day, Kind: kind, Theme: lesson.ID}
		t.change.Work = append(t.change.Work, work)
	}
	for _, result := range handedIn {
		t.change.Work = append(t.change.Work, WorkOf(pupil.ID, result, deed.Day))
	}
}

// WorkOf is the line for a homework's result, as its pupil tells it. Its link leaves their name out.
func WorkOf(pupil string, r homework.Result, day progress.Day) Work {
	r.Name = ""
	return Work{
		Pupil: pupil, Key: r.ID(), Day: day, Kind: HandedIn,
		Title: r.Title, Link: r.Link(), Tasks: len(r.Tasks), Done: r.Work.Finished(r.Homework),
	}
}

// HandIn adds homework to its pupils' records. Of two results for one homework, the one with more done stays.
func (h *Hall) HandIn(results []Work) error {
	return h.transactAlone(func(t *transaction) error {
		for _, result := range results {
			if _, _, err := t.club().Pupil(result.Pupil); err != nil {
				return err
			}
			stored, err := t.store.Work(result.Pupil)
			if err != nil {
				return err
			}
			if !slices.ContainsFunc(slices.Concat(stored, t.change.Work), result.addsNothingTo) {
				t.change.Work = append(t.change.Work, result)
			}
		}
		return nil
	})
}

// addsNothingTo reports whether an earlier result of the same homework is better, or is this very one.
func (w Work) addsNothingTo(earlier Work) bool {
	if earlier.Pupil != w.Pupil || earlier.Key != w.Key {
		return false
	}
	return earlier.Done > w.Done || earlier.Done == w.Done && earlier.Link == w.Link
}

// NoteReview adds a finished game's mistakes to its pupils' records: for each pupil, the first of each kind.
func (h *Hall) NoteReview(id string, review coach.Review) error {
	return h.editRoomAlone(id, func(t *transaction, r *Room) error {
		r.Reviewed = true
		noted := map[string]bool{}
		for _, i := range review.Moments() {
			move := review[i]
			pupil := r.Seats[move.Player.Index()].Pupil
			// A mistake that no lesson is about is a deep one, and no sign of an idea that is missing.
			lesson, _ := course.Teaching(r.Position.Game(), move.Reason())
			if !move.Mistake() || pupil == "" || lesson.ID == "" {
				continue
			}
			kind := Erred
			if move.Before == game.Win && r.Outcome().Winner != move.Player {
				kind = Threw
			}
			key := fmt.Sprint(r.ID, pupil, kind)
			if !noted[key] {
				noted[key] = true
				work := Work{Pupil: pupil, Key: key, Day: DayOf(r.Updated), Kind: kind, Theme: lesson.ID}
				t.change.Work = append(t.change.Work, work)
			}
		}
		return nil
	})
}
