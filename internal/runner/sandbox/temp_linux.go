//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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
var HasPrivateTemp = sync.OnceValue(func() bool {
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
	attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_SYS_CHROOT} // setns asks for both
}

// privateTemp is a namespace in which the temporary folders are covered.
type privateTemp struct {
	folders []string
	// namespace and roots, which has one for each folder, are descriptors.
	namespace int
	roots     []int
	// places are the paths at which the grafts were put, and asMounted is what census gave then.
	places    []string
	asMounted []uint64
}

// mountTemp covers the temporary folders for the calling thread alone. It puts back in its place what the rules name
// under them, such as the program's own folder.
func (c *cell) mountTemp(rules Rules) error {
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		return err
	}
	namespace, err := c.open("/proc/thread-self/ns/mnt", unix.O_RDONLY)
	if err != nil {
		return err
	}
	t := privateTemp{namespace: namespace}
	for _, folder := range tempFolders {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			t.folders = append(t.folders, resolved)
		}
	}
	grafts := slices.Concat(graftsOf(rules.Read, t.folders, true), graftsOf(rules.Write, t.folders, false))
	for _, g := range grafts {
		defer g.close()
		if err := g.cut(); err != nil {
			return err
		}
	}
	for _, folder := range t.folders {
		if err := unix.Mount("tmpfs", folder, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV, tempOptions); err != nil {
			return err
		}
		root, err := c.open(folder, unix.O_PATH)
		if err != nil {
			return err
		}
		t.roots = append(t.roots, root)
	}
	for _, g := range grafts {
		if err := g.attach(); err != nil {
			return err
		}
		t.places = append(t.places, g.path)
	}
	t.asMounted = t.census()
	c.temp = t
	return nil
}

// census counts the free inodes of each folder, and then names the file at each graft's place. A program cannot
// remove the folders that lead to a graft, so whatever it leaves or moves changes one of these numbers.
func (t *privateTemp) census() (numbers []uint64) {
	for i, root := range t.roots {
		var disk unix.Statfs_t
		_ = unix.Fstatfs(root, &disk)
		numbers = append(numbers, disk.Ffree)
		for _, place := range t.places {
			if inside, isUnder := strings.CutPrefix(place, t.folders[i]+"/"); isUnder {
				var file unix.Stat_t
				_ = unix.Fstatat(root, inside, &file, unix.AT_SYMLINK_NOFOLLOW) // one that was moved has zeros
				numbers = append(numbers, file.Dev, file.Ino)
			}
		}
	}
	return numbers
}

func (t *privateTemp) hasChanged() bool { return !slices.Equal(t.census(), t.asMounted) }

// enter moves the calling thread alone into the namespace.
func (t *privateTemp) enter() error {
	if !mayMount() {
		return nil
	}
	if err := unix.Unshare(unix.CLONE_FS); err != nil {
		return err
	}
	return unix.Setns(t.namespace, unix.CLONE_NEWNS)
}
