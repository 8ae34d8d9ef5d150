package classroom

import (
	"crypto/rand"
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
	Attended WorkKind = "attended"
)

// signedIn is the source of a homework's result that came by itself.
const signedIn = "card"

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
	// Marks has those of each task's parts. It is nil until the result has been replayed.
	Marks [][]homework.Mark `json:"marks,omitzero"`
}

// Diary is a pupil's progress from all their devices. It is stored as its JSON.
type Diary struct {
	Pupil string `json:"pupil"`
	File  string `json:"file"`
	// Heard counts the deeds that have come from each device, so that none counts twice.
	Heard map[string]int `json:"heard"`
}

// diaryOf returns a pupil's, with the progress that it holds.
func (h *Hall) diaryOf(pupil string) (Diary, *progress.Progress, error) {
	diary, err := h.Diary(pupil)
	if err != nil || diary.File == "" {
		return diary, progress.New(), err
	}
	p, err := progress.Parse([]byte(diary.File))
	return diary, p, err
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
		class, pupil, err := t.club().SignIn(card)
		if err != nil {
			return err
		}
		var diary Diary
		diary, p, err = t.diaryOf(pupil.ID)
		if err != nil {
			return err
		}
		news := diary.takeNews(idFor(device), first, deeds)
		for _, link := range class.Waiting() {
			p.Record(progress.Deed{Kind: progress.Opened, Link: link})
		}
		for _, deed := range news {
			t.noteDeed(pupil.ID, p, deed)
		}
		diary.Pupil, diary.File = pupil.ID, class.withoutUnbegun(*p).String()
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

// withoutUnbegun is what a diary keeps. The class's homework is no part of it until it is begun, so it can be
// withdrawn.
func (c Class) withoutUnbegun(p progress.Progress) *progress.Progress {
	p.Homework = slices.DeleteFunc(slices.Clone(p.Homework), func(a progress.Assigned) bool {
		return len(a.Work) == 0 && slices.Contains(c.Waiting(), a.Link)
	})
	return &p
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

func (t *transaction) noteDeed(pupil string, p *progress.Progress, deed progress.Deed) {
	deed.Day = believedDay(deed.Day, t.now())
	repeats := p.Repeats(deed)
	handedIn := p.Record(deed)
	kind, counts := kindsOfWork[deed.Kind]
	solvedWithHelp := kind == Solved && deed.Helped
	if counts && !solvedWithHelp && !repeats {
		lesson, _ := course.Find(deed.Lesson) // a deed need not be about a lesson
		work := Work{Pupil: pupil, Key: rand.Text(), Day: deed.Day, Kind: kind, Theme: lesson.ID}
		t.change.Work = append(t.change.Work, work)
	}
	for _, result := range handedIn {
		t.change.Work = append(t.change.Work, resultLine(pupil, signedIn, result, deed.Day))
	}
}

// NoteReview adds a finished game's mistakes to its pupils' records: for each pupil, the first of each kind.
func (h *Hall) NoteReview(id string, review coach.Review) error {
	return h.transactAlone(func(t *transaction) error {
		r, err := t.room(id)
		if err != nil {
			return err
		}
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
			key := mistakeKey(r.ID, pupil, kind)
			if !noted[key] {
				noted[key] = true
				work := Work{Pupil: pupil, Key: key, Day: DayOf(r.Updated), Kind: kind, Theme: lesson.ID}
				t.change.Work = append(t.change.Work, work)
			}
		}
		return nil
	})
}

func mistakeKey(room, pupil string, kind WorkKind) string { return room + pupil + string(kind) }

// withdrawReview takes a game's mistakes out of the records that they no longer belong in, when the game is corrected
// or removed. It is then reviewed again.
func (t *transaction) withdrawReview(s *staged) {
	before := s.held.Room
	for i, seat := range before.Seats {
		now := s.Seats[i].Pupil
		if now == seat.Pupil && s.Outcome() == before.Outcome() && !s.removed {
			continue
		}
		for _, kind := range []WorkKind{Threw, Erred} {
			line := Work{Pupil: seat.Pupil, Key: mistakeKey(s.ID, seat.Pupil, kind)}
			t.change.RemovedWork = append(t.change.RemovedWork, line)
		}
		s.Reviewed = false
	}
}
