//go:build amd64 || arm64

package sandbox

import (
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// refused are the ways out that some or all versions of Landlock leave open.
var refused = []uint32{
	// The network, and the ring through which calls would pass this filter.
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_IO_URING_SETUP,
	// Emptying a file by its name, and watching the names in a folder.
	unix.SYS_TRUNCATE, unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_MARK,
	// Other processes.
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD,
	unix.SYS_PERF_EVENT_OPEN, unix.SYS_BPF,
	// The memory, queues, semaphores and keys that all of a user's processes share.
	unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV,
	unix.SYS_MSGCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
	unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY,
}

// unreadable keep their flags in memory, where a filter cannot look. They seem to be missing, so that the
// C library uses the older calls.
var unreadable = []uint32{unix.SYS_OPENAT2, unix.SYS_CLONE3}

// ignored would change any file's attributes, or any process's priority. Build tools stop if these
// fail, so they succeed and do nothing.
var ignored = append([]uint32{
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
	unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
	unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
	unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
}, olderAttributeCalls...)

// setExtendedFlags is FS_IOC_FSSETXATTR.
const setExtendedFlags = 0x401c5820

// refusedRequests of ioctl change a file that is only open for reading, or type at a terminal.
var refusedRequests = []uint32{unix.FS_IOC_SETFLAGS, setExtendedFlags, unix.FS_IOC_ENABLE_VERITY, unix.TIOCSTI}

// steps are a part of the filter.
type steps = []bpf.Instruction

// The filter reads a seccomp_data, which has the call's number, its architecture, and then its arguments.
var (
	loadCall         = steps{bpf.LoadAbsolute{Off: 0, Size: 4}}
	loadArchitecture = steps{bpf.LoadAbsolute{Off: 4, Size: 4}}
	letThrough       = steps{bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}}
)

// loadArgument loads the lower half of one, counted from 0.
func loadArgument(index uint32) steps { return steps{bpf.LoadAbsolute{Off: 16 + 8*index, Size: 4}} }

func answer(errno unix.Errno) steps {
	return steps{bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(errno)}}
}

// when takes some steps only if what was loaded passes a test.
func when(test bpf.JumpTest, value uint32, then ...steps) steps {
	body := slices.Concat(then...)
	return append(steps{bpf.JumpIf{Cond: test, Val: value, SkipFalse: uint8(len(body))}}, body...)
}

func whenAnyOf(values []uint32, then steps) (all steps) {
	for _, value := range values {
		all = append(all, when(bpf.JumpEqual, value, then)...)
	}
	return all
}

// inspect lets a call through unless some steps, which get one of its arguments, answer it.
func inspect(call, argument uint32, checks ...steps) steps {
	return when(bpf.JumpEqual, call, loadArgument(argument), slices.Concat(checks...), letThrough)
}

// openChecks refuse the flags with which Landlock would not ask for the right to write. Before its third
// version, O_TRUNC with O_RDONLY empties any file that can be read. The access mode that is neither reading
// nor writing needs no right in any version, and gives a descriptor of any file or device.
func openChecks() steps {
	const neither = unix.O_ACCMODE
	keepModeAndTruncation := steps{bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: unix.O_ACCMODE | unix.O_TRUNC}}
	unsafeFlags := []uint32{unix.O_RDONLY | unix.O_TRUNC, neither, neither | unix.O_TRUNC}
	return slices.Concat(keepModeAndTruncation, whenAnyOf(unsafeFlags, answer(unix.EACCES)))
}

func filter() steps {
	refuse, seemMissing, succeed := answer(unix.EPERM), answer(unix.ENOSYS), answer(0)
	return slices.Concat(
		loadArchitecture,
		when(bpf.JumpNotEqual, ownArchitecture, seemMissing),
		loadCall,
		// Newer calls are not known to be harmless, and the C library does without them.
		when(bpf.JumpGreaterOrEqual, unix.SYS_FCHMODAT2, seemMissing),
		inspect(unix.SYS_OPENAT, 2, openChecks()),
		inspectOlderOpen(),
		inspect(unix.SYS_IOCTL, 1, whenAnyOf(refusedRequests, refuse)),
		// Another process's limits.
		inspect(unix.SYS_PRLIMIT64, 0, when(bpf.JumpNotEqual, 0, refuse)),
		// A datagram can be sent to any socket.
		inspect(unix.SYS_SOCKETPAIR, 1, when(bpf.JumpBitsSet, unix.SOCK_DGRAM, refuse)),
		// A new user namespace would give capabilities back. Without them only the supervisor can change its mounts.
		inspect(unix.SYS_CLONE, 0, when(bpf.JumpBitsSet, unix.CLONE_NEWUSER, refuse)),
		inspect(unix.SYS_UNSHARE, 0, when(bpf.JumpBitsSet, ^uint32(unix.CLONE_NEWNS|unix.CLONE_FS), refuse)),
		inspect(unix.SYS_SETNS, 1, when(bpf.JumpNotEqual, unix.CLONE_NEWNS, refuse)),
		whenAnyOf(refused, refuse),
		whenAnyOf(unreadable, seemMissing),
		whenAnyOf(ignored, succeed),
		letThrough,
	)
}

// filterSystemCalls holds for every thread and child of this process. It is installed once, because that is slow.
var filterSystemCalls = sync.OnceValue(func() error {
	assembled, err := bpf.Assemble(filter())
	if err != nil {
		return err
	}
	var instructions []unix.SockFilter
	for _, i := range assembled {
		instructions = append(instructions, unix.SockFilter{Code: i.Op, Jt: i.Jt, Jf: i.Jf, K: i.K})
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(instructions)), Filter: &instructions[0]}
	const everyThread = unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	_, _, errno := unix.Syscall(
		unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, everyThread, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	return nil
})
