package arena

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"

	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/games"
	"tabuleiro/internal/runner/process"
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
	// copies is where the entrants are frozen. A shard has a temporary folder, so that none builds over another's.
	copies string

	guard   sync.Mutex
	results map[version]*Result
	// journalEnd is where the journal's last whole result ends.
	journalEnd int64
	// ungathered has the results that are only in slips, and slipNames all the slips that were read.
	ungathered []*Result
	slipNames  []string
}

// Open creates a folder if need be. It is this process's alone, unless that is a shard, which shares it with others.
func Open(path string, shard versioned.Shard) (*Folder, error) {
	f := &Folder{results: map[version]*Result{}}
	var err error
	f.Folder, err = versioned.Open(path, layout, &f.Tournament, shard)
	if err != nil {
		return nil, err
	}
	f.copies = f.File(entrantsFolder)
	err = f.Refuse(f.load())
	if err == nil && shard.IsSet() {
		f.copies, err = process.NewFolder()
	}
	if err != nil {
		f.Folder.Close()
		return nil, err
	}
	return f, nil
}

// Close lets other processes have the folder.
func (f *Folder) Close() {
	if f.Shard.IsSet() {
		process.RemoveFolder(f.copies)
	}
	f.Folder.Close()
}

func (f *Folder) load() error {
	if f.Tournament == nil {
		return nil
	}
	if _, err := games.Parse(f.Game); err != nil {
		return versioned.ErrDamaged.With("file", tournamentFile)
	}
	// The slips are read first, so that one which is gathered meanwhile is found in the journal.
	slips, err := f.readSlips()
	if err != nil {
		return err
	}
	if err := f.loadJournal(); err != nil {
		return err
	}
	f.takeSlips(slips)
	return nil
}

// saveGame needs no flush: the journal has the moves, and SaveGames writes what is missing.
func (f *Folder) saveGame(r *Result) error {
	path, content := f.File(gamesFolder, r.FileName()), savefile.Format(f.History(r))
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	if err := os.MkdirAll(f.File(gamesFolder), 0o755); err != nil {
		return f.CannotWrite(gamesFolder, err)
	}
	return f.CannotWrite(gamesFolder, os.WriteFile(path, content, 0o644))
}

// SaveGames makes games/ hold the results of today's entrants, and none of those who have left.
func (f *Folder) SaveGames(results []*Result) error {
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
