package club

import (
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
)

// TermReport is what each pupil of a class did between two days. HomeworkSet counts what was set in them.
type TermReport struct {
	Class       string       `json:"class"`
	From        progress.Day `json:"from"`
	To          progress.Day `json:"to"`
	HomeworkSet int          `json:"homeworkSet"`
	Pupils      []TermPupil  `json:"pupils"`
}

// TermPupil is one line of a report. Improved names the ideas that they got better at.
type TermPupil struct {
	Name string `json:"name"`
	classroom.Term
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
	lineOf := func(r classroom.Report) TermPupil {
		return TermPupil{r.Pupil.Name, r.Term(request.Period), lists.Map(r.Gains(request.Period), t.describeGain)}
	}
	set := lists.Count(class.Homework, func(work classroom.Assignment) bool { return request.Has(work.Day) })
	return TermReport{
		Class: class.Name, From: request.From, To: request.To, HomeworkSet: set, Pupils: lists.Map(reports, lineOf),
	}, nil
}

func (t teacher) describeGain(gain classroom.Gain) string {
	idea := t.namedLesson(gain.Lesson).Name
	return t.Say.Text("club.gain", "idea", idea, "before", gain.Before, "after", gain.After, "tries", gain.Half)
}

func (t teacher) downloadReport(request GamesRequest) (api.File, error) {
	report, err := t.termReport(request)
	if err != nil {
		return api.File{}, err
	}
	sheet := t.sheetOf("club.report", "results.term_columns")
	for _, p := range report.Pupils {
		sheet.Rows = append(sheet.Rows, []any{
			p.Name, p.Meetings, p.Lessons, p.Solved, p.Tried, p.Homework, report.HomeworkSet,
			p.Won, p.Drawn, p.Lost, strings.Join(p.Improved, "; "),
		})
	}
	return workbookOf(sheet), nil
}
