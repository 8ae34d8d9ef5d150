package bundle

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// longestPath also bounds the depth of a tree.
const longestPath = 2000

// cleanName gives an entry's path with slashes, and refuses one that leads out of the archive.
func cleanName(entry string) (string, error) {
	if !utf8.ValidString(entry) { // Explorer writes names in the code page of DOS
		entry, _ = charmap.CodePage850.NewDecoder().String(entry)
	}
	name := path.Clean(strings.ReplaceAll(entry, `\`, "/")) // some Windows tools write their own separator
	switch {
	case name == "/":
		return ".", nil
	case !fs.ValidPath(name):
		return "", ErrEscapes.With("name", fault.Quote(entry))
	case len(name) > longestPath:
		return "", ErrBadName.With("name", fault.Quote(name))
	}
	return name, nil
}

// tree makes folders out of the paths of an archive's entries.
type tree struct {
	path    string
	folders map[string]*tree
	files   map[string]Item
}

func newTree(path string) *tree {
	return &tree{path: path, folders: map[string]*tree{}, files: map[string]Item{}}
}

// add puts an item at a path. A later file of the same name replaces an earlier one, as it does in unpacking.
func (t *tree) add(name string, item Item) error {
	if name == "." {
		return nil
	}
	first, rest, goesOn := strings.Cut(name, "/")
	if !goesOn && !item.IsFolder() {
		if t.folders[first] != nil {
			return ErrBadName.With("name", fault.Quote(first))
		}
		t.files[first] = item
		return nil
	}
	if t.files[first].Size > 0 { // some tools write a folder as an empty file
		return ErrBadName.With("name", fault.Quote(first))
	}
	delete(t.files, first)
	if t.folders[first] == nil {
		t.folders[first] = newTree(filepath.Join(t.path, first))
	}
	if !goesOn {
		return nil
	}
	return t.folders[first].add(rest, item)
}

func (t *tree) item() Item {
	list := func() ([]Item, error) { return t.items(), nil }
	return Item{Name: filepath.Base(t.path), Path: t.path, Mode: fs.ModeDir, list: list}
}

// items are sorted by name, as those of a folder on disk are.
func (t *tree) items() []Item {
	items := maps.Clone(t.files)
	for name, folder := range t.folders {
		items[name] = folder.item()
	}
	return lists.Map(slices.Sorted(maps.Keys(items)), func(name string) Item {
		item := items[name]
		item.Name = name
		item.Path = filepath.Join(t.path, name)
		return item
	})
}
