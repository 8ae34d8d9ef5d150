//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The versions of Landlock that came with Linux 5.19, 6.2 and 6.12.
const leastVersion, truncateVersion, signalVersion = 2, 3, 6

const (
	everyRight = unix.LANDLOCK_ACCESS_FS_TRUNCATE<<1 - 1
	reading    = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR | unix.LANDLOCK_ACCESS_FS_EXECUTE
	writing    = everyRight &^ (unix.LANDLOCK_ACCESS_FS_MAKE_CHAR | unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK | unix.LANDLOCK_ACCESS_FS_MAKE_SOCK)
	fileRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

var aboutTheMachine = []string{"/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"}

// version is negative where there is no Landlock.
var version = sync.OnceValue(func() int {
	number, _, _ := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	return int(number)
})

// Check reports whether this kernel has the sandbox, and whether that stops signals too.
func Check() (stopsSignals bool, _ error) {
	if version() < leastVersion {
		return false, ErrUnavailable
	}
	return version() >= signalVersion, nil
}

// Start starts a command within some rules. From then on the calling process has the filter of
// system calls too, so only a supervisor may call it.
func Start(command *exec.Cmd, rules Rules) error {
	started := make(chan error)
	go onSpareThread(func() {
		err := confineThread(rules)
		if err == nil {
			err = command.Start() // a child has the limits of the thread that starts it
		}
		started <- err
	})
	return <-started
}

// onSpareThread runs some work on a thread that ends with it, as the main thread never does.
func onSpareThread(work func()) {
	runtime.LockOSThread()
	if unix.Gettid() != unix.Getpid() {
		work()
		return
	}
	done := make(chan struct{})
	go onSpareThread(func() { work(); close(done) })
	<-done
	runtime.UnlockOSThread()
}

func confineThread(rules Rules) error {
	stopsSignals, err := Check()
	if err = cmp.Or(err, filterSystemCalls()); err != nil {
		return err
	}
	handled := unix.LandlockRulesetAttr{Handled_access_fs: everyRight}
	if version() < truncateVersion {
		handled.Handled_access_fs &^= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	} else if stopsSignals {
		handled.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(ruleset))
	for _, path := range slices.Concat(systemFolders, aboutTheMachine, rules.Read) {
		err = cmp.Or(err, allow(ruleset, path, reading))
	}
	for _, path := range append([]string{os.DevNull}, rules.Write...) {
		err = cmp.Or(err, allow(ruleset, path, writing&handled.Handled_access_fs))
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	var noCapabilities [2]unix.CapUserData // root's would undo the rest
	return cmp.Or(err, unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]))
}

// allow passes over a path that is not there.
func allow(ruleset uintptr, path string, rights uint64) error {
	descriptor, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(descriptor)
	var info unix.Stat_t
	if unix.Fstat(descriptor, &info) != nil || info.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(descriptor)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
