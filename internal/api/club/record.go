package club

import (
	"cmp"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

// PupilRecord is all that the teacher sees of one pupil. Its lists have the latest first.
type PupilRecord struct {
	Name     string           `json:"name"`
	Class    Named            `json:"class"`
	Weeks    []classroom.Week `json:"weeks"`
	Needs    []Named          `json:"needs"`
	Paths    []api.Path       `json:"paths"`
	Homework []Entry          `json:"homework"`
	Games    []Entry          `json:"games"`
}

// Entry is one line of a list: a game, a homework or a tournament.
type Entry struct {
	Day    progress.Day `json:"day"`
	Title  string       `json:"title"`
	Detail string       `json:"detail"`
	Link   string       `json:"link"`
	// Key is that of a homework's result, by which it is moved to another pupil.
	Key string `json:"key"`
}

func (t teacher) pupilRecord(request ByID) (PupilRecord, error) {
	class, member, err := t.Club().Pupil(request.ID)
	if err != nil {
		return PupilRecord{}, err
	}
	report, err := t.Report(*member)
	if err != nil {
		return PupilRecord{}, err
	}
	slices.Reverse(report.Games)
	results := lists.Keep(report.Work, func(work classroom.Work) bool { return work.Kind == classroom.HandedIn })
	slices.Reverse(results)
	gameEntry := func(r classroom.Room) Entry { return t.gameEntry(r, r.SideOf(member.ID)) }
	return PupilRecord{
		Name: member.Name, Class: Named{ID: class.ID, Name: class.Name}, Paths: t.Paths(report.Progress),
		Weeks: report.Weeks(), Needs: lists.Map(report.Needs(), t.namedLesson),
		Homework: lists.Map(results, t.homeworkEntry), Games: lists.Map(report.Games, gameEntry),
	}, nil
}

func (t teacher) homeworkEntry(work classroom.Work) Entry {
	entry := Entry{
		Day:    work.Day,
		Title:  cmp.Or(work.Title, t.Say.Text("homework.heading")),
		Detail: t.Say.Text("course.part_done", "done", work.Done, "parts", work.Tasks),
		Link:   work.Link,
		Key:    work.Key,
	}
	if work.False > 0 {
		entry.Detail += " · " + t.Say.Text("mark.false")
	}
	return entry
}

func (t teacher) gameEntry(r classroom.Room, side game.Player) Entry {
	opponent := t.nameAt(r.Seats[side.Opponent().Index()])
	entry := Entry{
		Day:    classroom.DayOf(r.Updated),
		Title:  t.Say.Text("club.against", "game", t.familyTitle(r.Position.Game()), "name", opponent),
		Detail: t.ending(r),
		Link:   "#/room?past=1&id=" + r.ID,
	}
	if r.Outcome().Over {
		entry.Detail = t.Say.Text("value."+r.Outcome().For(side).String()) + " · " + entry.Detail
	}
	return entry
}
