package grading

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/report"
	"tabuleiro/internal/i18n"
)

const errWrongRows fault.Code = "marking.wrong_rows"

// memory is the file decided.json, which has what decisions.csv has no place for.
type memory struct {
	Ledger decisions.Ledger `json:"decided"`
	// Asked has the version of the work that each group was last asked about, also for groups that have left.
	Asked map[string]string `json:"asked"`
}

// decided is the lecturer's file as it is now.
type decided struct {
	// saved is the file as it was read, which is nil if there was none.
	saved []byte
	file  *decisions.File
	rows  []decisions.Decision
	memory
}

// readDecisions reads the file anew each time, since the lecturer may fill it in while a run is under way.
func (m *marking) readDecisions() (*decided, error) {
	d := &decided{}
	var err error
	d.memory, err = m.folder.readMemory()
	if err != nil {
		return nil, err
	}
	d.saved, err = m.folder.readFile(decisionsFile)
	if err != nil {
		return nil, err
	}
	d.file, err = m.parseDecisions(d.saved)
	if err != nil {
		return nil, err
	}
	marked := m.markedVersions()
	var wrong []error
	d.rows, wrong = d.file.Decisions(m.assignment, slices.Sorted(maps.Keys(marked)))
	d.Ledger.Note(d.rows, marked, byName(m.groups, (*group).version))
	wrong = append(wrong, decisions.Conflicts(d.rows)...)
	if len(wrong) > 0 {
		m.tellOfRows(wrong) // all of them, so that they can be mended at once
		return nil, errWrongRows.With("path", m.folder.shown(decisionsFile), "count", len(wrong))
	}
	return d, m.folder.writeJSON(memoryFile, d.memory)
}

func (f *folder) readMemory() (memory, error) {
	remembered := memory{Ledger: decisions.Ledger{}, Asked: map[string]string{}}
	data, err := f.readFile(memoryFile)
	if err != nil || data == nil {
		return remembered, err
	}
	err = json.Unmarshal(data, &remembered)
	if err != nil || remembered.Ledger == nil || remembered.Asked == nil {
		return remembered, f.Refuse(versioned.ErrDamaged.With("file", memoryFile))
	}
	return remembered, nil
}

func (m *marking) parseDecisions(data []byte) (*decisions.File, error) {
	if len(bytes.TrimSpace(text.Unmark(data))) == 0 {
		separator := ";" // the one at which Excel splits a file that is opened with a double click
		if m.Say.Language() == i18n.English {
			separator = ","
		}
		data = decisions.Blank(separator)
	}
	file, err := decisions.Parse(data)
	return file, errInFile.At(m.folder.File(decisionsFile), err)
}

// tellOfRows points out some rows of the lecturer's file.
func (m *marking) tellOfRows(causes []error) {
	for _, cause := range causes {
		m.Tell(string(errInFile), "path", m.folder.shown(decisionsFile), "cause", cause)
	}
}

// ask adds a row to the lecturer's file for whatever waits for them.
func (m *marking) ask(d *decided, marks *report.Marks) error {
	var questions []decisions.Question
	for _, g := range m.groups {
		if !g.Waits() {
			continue
		}
		evidence, err := m.evidenceOf(g)
		if err != nil {
			return err
		}
		for _, q := range marks.Questions(&g.Group, evidence) {
			q.IsOfNewWork = d.Asked[g.Name] != g.work.Hash
			questions = append(questions, q)
		}
	}
	now, err := m.folder.readFile(decisionsFile)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, d.saved) {
		return nil // the lecturer has just saved it, so the next run asks
	}
	if err := m.folder.Publish(decisionsFile, d.file.Ask(questions, d.rows)); err != nil {
		return err
	}
	maps.Copy(d.Asked, m.hashes())
	return m.folder.writeJSON(memoryFile, d.memory)
}
