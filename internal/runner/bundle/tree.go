package bundle

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tabuleiro/internal/base/fault"
)

// This file makes folders out of the paths of an archive's entries.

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

func emptyFolder() Item { return Item{Mode: fs.ModeDir, entries: map[string]Item{}} }

// add puts an entry at a path under a folder of an archive, with the folders on the way to it. A later file of the
// same name replaces an earlier one, as it does in unpacking.
func (i Item) add(name string, entry Item) error {
	first, rest, goesOn := strings.Cut(name, "/")
	if goesOn {
		if err := i.add(first, emptyFolder()); err != nil {
			return err
		}
		return i.entries[first].add(rest, entry)
	}
	earlier := i.entries[name]
	switch {
	case name == "." || earlier.IsFolder() && entry.IsFolder():
		return nil
	case earlier.IsFolder() || earlier.Size > 0 && entry.IsFolder(): // some tools write a folder as an empty file
		return ErrBadName.With("name", fault.Quote(name))
	}
	entry.Name = name
	entry.Path = filepath.Join(i.Path, name)
	i.entries[name] = entry
	return nil
}
