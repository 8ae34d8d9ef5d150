package grading

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/lists"
)

// The results of a run. None is ever overwritten, but for those written before a tournament that nobody edited.
const (
	sheetFile     = "marks.csv"
	workbookFile  = "marks.xlsx"
	worksheetFile = "worksheet.csv"
	feedbackFile  = "feedback.zip"
	reportFile    = "report.html"
	sharedFile    = "shared.html"
	groupsFolder  = "groups"
)

var resultNames = []string{sheetFile, workbookFile, worksheetFile, feedbackFile, reportFile, sharedFile, groupsFolder}

// draftFolder has new results until all of them are written, so that a failure leaves the old ones whole. It has
// one name, so that a run removes what a killed one left.
const draftFolder = ".draft"

// result is a file to be written.
type result struct {
	name  string
	write func(io.Writer) error
}

// setResults drafts some results in order, and then adopts them.
func (f *folder) setResults(results []result) error {
	_ = os.RemoveAll(f.File(draftFolder))
	defer os.RemoveAll(f.File(draftFolder))
	if err := os.MkdirAll(f.File(draftFolder, groupsFolder), 0o755); err != nil {
		return disk.ErrWrite.At(f.Path, err)
	}
	for _, r := range results {
		var content bytes.Buffer
		if err := r.write(&content); err != nil {
			return err
		}
		if err := os.WriteFile(f.File(draftFolder, r.name), content.Bytes(), 0o666); err != nil {
			return f.CannotWrite(r.name, err)
		}
	}
	return f.adopt(lists.Map(results, func(r result) string { return r.name }))
}

// adopt makes the drafts the folder's results. If any that is there differs, as when the lecturer has edited it,
// all are put away first.
func (f *folder) adopt(drafts []string) error {
	differs, err := f.differsFrom(drafts)
	if err != nil {
		return err
	}
	if differs {
		if err := f.retire(); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(f.File(groupsFolder), 0o755); err != nil {
		return f.CannotWrite(groupsFolder, err)
	}
	for _, name := range drafts {
		if f.Has(name) {
			continue
		}
		if err := os.Rename(f.File(draftFolder, name), f.File(name)); err != nil {
			return f.CannotWrite(name, err)
		}
	}
	f.Interim = ""
	return f.Save(f.state)
}

func (f *folder) differsFrom(drafts []string) (bool, error) {
	if f.Has(sharedFile) && !slices.Contains(drafts, sharedFile) {
		return true, nil
	}
	present := lists.Keep(drafts, f.Has)
	old, err := digestOf(f.Path, present...)
	if err != nil {
		return false, err
	}
	drafted, err := digestOf(f.File(draftFolder), present...)
	return old != drafted, err
}

// noteInterim marks the results as ones that those after the tournament may replace.
func (f *folder) noteInterim() error {
	var err error
	f.Interim, err = digestOf(f.Path, resultNames...)
	if err != nil {
		return err
	}
	return f.Save(f.state)
}

// retire takes the results out of the way.
func (f *folder) retire() error {
	digest, err := digestOf(f.Path, resultNames...)
	if err != nil {
		return err
	}
	if digest != f.Interim {
		return f.putAway()
	}
	for _, name := range resultNames {
		if err := os.RemoveAll(f.File(name)); err != nil {
			return f.CannotWrite(name, err)
		}
	}
	return nil
}

// putAway moves any results into a new folder under earlier/, which is numbered and has their date.
func (f *folder) putAway() error {
	present := lists.Keep(resultNames, f.Has)
	if present == nil {
		return nil
	}
	to, err := f.newEarlier(present[0])
	if err != nil {
		return f.CannotWrite(earlierFolder, err)
	}
	for _, name := range present {
		if err := os.Rename(f.File(name), filepath.Join(to, name)); err != nil {
			return f.CannotWrite(name, err)
		}
	}
	return nil
}

func (f *folder) newEarlier(result string) (string, error) {
	info, err := os.Lstat(f.File(result))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(f.File(earlierFolder), 0o755); err != nil {
		return "", err
	}
	earlier, err := os.ReadDir(f.File(earlierFolder))
	if err != nil {
		return "", err
	}
	for number := len(earlier) + 1; ; number++ {
		path := f.File(earlierFolder, fmt.Sprintf("%02d_%s", number, info.ModTime().Format(time.DateOnly)))
		err := os.Mkdir(path, 0o755)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// digestOf tells one content of some files and folders from another. Any of them may be absent.
func digestOf(root string, names ...string) (string, error) {
	digest := sha256.New()
	files := os.DirFS(root)
	add := func(name string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		fmt.Fprintf(digest, "%q", name)
		_, err = io.Copy(digest, file)
		return err
	}
	for _, name := range names {
		if err := fs.WalkDir(files, filepath.ToSlash(name), add); err != nil {
			return "", errInFile.At(filepath.Join(root, name), err)
		}
	}
	return fmt.Sprintf("%.12x", digest.Sum(nil)), nil
}
