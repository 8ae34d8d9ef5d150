// Package bundle shows files on disk and files in archives as one kind of tree, so that what is handed in reads the
// same whether it is zipped or not. It never unpacks anything to disk.
package bundle

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
)

const errUnreadable fault.Code = "submission.unreadable"

// Item is a file or a folder.
type Item struct {
	Name string
	// Path is absolute. For an item in an archive it goes on through the archive, as if that were a folder.
	Path   string
	OnDisk bool
	Mode   fs.FileMode
	Size   int64
	// Target is the real path of an item that is a link on disk. Mode and Size are then the target's.
	Target string

	open func() (io.ReadCloser, error)
	// A folder that is not on disk has either gathered, or else the entries of an archive by their names.
	gathered []Item
	entries  map[string]Item
}

// At returns the item at a path on disk, following any link.
func At(path string) (Item, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Item{}, process.MachineFault(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return Item{}, fault.System(err)
	}
	return onDisk(path, info), nil
}

// Folder gathers some items as a folder that need not exist.
func Folder(path string, items []Item) Item {
	return Item{Name: filepath.Base(path), Path: path, Mode: fs.ModeDir, gathered: items}
}

// File is a file whose content a function gives.
func File(path string, size int64, open func() (io.ReadCloser, error)) Item {
	return Item{Name: filepath.Base(path), Path: path, Size: size, open: open}
}

// As returns the item under another name. If it is a link, it becomes what that leads to.
func (i Item) As(name string) Item {
	i.Name = name
	i.Target = ""
	return i
}

// IsFolder reports whether the item holds others.
func (i Item) IsFolder() bool { return i.Mode.IsDir() }

// IsFile reports whether the item can be read. A device, a pipe, or a link in an archive cannot.
func (i Item) IsFile() bool { return i.open != nil }

// IsHidden is also true of the folder that macOS adds to a zip.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// Items lists a folder, with what is hidden in it. Anything else has none.
func (i Item) Items() ([]Item, error) {
	switch {
	case i.OnDisk && i.IsFolder():
		return listOnDisk(i.Path)
	case i.entries != nil:
		byName := func(a, b Item) int { return strings.Compare(a.Name, b.Name) } // as a folder on disk is
		return slices.SortedFunc(maps.Values(i.entries), byName), nil
	}
	return i.gathered, nil
}

// Has reports whether one of some items has a name.
func Has(items []Item, name string) bool {
	return slices.ContainsFunc(items, func(item Item) bool { return item.Name == name })
}

// Read returns the start of a file, up to so many bytes.
func (i Item) Read(most int64) ([]byte, error) {
	if !i.IsFile() {
		return nil, fault.ErrFolder
	}
	file, err := i.open()
	if err != nil {
		return nil, readFault(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, most))
	if err != nil {
		return nil, readFault(err)
	}
	return data, nil
}

// Verify reads every file under an item, to learn whether the archive that holds them is whole.
func (i Item) Verify() error {
	if i.IsFile() {
		_, err := i.Read(mostHeld)
		return err
	}
	items, err := i.Items()
	if err != nil {
		return err
	}
	for _, item := range items {
		err := item.Verify()
		if errors.Is(err, ErrDamaged) || errors.Is(err, process.ErrMachine) {
			return err
		}
	}
	return nil
}

func onDisk(path string, info fs.FileInfo) Item {
	item := Item{Name: filepath.Base(path), Path: path, OnDisk: true, Mode: info.Mode(), Size: info.Size()}
	if info.Mode().IsRegular() {
		item.open = func() (io.ReadCloser, error) { return os.Open(path) }
	}
	return item
}

func listOnDisk(folder string) ([]Item, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, diskFault(err)
	}
	items := make([]Item, 0, len(entries))
	for _, entry := range entries {
		info, err := entry.Info()
		if errors.Is(err, fs.ErrNotExist) { // it went while the folder was being read
			continue
		}
		if err != nil {
			return nil, diskFault(err)
		}
		items = append(items, followed(onDisk(filepath.Join(folder, entry.Name()), info)))
	}
	return items, nil
}

// followed leaves a link that leads nowhere as it is, which is neither a file nor a folder.
func followed(item Item) Item {
	if item.Mode&fs.ModeSymlink == 0 {
		return item
	}
	target, err := filepath.EvalSymlinks(item.Path)
	if err != nil {
		return item
	}
	info, err := os.Stat(target)
	if err != nil {
		return item
	}
	item = onDisk(item.Path, info)
	item.Target = target
	return item
}

// diskFault blames the machine, also for a file that is gone or forbidden, since no student made it so.
func diskFault(err error) error {
	if ofPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = errUnreadable.At(ofPath.Path, err)
	}
	return process.MachineFault(err)
}

// readFault tells a failure of the disk from an archive that is damaged.
func readFault(err error) error {
	if _, ofDisk := errors.AsType[*fs.PathError](err); ofDisk {
		return diskFault(err)
	}
	if own, isOwn := errors.AsType[*fault.Error](err); isOwn {
		return own
	}
	return ErrDamaged.With("cause", errNoArchive)
}
