package grading

import (
	"io"
	"path/filepath"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/report"
)

// publishBeforeTournament writes the results that are known when the checks end.
func (m *marking) publishBeforeTournament() error {
	if _, err := m.publish(nil); err != nil {
		return err
	}
	if err := m.folder.noteInterim(); err != nil {
		return err
	}
	m.Tell("marking.so_far", "sheet", m.folder.shown(workbookFile), "decisions", m.folder.shown(decisionsFile))
	return nil
}

// conclude writes the results, and tells of them. The tournament is nil if it is not over.
func (m *marking) conclude(final *report.Tournament) error {
	marks, err := m.publish(final)
	if err != nil {
		return err
	}
	if err := marks.PrintGrades(m.Out); err != nil {
		return err
	}
	for _, names := range marks.Copies() {
		m.Tell("marking.same", "names", m.Say.List(names))
	}
	m.tellOfRows(marks.Doubts)
	if waiting := marks.Waiting(); waiting > 0 {
		m.Tell("marking.waiting", "count", waiting, "path", m.folder.shown(decisionsFile))
	}
	if final == nil && m.assignment.Rubric.Uses(assignment.ByTournament) {
		m.Tell("marking.no_tournament")
	}
	m.Tell("marking.written", "sheet", m.folder.shown(workbookFile), "report", m.folder.shown(reportFile))
	return nil
}

func (m *marking) publish(final *report.Tournament) (*report.Marks, error) {
	decided, err := m.readDecisions()
	if err != nil {
		return nil, err
	}
	marks := &report.Marks{
		Game:       m.Game,
		Assignment: m.assignment,
		Groups:     lists.Map(m.groups, func(g *group) *report.Group { return &g.Group }),
		Tournament: final,
		Sandboxed:  m.sandboxed,
		Anonymous:  m.folder.Anonymous,
		Seed:       m.folder.Seed,
		Say:        m.Say,
	}
	marks.Score(decided.rows)
	if err := m.ask(decided, marks); err != nil {
		return nil, err
	}
	return marks, m.folder.setResults(m.resultsOf(marks))
}

func pageOf(g *group) string { return filepath.Join(groupsFolder, g.Name+".html") }

// resultsOf has the groups' pages first, since the feedback is made of them.
func (m *marking) resultsOf(marks *report.Marks) (results []result) {
	add := func(name string, write func(io.Writer) error) { results = append(results, result{name, write}) }
	pages := marks.Pages()
	for _, g := range m.groups {
		add(pageOf(g), func(out io.Writer) error {
			evidence, err := m.evidenceOf(g)
			if err != nil {
				return err
			}
			return pages.WriteGroup(out, &g.Group, evidence)
		})
	}
	if marks.HasStandings() {
		add(sharedFile, pages.WriteShared)
	}
	add(reportFile, pages.WriteLecturer)
	add(feedbackFile, m.writeFeedback)
	add(sheetFile, marks.WriteCSV)
	add(workbookFile, marks.WriteWorkbook)
	if m.worksheet != nil {
		add(worksheetFile, m.writeWorksheet)
	}
	return results
}
