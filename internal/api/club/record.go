package club

import (
	"cmp"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
)

// PupilRecord is all that the teacher sees of one pupil. Its lists have the latest first.
type PupilRecord struct {
	Name     string          `json:"name"`
	Class    Named           `json:"class"`
	Weeks    []Week          `json:"weeks"`
	Needs    []Named         `json:"needs"`
	Paths    []api.Path      `json:"paths"`
	Homework []HomeworkEntry `json:"homework"`
	Games    []Entry         `json:"games"`
}

// Week is what a pupil did from a Monday. Thrown counts the games in which they threw a win away.
type Week struct {
	Monday   string `json:"monday"`
	Won      int    `json:"won"`
	Drawn    int    `json:"drawn"`
	Lost     int    `json:"lost"`
	Thrown   int    `json:"thrown"`
	Steps    int    `json:"steps"`
	Solved   int    `json:"solved"`
	Missed   int    `json:"missed"`
	Homework int    `json:"homework"`
}

// Entry is one line of a list: a game, a homework or a tournament.
type Entry struct {
	Day    string `json:"day"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	Link   string `json:"link"`
}

// HomeworkEntry is a result, with the Key by which it is moved.
type HomeworkEntry struct {
	Entry
	Key string `json:"key"`
}

func (t teacher) pupilRecord(request ByID) (PupilRecord, error) {
	class, member, err := t.hall.Club().Pupil(request.ID)
	if err != nil {
		return PupilRecord{}, err
	}
	report, err := t.hall.Report(member.ID)
	if err != nil {
		return PupilRecord{}, err
	}
	record := PupilRecord{
		Name: member.Name, Class: Named{ID: class.ID, Name: class.Name}, Paths: t.Paths(report.Progress),
		Needs: []Named{}, Homework: []HomeworkEntry{}, Games: []Entry{},
	}
	for _, week := range slices.Backward(report.Weeks) {
		record.Weeks = append(record.Weeks, sumOf(week))
	}
	for _, lesson := range report.Needs {
		record.Needs = append(record.Needs, t.namedLesson(lesson))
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

// sumOf adds weeks up, under the Monday of the first.
func sumOf(weeks ...classroom.Week) Week {
	var sum Week
	for _, week := range weeks {
		sum.Monday = cmp.Or(sum.Monday, string(week.Monday))
		sum.Won += week.Won
		sum.Drawn += week.Drawn
		sum.Lost += week.Lost
		sum.Thrown += week.Work[classroom.Threw]
		sum.Steps += week.Work[classroom.Learnt]
		sum.Solved += week.Work[classroom.Solved]
		sum.Missed += week.Work[classroom.Missed]
		sum.Homework += week.Work[classroom.HandedIn]
	}
	return sum
}

func (t teacher) namedLesson(lesson course.Lesson) Named {
	family := t.Say.Text(lesson.Game().Family() + ".title")
	return Named{ID: lesson.ID, Name: family + " · " + t.Say.Phrases(nil, lesson.Title())}
}

func (t teacher) homeworkEntry(work classroom.Work) Entry {
	entry := Entry{
		Day:    string(work.Day),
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
	family := t.Say.Text(r.Position.Game().Family() + ".title")
	opponent := t.nameAt(r.Seats[side.Opponent().Index()])
	entry := Entry{
		Day:    string(classroom.DayOf(r.Updated)),
		Title:  t.Say.Text("club.against", "game", family, "name", opponent),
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
