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

// draftFolder has one name, so that a run removes what a killed one left.
const draftFolder = ".draft"

// draft has new results until all of them are written, so that a failure leaves the old ones whole.
type draft struct {
	of    *folder
	names []string
	// err is the first failure to write one, after which no other is written.
	err error
}

func (f *folder) newDraft() (*draft, error) {
	d := &draft{of: f}
	d.discard()
	return d, disk.ErrWrite.At(f.Path, os.MkdirAll(d.path(groupsFolder), 0o755))
}

func (d *draft) path(name string) string { return d.of.File(draftFolder, name) }

func (d *draft) discard() { _ = os.RemoveAll(d.of.File(draftFolder)) }

func (d *draft) write(name string, writeTo func(io.Writer) error) {
	var content bytes.Buffer
	if d.err == nil {
		d.err = writeTo(&content)
	}
	if d.err == nil {
		d.err = d.of.CannotWrite(name, os.WriteFile(d.path(name), content.Bytes(), 0o666))
	}
	d.names = append(d.names, name)
}

// adopt makes a draft the folder's results. If any that is there differs, as when the lecturer has edited it,
// all are put away first.
func (f *folder) adopt(d *draft) error {
	differs, err := f.differsFrom(d)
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
	for _, name := range d.names {
		if f.Has(name) {
			continue
		}
		if err := os.Rename(d.path(name), f.File(name)); err != nil {
			return f.CannotWrite(name, err)
		}
	}
	f.Interim = ""
	return f.Save(f.state)
}

func (f *folder) differsFrom(d *draft) (bool, error) {
	if f.Has(sharedFile) && !slices.Contains(d.names, sharedFile) {
		return true, nil
	}
	present := lists.Keep(d.names, f.Has)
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
