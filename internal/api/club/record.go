package club

import (
	"cmp"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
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
	Homework []HomeworkEntry  `json:"homework"`
	Games    []Entry          `json:"games"`
}

// Entry is one line of a list: a game, a homework or a tournament.
type Entry struct {
	Day    progress.Day `json:"day"`
	Title  string       `json:"title"`
	Detail string       `json:"detail"`
	Link   string       `json:"link"`
}

// HomeworkEntry is a result, with the Key by which it is moved.
type HomeworkEntry struct {
	Entry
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
	record := PupilRecord{
		Name: member.Name, Class: Named{ID: class.ID, Name: class.Name}, Paths: t.Paths(report.Progress),
		Weeks: report.Weeks(), Needs: each(report.Needs(), t.namedLesson),
		Homework: []HomeworkEntry{}, Games: []Entry{},
	}
	for _, work := range slices.Backward(report.Work) {
		if work.Kind == classroom.HandedIn {
			record.Homework = append(record.Homework, HomeworkEntry{t.homeworkEntry(work), work.Key})
		}
	}
	for _, room := range slices.Backward(report.Games) {
		record.Games = append(record.Games, t.gameEntry(room, room.SideOf(member.ID)))
	}
	return record, nil
}

func (t teacher) namedLesson(lesson course.Lesson) Named {
	return Named{ID: lesson.ID, Name: joinTitles(t.familyTitle(lesson.Game()), t.Say.Phrases(nil, lesson.Title()))}
}

func (t teacher) homeworkEntry(work classroom.Work) Entry {
	entry := Entry{
		Day:    work.Day,
		Title:  cmp.Or(work.Title, t.Say.Text("homework.heading")),
		Detail: t.Say.Text("course.part_done", "done", work.Done, "parts", work.Tasks),
		Link:   work.Link,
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

// ending says how a game ended, or that it has not.
func (t teacher) ending(r classroom.Room) string {
	switch {
	case r.Awarded != "":
		return t.Say.Text("results.awarded")
	case r.Resigned != game.Nobody:
		return t.Say.Text("results.resigned")
	case r.Outcome().Over:
		return t.Say.Text("results.on_board")
	}
	return t.Say.Text("results.playing")
}
