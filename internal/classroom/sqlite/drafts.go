package sqlite

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/lazy"
)

// This file has the copies that are wanted only for a moment. One that a crash leaves would keep erased names.

// draftPrefix starts the name of no folder but ours.
const draftPrefix = ".tabuleiro-draft-"

// withDraft lends an empty folder inside the data folder.
func withDraft(folder string, work func(draft string) error) error {
	draft, err := os.MkdirTemp(folder, draftPrefix)
	if err != nil {
		return notSaved(err)
	}
	defer func() { _ = removeFolder(draft) }()
	return work(draft)
}

// removeFolder removes a folder of files. It goes no deeper, since a draft or a copy never has folders of ours.
func removeFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := os.Remove(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	return os.Remove(folder)
}

// removeDrafts needs the folder's lock. What it cannot remove waits for the next start.
func removeDrafts(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.IsDir() && (strings.HasPrefix(entry.Name(), draftPrefix) || isReleasedDraft(path)) {
			_ = removeFolder(path)
		}
	}
}

// isReleasedDraft recognises the folder in which the released program prepared a download. Its name is one that a
// teacher could choose too, so any doubt keeps it.
func isReleasedDraft(path string) bool {
	entries, err := os.ReadDir(path)
	if err != nil || !hasRandomName(path) {
		return false
	}
	for _, entry := range entries {
		isOurs := entry.Name() == DatabaseName || entry.Name() == DatabaseName+"-journal"
		if !isOurs || !entry.Type().IsRegular() {
			return false
		}
	}
	return !hasBeenInUse(databaseIn(path))
}

// releasedDraft leaves out the shortest names, one in forty, since people write numbers of up to eight digits.
var releasedDraft = lazy.Regexp(`^backup([1-9]\d{8,9})$`)

// hasRandomName is true of a number such as os.MkdirTemp draws, unless it starts with a date.
func hasRandomName(path string) bool {
	found := releasedDraft().FindStringSubmatch(filepath.Base(path))
	if found == nil {
		return false
	}
	digits := found[1]
	for _, layout := range []string{"20060102", "02012006", "01022006", "0601021504", "0201061504"} {
		date, err := time.Parse(layout, digits[:min(len(layout), len(digits))])
		if err == nil && date.Year() >= 2020 && date.Year() < 2040 {
			return false
		}
	}
	_, err := strconv.ParseUint(digits, 10, 32)
	return err == nil
}

// hasBeenInUse tells a database that somebody copied by hand from a download, which never had a write-ahead log.
func hasBeenInUse(path string) bool {
	const writeVersionAt, withLog = 18, 2 // in SQLite's header
	header, err := disk.ReadStart(path, writeVersionAt+1)
	if err != nil {
		return !os.IsNotExist(err)
	}
	return len(header) > writeVersionAt && header[writeVersionAt] == withLog
}
