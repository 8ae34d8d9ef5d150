//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The versions of Landlock that matter here. What the others add, the filter of system calls stops on
// every kernel: TCP in 4, Unix sockets in 6 and 9, and UDP later. Version 5 governs requests to devices,
// and a program can open none but null, zero and random.
const (
	leastVersion    = 2 // Linux 5.19. Before it no file can move between folders, which builds need.
	truncateVersion = 3 // Linux 6.2. Before it only the filter keeps a file from being emptied.
	signalVersion   = 6 // Linux 6.12
)

// Sets of Landlock's rights.
const (
	everyRight = unix.LANDLOCK_ACCESS_FS_TRUNCATE<<1 - 1
	reading    = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR | unix.LANDLOCK_ACCESS_FS_EXECUTE
	writing    = everyRight &^ makingSpecialFiles

	makingSpecialFiles = unix.LANDLOCK_ACCESS_FS_MAKE_CHAR | unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK |
		unix.LANDLOCK_ACCESS_FS_MAKE_SOCK
	// fileRights are all that a rule may give on something that is no folder.
	fileRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// kernelVersion is negative where there is no Landlock.
var kernelVersion = sync.OnceValue(func() int {
	number, _, _ := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	return int(number)
})

// Check reports whether this kernel has the sandbox, and whether that stops signals too.
func Check() (stopsSignals bool, _ error) {
	if kernelVersion() < leastVersion {
		return false, ErrUnavailable
	}
	return kernelVersion() >= signalVersion, nil
}

// governed is what a version of Landlock is asked to refuse, unless a rule allows it.
func governed(version int) unix.LandlockRulesetAttr {
	asked := unix.LandlockRulesetAttr{Handled_access_fs: everyRight}
	if version < truncateVersion {
		asked.Handled_access_fs &^= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	if version >= signalVersion {
		asked.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	return asked
}

func (c *cell) makeRuleset(rules Rules) error {
	version := kernelVersion()
	if rules.Version > 0 {
		version = min(version, rules.Version)
	}
	asked := governed(version)
	// An older kernel takes a longer structure than it knows, if the rest is zero.
	ruleset, _, errno := unix.Syscall(
		unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&asked)), unsafe.Sizeof(asked), 0)
	if errno != 0 {
		return errno
	}
	c.ruleset = ruleset
	c.held = append(c.held, int(ruleset))
	for _, path := range rules.readable() {
		if err := allow(ruleset, path, reading); err != nil {
			return err
		}
	}
	for _, path := range rules.writable() {
		if err := allow(ruleset, path, writing&asked.Handled_access_fs); err != nil {
			return err
		}
	}
	return nil
}

// allow passes over a path that is not there.
func allow(ruleset uintptr, path string, rights uint64) error {
	descriptor, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if isOutOfReach(err) {
		return nil
	}
	if err != nil {
		return err
	}
	defer unix.Close(descriptor)
	if !isFolder(descriptor) {
		rights &= fileRights
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(descriptor)}
	_, _, errno := unix.Syscall6(
		unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}

// isOutOfReach tells a path that leads nowhere from a failure of the machine's, such as a lack of descriptors.
func isOutOfReach(err error) bool {
	return errors.Is(err, unix.ENOENT) || errors.Is(err, unix.ENOTDIR) || errors.Is(err, unix.EACCES)
}

func isFolder(descriptor int) bool {
	var info unix.Stat_t
	return unix.Fstat(descriptor, &info) == nil && info.Mode&unix.S_IFMT == unix.S_IFDIR
}
