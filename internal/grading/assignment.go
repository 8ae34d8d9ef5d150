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
func (m *marking) settleAssignment(asked *assignment.Assignment) error {
	f := m.folder
	switch {
	case !f.IsNew:
		f.Assignment = cmp.Or(f.Assignment, assignment.Released)
	case asked == nil:
		f.Assignment = assignment.DefaultFor(m.Rules)
	case slices.Contains(assignment.BuiltIn, m.Assignment):
		f.Assignment = m.Assignment
	default:
		f.Assignment = "./" + filepath.Base(m.Assignment)
	}
	kept, err := m.keptAssignment(asked)
	if err != nil {
		return err
	}
	// The text of a built-in assignment may differ from one release to the next.
	isSameBuiltIn := m.Assignment == f.Assignment && slices.Contains(assignment.BuiltIn, f.Assignment)
	if asked != nil && !isSameBuiltIn && !slices.Equal(strings.Fields(asked.Text), strings.Fields(kept.Text)) {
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

// keptAssignment reads the folder's file, which it first writes if there is none.
func (m *marking) keptAssignment(asked *assignment.Assignment) (assignment.Assignment, error) {
	if !m.folder.Has(assignmentFile) {
		if err := m.keepAssignment(asked); err != nil {
			return assignment.Assignment{}, err
		}
	}
	return assignment.LoadFile(m.folder.File(assignmentFile))
}

func (m *marking) keepAssignment(asked *assignment.Assignment) error {
	f := m.folder
	if slices.Contains(assignment.BuiltIn, f.Assignment) {
		builtIn, err := assignment.Load(f.Assignment)
		if err != nil {
			return err
		}
		asked = &builtIn
	}
	if asked == nil {
		return errLostAssignment.With("path", f.shown(assignmentFile))
	}
	return f.Write(assignmentFile, []byte(asked.Text))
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
