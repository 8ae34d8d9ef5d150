package submission

import (
	"cmp"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
)

// The limits of one submission, with all the archives in it.
const (
	mostSource   = 16 << 20
	mostFiles    = 1000
	mostEntries  = 100_000 // looked at, of any kind
	mostArchives = 8
	mostProgram  = 256 << 20
	longestName  = 200
)

var errTooLarge = bundle.ErrTooLarge.With("mebibytes", mostSource>>20, "files", mostFiles)

// reader reads one submission within the limits.
type reader struct {
	// home is the real folder that a link must lead into, or empty if it may lead anywhere.
	home                           string
	size, files, entries, archives int
}

func newReader(item bundle.Item, confined bool) *reader {
	if !confined {
		return &reader{}
	}
	resolved, _ := filepath.EvalSymlinks(item.Path) // empty in an archive, which has no links
	return &reader{home: cmp.Or(resolved, item.Path)}
}

// walk is the reading of one folder or archive. Its maps have items by their paths with slashes.
type walk struct {
	*reader
	content      *content
	inner, small map[string]bundle.Item
}

// readFolder returns a folder's content, and the archives in it, which it does not open.
func (r *reader) readFolder(folder bundle.Item) (*content, map[string]bundle.Item, error) {
	w := walk{r, contentOf(fileMap{}), map[string]bundle.Item{}, map[string]bundle.Item{}}
	if err := w.enter(".", folder); err != nil {
		return nil, nil, err
	}
	if err := w.content.readData(w.small); err != nil {
		return nil, nil, err
	}
	w.content.unwrap()
	if runtime.GOOS == "windows" {
		w.content.forWindows()
	}
	return w.content, w.inner, nil
}

func (w walk) enter(name string, folder bundle.Item) error {
	items, err := folder.Items()
	if err != nil {
		return err
	}
	if IsResults(items) {
		if name == "." {
			return ErrResults
		}
		return nil
	}
	for _, item := range items {
		if err := w.add(path.Join(name, item.Name), item); err != nil {
			return err
		}
	}
	return nil
}

func (w walk) add(name string, item bundle.Item) error {
	w.entries++
	switch {
	case w.entries > mostEntries:
		return errTooLarge
	case bundle.IsHidden(item.Name) || !w.mayFollow(item):
		return nil
	case item.IsFolder():
		return w.enter(name, item)
	case !item.IsFile():
		return nil
	case isKept(name):
		return w.addSource(name, item)
	}
	w.content.others = append(w.content.others, name)
	if bundle.IsArchive(name) && !isGenerated(name) {
		w.inner[name] = item
	} else if mayBeData(name, item.Size) && isGoodName(name) {
		w.small[name] = item
	}
	return nil
}

// mayFollow is false of a link to a folder, which could loop, and of one that leads out of a confined submission.
func (r *reader) mayFollow(item bundle.Item) bool {
	if item.Target == "" {
		return true
	}
	inside, err := filepath.Rel(r.home, item.Target)
	return !item.IsFolder() && (r.home == "" || err == nil && filepath.IsLocal(inside))
}

func (w walk) addSource(name string, item bundle.Item) error {
	if !isGoodName(name) {
		return bundle.ErrBadName.With("name", fault.Quote(name))
	}
	room := int64(mostSource - w.size)
	if item.Size > room || w.files >= mostFiles {
		return errTooLarge
	}
	source, err := item.Read(room + 1)
	if err != nil {
		return err
	}
	w.content.files[name] = source
	w.size += len(source)
	w.files++
	if w.size > mostSource {
		return errTooLarge
	}
	return nil
}

// isGoodName reports whether a file can be written under a path.
func isGoodName(name string) bool {
	isLong := func(part string) bool { return len(part) > longestName }
	if len(name) > 10*longestName || slices.ContainsFunc(strings.Split(name, "/"), isLong) {
		return false
	}
	return !strings.Contains(name, "\x00")
}
