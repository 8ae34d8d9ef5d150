// Package grading marks a whole class: it builds and checks each group's program, runs the tournament of their
// bots, applies the lecturer's decisions, and leaves the grades in a folder of marks, ready to upload.
package grading

import (
	"context"
	"errors"
	"io"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/moodle"
	"tabuleiro/internal/runner/download"
)

const (
	errNoGroups fault.Code = "marking.no_groups"
	errStopped  fault.Code = "marking.stopped"
	errInFile   fault.Code = "marking.in_file"
)

// Job is one run of marking.
type Job struct {
	Class *download.Class
	// Request has the tournament's settings. Its entrants, such as levels, join the groups' bots there.
	arena.Request
	// Rules is the game that was asked for, of which the assignment may set a variant.
	Rules game.Game
	// Assignment is the name of a built-in one or a file's path. If it is empty, the folder's own is taken, and
	// for a new folder the game's usual one.
	Assignment string
	Folder     string
	// Worksheet is the path of Moodle's grading worksheet. If it is empty, any that the folder keeps is taken.
	Worksheet    string
	NoTournament bool
	// Anonymous gives the bots other names wherever students see them. If it is nil, the folder's choice holds.
	Anonymous *bool
	// LanguageIsAsked says that the Teller's language is to replace the folder's own.
	LanguageIsAsked bool
	Confinement     director.Confinement

	// Out gets the grades, and the Teller all else.
	Out io.Writer
	director.Teller
}

// marking is a job under way.
type marking struct {
	Job
	folder *folder
	// assignment is the one that the folder keeps, and asked any that the command names.
	assignment, asked assignment.Assignment
	// worksheet is nil if none was ever given.
	worksheet *moodle.Worksheet
	groups    []*group
	sandboxed bool
}

// Run does the work that the folder lacks, and writes the results. A shard does its share, and writes none.
func (j Job) Run(ctx context.Context) error {
	m := &marking{Job: j}
	if len(j.Class.Works) == 0 {
		j.Class.List(j.ErrOut, j.Say)
		return errNoGroups
	}
	err := m.readArguments()
	if err != nil {
		return err
	}
	m.folder, err = openFolder(j.Folder, j.Shard)
	if err != nil {
		return err
	}
	defer m.folder.Close()
	if err := m.begin(); err != nil {
		return err
	}
	err = m.mark(ctx)
	if err != nil && ctx.Err() != nil && !errors.Is(err, arena.ErrInterrupted) {
		return errStopped
	}
	return err
}

// readArguments refuses whatever is wrong in the command itself, before any folder is made.
func (m *marking) readArguments() error {
	if err := m.confine(); err != nil {
		return err
	}
	err := m.readWorksheet()
	if err == nil && m.Assignment != "" {
		m.asked, err = assignment.Load(m.Assignment)
	}
	return err
}

// confine decides whether the students' programs run in the sandbox, and does the same for the other entrants.
func (m *marking) confine() error {
	all := append(lists.Map(m.Class.Works, entrant.Of), m.Entrants...)
	if err := m.Confine(m.Confinement, m.Folder, entrant.Pointers(all)...); err != nil {
		return err
	}
	m.sandboxed = all[0].Sandboxed
	m.Entrants = all[len(m.Class.Works):]
	return nil
}

// begin says who was found, and refuses whatever is wrong in the lecturer's files, before anything is built.
func (m *marking) begin() error {
	m.settlePresentation()
	if err := m.folder.checkReading(m.Class); err != nil {
		return err
	}
	m.Class.KeepNames(m.folder.knows)
	m.Class.FollowTeams(m.folder.teams())
	m.Class.List(m.ErrOut, m.Say)
	for _, work := range m.Class.Works {
		m.groups = append(m.groups, newGroup(work, m.sandboxed))
	}
	if err := m.settleAssignment(); err != nil {
		return err
	}
	if err := m.recallWorksheet(); err != nil {
		return err
	}
	if err := m.matchWorksheet(); err != nil {
		return err
	}
	if err := m.readDialects(); err != nil {
		return err
	}
	if err := m.enter(); err != nil {
		return err
	}
	if m.worksheet == nil {
		return nil
	}
	return m.folder.Write(givenWorksheetFile, m.worksheet.Data)
}

func (m *marking) mark(ctx context.Context) error {
	if err := m.examineAll(ctx); err != nil {
		return err
	}
	if m.Shard.IsSet() {
		return m.playShare(ctx)
	}
	if err := m.exportSources(); err != nil {
		return err
	}
	cup := m.tournament()
	isOver, err := cup.isOver()
	if err != nil {
		return err
	}
	if !isOver && m.NoTournament {
		return m.conclude(nil)
	}
	if !isOver {
		if err := m.publishBeforeTournament(); err != nil {
			return err
		}
	}
	final, err := cup.play(ctx)
	if err != nil {
		return err
	}
	return m.conclude(final)
}
