package grading

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/examine"
)

const (
	errOtherAssignment fault.Code = "marking.other_assignment"
	errLostAssignment  fault.Code = "marking.lost_assignment"
	errWhoseDialect    fault.Code = "marking.whose_dialect"
)

// settleAssignment takes the assignment that the folder keeps, and gives a new folder its own.
func (m *marking) settleAssignment() error {
	f := m.folder
	switch {
	case !f.IsNew:
		f.Assignment = cmp.Or(f.Assignment, assignment.Released)
	case m.Assignment == "":
		f.Assignment = assignment.DefaultFor(m.Rules)
	case slices.Contains(assignment.BuiltIn, m.Assignment):
		f.Assignment = m.Assignment
	default:
		f.Assignment = "./" + filepath.Base(m.Assignment)
	}
	if err := m.keepAssignment(); err != nil {
		return err
	}
	kept, err := assignment.LoadFile(f.File(assignmentFile))
	if err != nil {
		return err
	}
	// The text of a built-in assignment may differ from one release to the next.
	isSameBuiltIn := m.Assignment == f.Assignment && slices.Contains(assignment.BuiltIn, f.Assignment)
	isSameText := slices.Equal(strings.Fields(m.asked.Text), strings.Fields(kept.Text))
	if m.Assignment != "" && !isSameBuiltIn && !isSameText {
		return errOtherAssignment.With("path", f.shown(assignmentFile), "name", fault.Quote(kept.Name))
	}
	m.assignment = kept
	m.Rules, err = kept.GameFor(m.Rules)
	if err != nil {
		return err
	}
	m.Game = m.Rules.Name()
	return nil
}

// keepAssignment writes the folder's file if there is none.
func (m *marking) keepAssignment() error {
	f := m.folder
	builtIn := assignment.BuiltInFile(f.Assignment)
	switch {
	case f.Has(assignmentFile):
		return nil
	case builtIn != nil:
		return f.Write(assignmentFile, builtIn)
	case m.Assignment != "":
		return f.Write(assignmentFile, []byte(m.asked.Text))
	}
	return errLostAssignment.With("path", f.shown(assignmentFile))
}

// readDialects gives each group the dialect that the lecturer wrote for it, if any.
func (m *marking) readDialects() error {
	files, err := os.ReadDir(m.folder.File(dialectsFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return errInFile.At(m.folder.File(dialectsFolder), err)
	}
	owners := map[string]*group{}
	for _, g := range m.groups {
		owners[strings.ToLower(g.Name)+".toml"] = g
	}
	for _, file := range files {
		path := m.folder.File(dialectsFolder, file.Name())
		owner := owners[strings.ToLower(norm.NFC.String(file.Name()))]
		if owner == nil {
			if !strings.HasPrefix(file.Name(), ".") {
				m.Tell("arena.skipped", "name", fault.Escape(path), "cause", errWhoseDialect)
			}
			continue
		}
		owner.dialect, err = examine.ReadDialect(m.assignment, path)
		if err != nil {
			return err
		}
		owner.dialect.Path = dialectsFolder + "/" + file.Name()
	}
	return nil
}
