package grading

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/report"
)

// findings are the results of a program's checks. They are kept, so that it is checked once.
type findings struct {
	program.Report
	HasBot bool `json:"has_bot"`
}

// findingsFile is named after all that the findings depend on, so a change in any of it gets the group judged again.
func (m *marking) findingsFile(g *group) string {
	basis := sha256.New()
	fmt.Fprintf(basis, "%q %t", m.assignment.Text, m.sandboxed)
	if g.dialect != nil {
		fmt.Fprintf(basis, " %q", g.dialect.Data)
	}
	return fmt.Sprintf("%s-%.6x.json", g.program.Folder(findingsFolder), basis.Sum(nil))
}

func (g *group) documentationFile() string { return g.program.Folder(findingsFolder) + "-doc.json" }

// recallFindings gives a group the findings that are kept, and reports whether there are any. The transcripts stay
// on disk, so that a large class takes little memory.
func (m *marking) recallFindings(g *group) (bool, error) {
	var found findings
	isKept, err := m.folder.readJSON(m.findingsFile(g), &found)
	if err != nil || !isKept {
		return false, err
	}
	if g.mayLackBot {
		g.HasBot = found.HasBot
	}
	g.Found = found.Outline()
	return true, nil
}

// migrateFindings copies the checks that release 236c1fc kept beside a frozen program, so that its verdicts stand.
func (m *marking) migrateFindings(g *group) error {
	var released struct {
		findings
		Sandboxed bool `json:"sandboxed"`
	}
	isKept, err := m.folder.readJSON(filepath.Join(g.program.Folder(programsFolder), "checks.json"), &released)
	if err != nil || !isKept {
		return err
	}
	isReleased := m.assignment.Text == string(assignment.BuiltInFile(assignment.Released))
	isJudgedAlike := isReleased && released.Sandboxed == m.sandboxed && g.dialect == nil
	if !isJudgedAlike || m.folder.Has(m.findingsFile(g)) {
		return nil
	}
	return m.folder.writeJSON(m.findingsFile(g), released.findings)
}

// evidenceOf reads back what was found of a group.
func (m *marking) evidenceOf(g *group) (report.Evidence, error) {
	var evidence report.Evidence
	if g.Built() {
		if err := m.folder.requireJSON(m.findingsFile(g), &evidence.Program); err != nil {
			return evidence, err
		}
	}
	if g.Documented == nil {
		return evidence, nil
	}
	evidence.Documentation = &doxygen.Report{}
	return evidence, m.folder.requireJSON(g.documentationFile(), evidence.Documentation)
}
