package grading

import (
	"encoding/json"
	"os"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
)

// Format is the version of a folder of marks.
const Format = 1

// What a folder of marks holds, besides its results.
const (
	stateFile          = "marks.json"
	assignmentFile     = "assignment.toml"
	decisionsFile      = "decisions.csv"
	memoryFile         = "decided.json"
	givenWorksheetFile = "worksheet-given.csv"
	dialectsFolder     = "dialects"
	findingsFolder     = "findings"
	programsFolder     = "programs"
	tournamentFolder   = "tournament"
	sourcesFolder      = "sources"
	earlierFolder      = "earlier"
)

const errChanged fault.Code = "marking.changed"

var layout = versioned.Layout{
	StateFile: stateFile,
	Format:    Format,
	Prepared:  []string{assignmentFile, decisionsFile, dialectsFolder},
}

// state is the file marks.json.
type state struct {
	Format int `json:"format"`
	arena.Settings
	Seed uint64 `json:"seed"`
	// Groups has each one's hash by its name.
	Groups map[string]string `json:"groups"`
	// Works has more of each group, also of those that have left. Release 236c1fc stored none.
	Works map[string]knownWork `json:"works,omitempty"`
	reading
	presentation
	// Assignment is the name of a built-in one, or of the file that was copied here.
	Assignment string `json:"assignment,omitempty"`
	// Interim is the digest of the results while they are those written before a tournament.
	Interim string `json:"interim,omitempty"`
}

// folder is a folder of marks that is open.
type folder struct {
	*versioned.Folder
	state
}

func openFolder(path string, shard versioned.Shard) (*folder, error) {
	f := &folder{}
	var err error
	f.Folder, err = versioned.Open(path, layout, &f.state, shard)
	return f, err
}

// shown is the path of a file of the folder, fit for a message.
func (f *folder) shown(name string) string { return fault.Escape(f.File(name)) }

func (f *folder) knows(name string) bool {
	_, isKnown := f.Groups[name]
	return isKnown
}

// enter makes the groups the folder's, unless they differ from those it has and no update was asked for.
func (m *marking) enter() error {
	f := m.folder
	if err := m.admit(); err != nil {
		return err
	}
	changes := arena.Compare(f.Groups, m.hashes())
	m.TellChanges(changes)
	if changes.Any() && !m.Update {
		return errChanged.With("path", fault.Escape(f.Path))
	}
	if m.Shard.IsSet() {
		return nil // the run that gathers does the rest
	}
	// Any new decision was made while the folder still had the earlier work, so it is noted first.
	if _, err := m.readDecisions(); err != nil {
		return err
	}
	if changes.Any() {
		if err := f.makeWay(); err != nil {
			return err
		}
	}
	f.Groups, f.reading = m.hashes(), readingOf(m.Class)
	f.noteWorks(m.groups)
	return f.Save(f.state)
}

// admit gives a new folder its state, and refuses one that has other settings.
func (m *marking) admit() error {
	f := m.folder
	if f.IsNew {
		proposed := state{
			Format: Format, Settings: m.Settings, Seed: m.Seed, Groups: m.hashes(),
			reading: readingOf(m.Class), presentation: f.presentation, Assignment: f.Assignment,
		}
		f.state = state{}
		if err := f.Begin(proposed, &f.state); err != nil {
			return err
		}
	}
	return f.RequireSame(m.Settings, f.Path)
}

// makeWay clears the folder for other work. The sources go only once the results are safe.
func (f *folder) makeWay() error {
	if err := f.putAway(); err != nil {
		return err
	}
	return f.CannotWrite(sourcesFolder, os.RemoveAll(f.File(sourcesFolder)))
}

// exportSources leaves the groups' source where JPlag takes it: in one folder for each.
func (m *marking) exportSources() error {
	for _, g := range m.groups {
		if g.work.Problem != nil {
			continue
		}
		if err := g.work.Submission.Export(m.folder.File(sourcesFolder, g.Name)); err != nil {
			return err
		}
	}
	return nil
}

// readFile returns a file of the folder, or nil if there is none.
func (f *folder) readFile(name string) ([]byte, error) {
	data, err := f.Read(name)
	return data, errInFile.At(f.File(name), err)
}

// readJSON reads a file that writeJSON wrote. It reports false if there is none, or if it is damaged.
func (f *folder) readJSON(name string, value any) (bool, error) {
	data, err := f.readFile(name)
	if err != nil {
		return false, err
	}
	return json.Unmarshal(data, value) == nil, nil
}

// requireJSON is readJSON for a file that must be there.
func (f *folder) requireJSON(name string, value any) error {
	isKept, err := f.readJSON(name, value)
	if err == nil && !isKept {
		return f.Refuse(versioned.ErrDamaged.With("file", fault.Escape(name)))
	}
	return err
}

func (f *folder) writeJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return f.Write(name, data)
}
