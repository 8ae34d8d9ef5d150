package web

import (
	"cmp"
	"slices"
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
)

// This file has classes, and their pupils' records.

func (s *server) names(_ *call, request api.ClassRequest) (api.Names, error) {
	class, _ := s.Hall.Club().Class(request.ID)
	listed, err := roster.Parse(request.List)
	if err != nil {
		return api.Names{}, err
	}
	newcomers, err := cmp.Or(class, &classroom.Class{}).Newcomers(listed)
	return api.Names{Names: api.List(newcomers), Known: len(listed) - len(newcomers)}, err
}

func (s *server) enrol(_ *call, request api.ClassRequest) (class api.Named, err error) {
	var listed []string
	if strings.TrimSpace(request.List) != "" {
		if listed, err = roster.Parse(request.List); err != nil {
			return class, err
		}
	}
	class.ID, err = s.Hall.SaveClass(request.ID, request.Key, request.Name, listed)
	return class, err
}

func sumOf(weeks ...classroom.Week) (sum api.Week) {
	for _, w := range weeks {
		sum = api.Week{
			Monday: cmp.Or(sum.Monday, string(w.Monday)), Won: sum.Won + w.Won, Drawn: sum.Drawn + w.Drawn, Lost: sum.Lost + w.Lost,
			Thrown: sum.Thrown + w.Work[classroom.Threw], Steps: sum.Steps + w.Work[classroom.Learnt], Homework: sum.Homework + w.Work[classroom.HandedIn],
			Solved: sum.Solved + w.Work[classroom.Solved], Missed: sum.Missed + w.Work[classroom.Missed],
		}
	}
	return sum
}

func (c *call) named(lesson course.Lesson) api.Named {
	return api.Named{ID: lesson.ID, Name: c.say.Text(lesson.Game().Family()+".title") + " · " + c.say.Phrases(nil, lesson.Title())}
}

func (s *server) class(c *call, request api.ClassRequest) (api.Class, error) {
	const recentWeeks = 4
	class, err := s.Hall.Club().Class(request.ID)
	if err != nil {
		return api.Class{}, err
	}
	view := api.Class{Name: class.Name, Pupils: []api.ClassPupil{}, Needs: []api.Need{}}
	for _, pupil := range class.Pupils {
		report, err := s.Hall.Report(pupil.ID)
		if err != nil {
			return view, err
		}
		recent := sumOf(report.Weeks[max(len(report.Weeks)-recentWeeks, 0):]...)
		view.Pupils = append(view.Pupils, api.ClassPupil{ID: pupil.ID, Name: pupil.Name, Card: pupil.Card, Lessons: report.Progress.LessonsDone(), Recent: recent})
		for _, lesson := range report.Needs {
			at := slices.IndexFunc(view.Needs, func(need api.Need) bool { return need.Lesson.ID == lesson.ID })
			if at < 0 {
				at, view.Needs = len(view.Needs), append(view.Needs, api.Need{Lesson: c.named(lesson)})
			}
			view.Needs[at].Pupils = append(view.Needs[at].Pupils, api.Named{ID: pupil.ID, Name: pupil.Name})
		}
	}
	slices.SortStableFunc(view.Needs, func(a, b api.Need) int { return len(b.Pupils) - len(a.Pupils) })
	return view, nil
}

func (s *server) record(c *call, request api.Named) (api.PupilRecord, error) {
	class, pupil, err := s.Hall.Club().Pupil(request.ID)
	if err != nil {
		return api.PupilRecord{}, err
	}
	report, err := s.Hall.Report(pupil.ID)
	if err != nil {
		return api.PupilRecord{}, err
	}
	record := api.PupilRecord{
		Name: pupil.Name, Class: api.Named{ID: class.ID, Name: class.Name}, Tracks: s.caller(c).Tracks(report.Progress),
		Needs: []api.Named{}, Homework: []api.Entry{}, Games: []api.Entry{},
	}
	for _, week := range slices.Backward(report.Weeks) {
		record.Weeks = append(record.Weeks, sumOf(week))
	}
	for _, lesson := range report.Needs {
		record.Needs = append(record.Needs, c.named(lesson))
	}
	for _, w := range slices.Backward(report.Work) {
		if w.Kind == classroom.HandedIn {
			record.Homework = append(record.Homework, c.homeworkEntry(w))
		}
	}
	for _, r := range slices.Backward(report.Games) {
		record.Games = append(record.Games, c.gameEntry(r, r.SideOf(pupil.ID)))
	}
	return record, nil
}

func (c *call) homeworkEntry(w classroom.Work) api.Entry {
	detail := c.say.Text("course.part_done", "done", w.Done, "parts", w.Tasks)
	if w.False > 0 {
		detail += " · " + c.say.Text("mark.false")
	}
	return api.Entry{Day: string(w.Day), Title: cmp.Or(w.Title, c.say.Text("homework.heading")), Detail: detail, Link: w.Link}
}

func (c *call) gameEntry(r classroom.Room, side game.Player) api.Entry {
	opponent := cmp.Or(r.Seats[side.Opponent().Index()].Nickname, c.say.Text("pupil.unnamed"))
	entry := api.Entry{
		Day: string(classroom.DayOf(r.Updated)), Detail: ending(c.say, r), Link: "#/room?past=1&id=" + r.ID,
		Title: c.say.Text("club.against", "game", c.say.Text(r.Position.Game().Family()+".title"), "name", opponent),
	}
	if r.Outcome().Over {
		entry.Detail = c.say.Text("value."+r.Outcome().For(side).String()) + " · " + entry.Detail
	}
	return entry
}
