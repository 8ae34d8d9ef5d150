package club

import (
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
)

// TermReport is what each pupil of a class did between two days. HomeworkSet counts what was set in them.
type TermReport struct {
	Class       string      `json:"class"`
	HomeworkSet int         `json:"homeworkSet"`
	Pupils      []TermPupil `json:"pupils"`
}

// TermPupil is one line of a report. Improved names the ideas that they got better at.
type TermPupil struct {
	Name     string   `json:"name"`
	Meetings int      `json:"meetings"`
	Lessons  int      `json:"lessons"`
	Solved   int      `json:"solved"`
	Tried    int      `json:"tried"`
	Homework int      `json:"homework"`
	Won      int      `json:"won"`
	Drawn    int      `json:"drawn"`
	Lost     int      `json:"lost"`
	Improved []string `json:"improved"`
}

func (t teacher) termReport(request GamesRequest) (TermReport, error) {
	if _, err := t.queryOf(request); err != nil {
		return TermReport{}, err
	}
	class, reports, err := t.reportsOf(request.Class)
	if err != nil {
		return TermReport{}, err
	}
	period := classroom.Period{From: progress.Day(request.From), To: progress.Day(request.To)}
	report := TermReport{Class: class.Name, Pupils: []TermPupil{}}
	for _, set := range class.Homework {
		if period.Has(set.Day) {
			report.HomeworkSet++
		}
	}
	for i, member := range class.Pupils {
		report.Pupils = append(report.Pupils, t.termOf(member.Name, reports[i].Term(period)))
	}
	return report, nil
}

func (t teacher) termOf(name string, term classroom.Term) TermPupil {
	solved := term.Work[classroom.Solved]
	line := TermPupil{
		Name: name, Meetings: term.Meetings, Lessons: term.Lessons, Homework: term.Homework,
		Solved: solved, Tried: solved + term.Work[classroom.Missed],
		Won: term.Won, Drawn: term.Drawn, Lost: term.Lost, Improved: []string{},
	}
	for _, gain := range term.Improved {
		idea := t.namedLesson(gain.Lesson).Name
		words := t.Say.Text("club.gain", "idea", idea, "before", gain.Before, "after", gain.After, "tries", gain.Half)
		line.Improved = append(line.Improved, words)
	}
	return line
}

func (t teacher) downloadReport(request GamesRequest) (api.File, error) {
	report, err := t.termReport(request)
	if err != nil {
		return api.File{}, err
	}
	rows := [][]any{headingsIn(t.Say.Text("results.term_columns"))}
	for _, p := range report.Pupils {
		rows = append(rows, []any{
			p.Name, p.Meetings, p.Lessons, p.Solved, p.Tried, p.Homework, report.HomeworkSet,
			p.Won, p.Drawn, p.Lost, strings.Join(p.Improved, "; "),
		})
	}
	return workbookOf(xlsx.Table{Name: t.Say.Text("club.report"), Rows: rows}), nil
}
