package grading

import (
	"archive/zip"
	"io"
	"os"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/moodle"
	"tabuleiro/internal/runner/download"
)

const (
	errOtherWorksheet fault.Code = "marking.other_worksheet"
	errLongWorksheet  fault.Code = "marking.long_worksheet"
	errNoRubric       fault.Code = "marking.no_rubric"
)

const (
	largestWorksheet = 64 << 20
	feedbackPage     = "feedback.html"
)

func (m *marking) readWorksheet() error {
	if m.Worksheet == "" {
		return nil
	}
	data, err := disk.ReadStart(m.Worksheet, largestWorksheet+1)
	if err != nil {
		return errInFile.At(m.Worksheet, err)
	}
	if len(data) > largestWorksheet {
		return errInFile.At(m.Worksheet, errLongWorksheet.With("mebibytes", largestWorksheet>>20))
	}
	m.worksheet, err = moodle.ReadWorksheet(data)
	return errInFile.At(m.Worksheet, err)
}

// recallWorksheet takes the one that the folder was last given, if the command names none.
func (m *marking) recallWorksheet() error {
	if m.Worksheet != "" || !m.folder.Has(givenWorksheetFile) {
		return nil
	}
	m.Worksheet = m.folder.File(givenWorksheetFile)
	m.Tell("marking.kept_worksheet", "path", fault.Escape(m.Worksheet))
	return m.readWorksheet()
}

// participantsOf returns nil for a work that did not come from Moodle.
func participantsOf(work download.Work) []moodle.Participant {
	var participants []moodle.Participant
	for _, member := range work.Members {
		if work.Platform == download.Moodle && member.ID != "" {
			participants = append(participants, moodle.Participant{Name: member.Listed(), ID: member.ID})
		}
	}
	return participants
}

// matchWorksheet finds each group's rows, and names whoever will get no grade through it.
func (m *marking) matchWorksheet() error {
	if m.worksheet == nil {
		return nil
	}
	if len(m.assignment.Rubric) == 0 {
		return errInFile.At(m.Worksheet, errNoRubric)
	}
	match := m.worksheet.Match(lists.Map(m.groups, func(g *group) moodle.Submission {
		return moodle.Submission{Name: g.Name, Participants: g.participants}
	}))
	if len(match.Rows) == 0 && len(match.Contested) == 0 {
		return errInFile.At(m.Worksheet, errOtherWorksheet)
	}
	var absent []string
	for _, g := range m.groups {
		g.worksheetRows = match.Rows[g.Name]
		g.Late = g.Late || m.worksheet.IsLate(g.worksheetRows)
		if g.worksheetRows == nil {
			absent = append(absent, g.Name)
		}
		if g.participants == nil {
			g.participants = m.worksheet.Participants(g.worksheetRows)
		}
	}
	if absent != nil {
		m.Tell("marking.not_in_worksheet", "names", m.Say.List(absent))
	}
	if match.Contested != nil {
		m.Tell("marking.contested", "names", fault.Escape(m.Say.List(match.Contested)))
	}
	return nil
}

func (m *marking) writeWorksheet(out io.Writer) error {
	shares := map[int]float64{}
	for _, g := range m.groups {
		total := g.Grade.Total()
		if total == nil {
			continue
		}
		for _, row := range g.worksheetRows {
			shares[row] = *total / m.assignment.Rubric.Total()
		}
	}
	_, err := out.Write(m.worksheet.Fill(shares))
	return err
}

// writeFeedback zips the drafted pages, each under the names by which Moodle gives it to the members.
func (m *marking) writeFeedback(out io.Writer) error {
	archive := zip.NewWriter(out)
	fixed := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // so that the same pages give the same bytes
	for _, g := range m.groups {
		page, err := os.ReadFile(m.folder.File(draftFolder, pageOf(g)))
		if err != nil {
			return err
		}
		for _, name := range g.feedbackNames() {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixed})
			if err != nil {
				return err
			}
			if _, err := entry.Write(page); err != nil {
				return err
			}
		}
	}
	return archive.Close()
}

func (g *group) feedbackNames() []string {
	if g.participants == nil {
		return []string{g.Name + ".html"}
	}
	return lists.Map(g.participants, func(p moodle.Participant) string { return p.FeedbackName(feedbackPage) })
}
