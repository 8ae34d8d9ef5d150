package arena

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

// Causes for refusing a folder.
const (
	ErrFolder   fault.Code = "arena.folder"
	ErrInUse    fault.Code = "arena.in_use"
	ErrNotEmpty fault.Code = "arena.not_empty"
	ErrNewer    fault.Code = "arena.newer"
	ErrDamaged  fault.Code = "arena.damaged"
)

const (
	tournamentFile = "tournament.json"
	resultsFile    = "results.jsonl"
	lockFile       = ".lock"
	gamesFolder    = "games"
	entrantsFolder = "entrants"
)

// Folder is a tournament on disk. Its results are a journal: a line is only ever added, and
// a later one for the same game takes the place of an earlier.
type Folder struct {
	// Tournament is nil in a new folder.
	*Tournament
	Path    string
	lock    *flock.Flock
	guard   sync.Mutex
	results map[version]*Result
	whole   int64 // where the journal's last whole result ends
}

// Open takes a folder for this process alone, and creates it if need be.
func Open(path string) (*Folder, error) {
	f := &Folder{Path: path, results: map[version]*Result{}}
	if err := f.load(); err != nil {
		f.Close()
		return nil, ErrFolder.With("path", fault.Escape(path), "cause", fault.System(err))
	}
	return f, nil
}

// Close lets other processes have the folder.
func (f *Folder) Close() {
	if f.lock != nil {
		_ = f.lock.Close()
	}
}

func (f *Folder) file(names ...string) string {
	return filepath.Join(append([]string{f.Path}, names...)...)
}

// Claim locks a folder, which must be new or empty unless it has its main file.
func Claim(path, mainFile string) (*flock.Flock, error) {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	// A run that was killed while it compiled leaves its lock and its entrants.
	_, neverUsed := os.Stat(filepath.Join(path, lockFile))
	_, isNew := os.Stat(filepath.Join(path, mainFile))
	if isNew != nil && slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return !strings.HasPrefix(entry.Name(), ".") && (entry.Name() != entrantsFolder || neverUsed != nil)
	}) {
		return nil, ErrNotEmpty
	}
	lock := flock.New(filepath.Join(path, lockFile))
	if locked, err := lock.TryLock(); err != nil || !locked {
		return nil, cmp.Or[error](err, ErrInUse)
	}
	return lock, nil
}

func (f *Folder) load() (err error) {
	if f.lock, err = Claim(f.Path, tournamentFile); err != nil {
		return err
	}
	data, err := os.ReadFile(f.file(tournamentFile))
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	f.Tournament = &Tournament{}
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), f.Tournament)
	if f.Format > Format {
		return ErrNewer.With("version", f.Format, "known", Format)
	}
	if _, unknown := games.Parse(f.Game); err != nil || unknown != nil || f.Format < 1 {
		return ErrDamaged.With("file", tournamentFile)
	}
	return f.loadResults()
}

func (f *Folder) cannotWrite(name string, err error) error {
	return disk.ErrWrite.With("path", fault.Escape(f.file(name)), "cause", fault.System(err))
}

// saveGame needs no flush: the journal has the moves, and Tidy writes what is missing.
func (f *Folder) saveGame(r *Result) error {
	history, err := f.Replay(r)
	if err != nil {
		return err
	}
	path, content := f.file(gamesFolder, r.FileName()), savefile.Format(history)
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	if err := errors.Join(os.MkdirAll(f.file(gamesFolder), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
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
			_ = os.Remove(f.file(gamesFolder, name))
		}
	}
	return nil
}

// Publish replaces a file of the folder, unless it would stay the same.
func (f *Folder) Publish(name string, content []byte) error {
	if old, err := os.ReadFile(f.file(name)); err == nil && bytes.Equal(old, content) {
		return nil
	}
	return disk.Replace(f.file(name), content)
}
