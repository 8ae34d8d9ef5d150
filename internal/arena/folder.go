package arena

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

const (
	tournamentFile = "tournament.json"
	resultsFile    = "results.jsonl"
	gamesFolder    = "games"
	entrantsFolder = "entrants"
)

var layout = versioned.Layout{StateFile: tournamentFile, Format: Format, Early: []string{entrantsFolder}}

// Folder is a tournament on disk. Its results are a journal: a line is only ever added, and
// a later one for the same game takes the place of an earlier.
type Folder struct {
	*versioned.Folder
	// Tournament is nil in a new folder.
	*Tournament
	guard   sync.Mutex
	results map[version]*Result
	whole   int64 // where the journal's last whole result ends
}

// Open takes a folder for this process alone, and creates it if need be.
func Open(path string) (*Folder, error) {
	f := &Folder{results: map[version]*Result{}}
	var err error
	f.Folder, err = versioned.Open(path, layout, &f.Tournament)
	if err != nil {
		return nil, err
	}
	if f.IsNew {
		return f, nil
	}
	if err := f.load(); err != nil {
		f.Close()
		return nil, f.Refuse(err)
	}
	return f, nil
}

func (f *Folder) load() error {
	if _, err := games.Parse(f.Game); err != nil {
		return versioned.ErrDamaged.With("file", tournamentFile)
	}
	return f.loadResults()
}

func (f *Folder) cannotWrite(name string, err error) error {
	return disk.ErrWrite.With("path", fault.Escape(f.File(name)), "cause", fault.System(err))
}

// saveGame needs no flush: the journal has the moves, and Tidy writes what is missing.
func (f *Folder) saveGame(r *Result) error {
	history, err := f.Replay(r)
	if err != nil {
		return err
	}
	path, content := f.File(gamesFolder, r.FileName()), savefile.Format(history)
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	if err := errors.Join(os.MkdirAll(f.File(gamesFolder), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
		return f.cannotWrite(gamesFolder, err)
	}
	return nil
}

// Tidy makes games/ hold the results of today's entrants, and none of those who have left.
func (f *Folder) Tidy(results []*Result) error {
	current := map[Fixture]bool{}
	for _, r := range results {
		if err := f.saveGame(r); err != nil {
			return err
		}
		current[r.Fixture] = true
	}
	for old := range f.results {
		if name := old.FileName(); !current[old.Fixture] && filepath.Base(name) == name {
			_ = os.Remove(f.File(gamesFolder, name))
		}
	}
	return nil
}
