//go:build amd64 || arm64

package sandbox

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// graft is a file or folder of the shared temporary folder that also shows in the private one.
type graft struct {
	path string
	// readOnly is needed since Landlock's right to write in the private folder reaches all that is under it.
	readOnly bool
	// tree is the descriptor of a copy of its mount, or 0 if there is none.
	tree int
}

// graftsOf lists the paths that some folders would cover, both as they are spelt and where their links lead.
func graftsOf(paths, covered []string, readOnly bool) (grafts []*graft) {
	var spellings []string
	for _, path := range paths {
		spellings = append(spellings, filepath.Clean(path), realPath(path))
	}
	slices.Sort(spellings) // a folder comes before all that it holds
	var grafted []string
	for _, path := range spellings {
		isShared := slices.Contains(covered, path)
		if anyHolds(covered, path) && !isShared && !anyHolds(grafted, path) {
			grafted = append(grafted, path)
			grafts = append(grafts, &graft{path: path, readOnly: readOnly})
		}
	}
	return grafts
}

// cut copies the mount while its path still leads there.
func (g *graft) cut() error {
	tree, err := unix.OpenTree(unix.AT_FDCWD, g.path, unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC|unix.AT_RECURSIVE)
	if isOutOfReach(err) {
		return nil
	}
	if err != nil {
		return err
	}
	g.tree = tree
	if !g.readOnly {
		return nil
	}
	readOnly := unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}
	return unix.MountSetattr(tree, "", unix.AT_EMPTY_PATH|unix.AT_RECURSIVE, &readOnly)
}

func (g *graft) attach() error {
	if g.tree == 0 {
		return nil
	}
	if err := g.makePlace(); err != nil {
		return err
	}
	return unix.MoveMount(g.tree, "", unix.AT_FDCWD, g.path, unix.MOVE_MOUNT_F_EMPTY_PATH)
}

func (g *graft) makePlace() error {
	if isFolder(g.tree) {
		return os.MkdirAll(g.path, 0o700)
	}
	if err := os.MkdirAll(filepath.Dir(g.path), 0o700); err != nil {
		return err
	}
	place, err := os.OpenFile(g.path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return place.Close()
}

func (g *graft) close() {
	if g.tree != 0 {
		unix.Close(g.tree)
	}
}
