package grading

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/runner/submission"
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

var folderLayout = versioned.Layout{StateFile: stateFile, Format: Format}

// folder is a marking on disk, which is this process's alone until it is closed.
type folder struct {
	*versioned.Folder
	state
}

func openFolder(path string) (*folder, error) {
	f := &folder{}
	var err error
	f.Folder, err = versioned.Open(path, folderLayout, &f.state)
	return f, err
}

// enter makes the groups the folder's, unless they differ from those it has and no update was asked for.
func (f *folder) enter(request arena.Request, groups []*Group) (changes arena.Changes, _ error) {
	next := state{Format, request.Settings, cmp.Or(f.Seed, request.Seed), map[string]string{}}
	for _, g := range groups {
		next.Groups[g.Name] = g.hash
	}
	if f.Format > 0 {
		if err := f.Admit(request.Settings, f.Path); err != nil {
			return changes, err
		} else if changes = arena.Compare(f.Groups, next.Groups); !changes.Any() {
			return changes, nil
		} else if !request.Update {
			return changes, errChanged.With("path", fault.Escape(f.Path))
		}
	}
	// The results go first, since the tournament's own are about to change.
	if err := cmp.Or(f.putAway(), os.RemoveAll(f.File(sourcesFolder))); err != nil {
		return changes, err
	}
	f.state = next
	return changes, f.Save(next)
}

// export leaves a group's source where JPlag takes it: in one folder for each group.
func (f *folder) export(name string, snapshot submission.Snapshot) error {
	return snapshot.Export(f.File(sourcesFolder, name))
}

// putAway moves any results into a new folder under earlier/, which is numbered and has their date.
func (f *folder) putAway() error {
	var to string
	for _, name := range []string{sheetFile, reportFile, sharedFile, groupsFolder} {
		info, err := os.Stat(f.File(name))
		if err != nil {
			continue
		}
		earlier, _ := os.ReadDir(f.File(earlierFolder))
		for number := len(earlier) + 1; to == "" || os.IsExist(err); number++ {
			to = f.File(earlierFolder, fmt.Sprintf("%02d_%s", number, info.ModTime().Format(time.DateOnly)))
			err = cmp.Or(os.MkdirAll(filepath.Dir(to), 0o755), os.Mkdir(to, 0o755))
		}
		if err = cmp.Or(err, os.Rename(f.File(name), filepath.Join(to, name))); err != nil {
			return disk.ErrWrite.With("path", fault.Escape(f.File(name)), "cause", fault.System(err))
		}
	}
	return nil
}

// publish writes the results. If any that is there differs, as when the lecturer has edited it, all are put away first.
func (f *folder) publish(files map[string][]byte) error {
	differs := func(name string) bool {
		old, err := os.ReadFile(f.File(name))
		return err == nil && !bytes.Equal(old, files[name])
	}
	names := slices.Sorted(maps.Keys(files))
	if slices.ContainsFunc(append(names, sharedFile), differs) {
		if err := f.putAway(); err != nil {
			return err
		}
	}
	err := os.MkdirAll(f.File(groupsFolder), 0o755)
	for _, name := range names {
		if _, absent := os.Stat(f.File(name)); absent != nil && err == nil {
			err = disk.Replace(f.File(name), files[name])
		}
	}
	return err
}
