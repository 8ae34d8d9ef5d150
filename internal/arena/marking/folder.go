package marking

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

// Format is the version of a folder of marks.
const Format = 1

const (
	stateFile        = "marks.json"
	findingsFile     = "checks.json"
	programsFolder   = "programs"
	tournamentFolder = "tournament"
	sourcesFolder    = "sources"
	earlierFolder    = "earlier"
	groupsFolder     = "groups"
	sheetFile        = "marks.csv"
	reportFile       = "report.html"
	sharedFile       = "shared.html"
)

const errChanged fault.Code = "marking.changed"

// state is the file marks.json.
type state struct {
	Format int `json:"format"`
	arena.Settings
	Seed uint64 `json:"seed"`
	// Groups has each one's hash by its name.
	Groups map[string]string `json:"groups"`
}

// folder is a marking on disk, which is this process's alone until it is closed.
type folder struct {
	state
	path string
	lock *flock.Flock
}

func openFolder(path string) (*folder, error) {
	f := &folder{path: path}
	var err error
	if f.lock, err = arena.Claim(path, stateFile); err == nil {
		if err = f.load(); err != nil {
			f.close()
		}
	}
	if err != nil {
		return nil, arena.ErrFolder.With("path", fault.Escape(path), "cause", fault.System(err))
	}
	return f, nil
}

func (f *folder) load() error {
	data, err := os.ReadFile(f.file(stateFile))
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	if err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &f.state); f.Format > Format {
		return arena.ErrNewer.With("version", f.Format, "known", Format)
	} else if err != nil || f.Format < 1 {
		return arena.ErrDamaged.With("file", stateFile)
	}
	return nil
}

func (f *folder) close() { _ = f.lock.Close() }

func (f *folder) file(names ...string) string {
	return filepath.Join(append([]string{f.path}, names...)...)
}

// enter makes the groups the folder's, unless they differ from those it has and no update was asked for.
func (f *folder) enter(request arena.Request, groups []*Group) (changes arena.Changes, _ error) {
	next := state{Format, request.Settings, cmp.Or(f.Seed, request.Seed), map[string]string{}}
	for _, g := range groups {
		next.Groups[g.Name] = g.hash
	}
	if f.Format > 0 {
		if err := f.Admit(request.Settings, f.path); err != nil {
			return changes, err
		} else if changes = arena.Compare(f.Groups, next.Groups); !changes.Any() {
			return changes, nil
		} else if !request.Update {
			return changes, errChanged.With("path", fault.Escape(f.path))
		}
	}
	// The results go first, since the tournament's own are about to change.
	if err := cmp.Or(f.putAway(), os.RemoveAll(f.file(sourcesFolder))); err != nil {
		return changes, err
	}
	f.state = next
	data, _ := json.MarshalIndent(next, "", "  ")
	return changes, disk.Replace(f.file(stateFile), append(data, '\n'))
}

// export leaves a group's source where JPlag takes it: in one folder for each group.
func (f *folder) export(name string, snapshot submission.Snapshot) error {
	return snapshot.Export(f.file(sourcesFolder, name))
}

// putAway moves any results into a new folder under earlier/, which is numbered and has their date.
func (f *folder) putAway() error {
	var to string
	for _, name := range []string{sheetFile, reportFile, sharedFile, groupsFolder} {
		info, err := os.Stat(f.file(name))
		if err != nil {
			continue
		}
		earlier, _ := os.ReadDir(f.file(earlierFolder))
		for number := len(earlier) + 1; to == "" || os.IsExist(err); number++ {
			to = f.file(earlierFolder, fmt.Sprintf("%02d_%s", number, info.ModTime().Format(time.DateOnly)))
			err = cmp.Or(os.MkdirAll(filepath.Dir(to), 0o755), os.Mkdir(to, 0o755))
		}
		if err = cmp.Or(err, os.Rename(f.file(name), filepath.Join(to, name))); err != nil {
			return disk.ErrWrite.With("path", fault.Escape(f.file(name)), "cause", fault.System(err))
		}
	}
	return nil
}

// publish writes the results. If any that is there differs, as when the lecturer has edited it, all are put away first.
func (f *folder) publish(files map[string][]byte) error {
	differs := func(name string) bool {
		old, err := os.ReadFile(f.file(name))
		return err == nil && !bytes.Equal(old, files[name])
	}
	names := slices.Sorted(maps.Keys(files))
	if slices.ContainsFunc(append(names, sharedFile), differs) {
		if err := f.putAway(); err != nil {
			return err
		}
	}
	err := os.MkdirAll(f.file(groupsFolder), 0o755)
	for _, name := range names {
		if _, absent := os.Stat(f.file(name)); absent != nil && err == nil {
			err = disk.Replace(f.file(name), files[name])
		}
	}
	return err
}
