//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// C's tmpfile and Python's multiprocessing use these folders whatever TMPDIR says. A program must never have
// the shared ones, so it gets empty ones in memory, where the system lets a user mount. They go when it ends.
var tempFolders = []string{"/tmp", "/dev/shm"}

const tempOptions = "size=64m,nr_inodes=4096"

// mountVariable tells a supervisor that it has a namespace in which it may mount.
const mountVariable = "TABULEIRO_SUPERVISOR_MOUNTS"

func mayMount() bool { return os.Getenv(mountVariable) == "1" }

// HasPrivateTemp reports whether a confined program gets a /tmp and a /dev/shm. If not, it can use neither.
func HasPrivateTemp() bool { return allowsNamespaces() }

var allowsNamespaces = sync.OnceValue(func() bool {
	probe := exec.Command("/bin/sh", "-c", ":")
	probe.SysProcAttr = &syscall.SysProcAttr{}
	askForNamespaces(probe.SysProcAttr)
	err := probe.Run()
	// A busy machine is no refusal. It must not take /tmp from the programs for the rest of the run.
	return err == nil || errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.ENOMEM) || errors.Is(err, unix.EMFILE)
})

// PrepareSupervisor readies the command of a process that will call Start. It must have a SysProcAttr.
func PrepareSupervisor(command *exec.Cmd) {
	mounts := "0"
	if HasPrivateTemp() {
		askForNamespaces(command.SysProcAttr)
		mounts = "1"
	}
	command.Env = append(command.Environ(), mountVariable+"="+mounts)
}

// askForNamespaces keeps the user's identity, and adds the right to mount where nobody else sees it.
func askForNamespaces(attributes *syscall.SysProcAttr) {
	attributes.Cloneflags = unix.CLONE_NEWUSER
	attributes.Unshareflags = unix.CLONE_NEWNS
	attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getuid(), HostID: os.Getuid(), Size: 1}}
	attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getgid(), HostID: os.Getgid(), Size: 1}}
	attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
}

// mountPrivateTemp covers the temporary folders for the calling thread alone, and returns those that it covered.
// What the rules name under them, such as the program's own folder, is put back in its place.
func mountPrivateTemp(rules Rules) (covered []string, _ error) {
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		return nil, err
	}
	for _, folder := range tempFolders {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			covered = append(covered, resolved)
		}
	}
	grafts := slices.Concat(graftsOf(rules.Read, covered, true), graftsOf(rules.Write, covered, false))
	defer func() {
		for _, g := range grafts {
			g.close()
		}
	}()
	for _, g := range grafts {
		if err := g.cut(); err != nil {
			return nil, err
		}
	}
	for _, folder := range covered {
		if err := unix.Mount("tmpfs", folder, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV, tempOptions); err != nil {
			return nil, err
		}
	}
	for _, g := range grafts {
		if err := g.attach(); err != nil {
			return nil, err
		}
	}
	return covered, nil
}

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
