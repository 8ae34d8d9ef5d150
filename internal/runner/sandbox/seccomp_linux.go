//go:build amd64 || arm64

package sandbox

import (
	"cmp"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// refused are the ways to the network and to other processes that Landlock leaves open.
var refused = []uint32{
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_IO_URING_SETUP, unix.SYS_TRUNCATE,
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PIDFD_GETFD, unix.SYS_PERF_EVENT_OPEN, unix.SYS_BPF,
	unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
	unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
	unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_UNSHARE, unix.SYS_SETNS,
}

// ignored would change any file's attributes, or any process's priority. Build tools stop if these
// fail, so they succeed and do nothing.
var ignored = append([]uint32{
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
	unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
}, olderAttributeCalls...)

func filter() []bpf.Instruction {
	const number, architecture, firstArgument, secondArgument = 0, 4, 16, 24 // places in a seccomp_data
	load := func(place uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: place, Size: 4} }
	answer := func(errno unix.Errno) bpf.Instruction {
		return bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(errno)}
	}
	allow := bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}
	when := func(test bpf.JumpTest, value uint32, then ...bpf.Instruction) []bpf.Instruction {
		return append([]bpf.Instruction{bpf.JumpIf{Cond: test, Val: value, SkipFalse: uint8(len(then))}}, then...)
	}
	refuseIf := func(call, argument uint32, test bpf.JumpTest, value uint32) []bpf.Instruction {
		return when(bpf.JumpEqual, call, slices.Concat([]bpf.Instruction{load(argument)}, when(test, value, answer(unix.EPERM)), []bpf.Instruction{allow})...)
	}
	program := slices.Concat(
		[]bpf.Instruction{load(architecture)}, when(bpf.JumpNotEqual, ownArchitecture, answer(unix.ENOSYS)),
		// Newer calls are not known to be harmless, and the C library does without them.
		[]bpf.Instruction{load(number)}, when(bpf.JumpGreaterOrEqual, unix.SYS_FCHMODAT2, answer(unix.ENOSYS)),
		refuseIf(unix.SYS_PRLIMIT64, firstArgument, bpf.JumpNotEqual, 0),                // another process's limits
		refuseIf(unix.SYS_SOCKETPAIR, secondArgument, bpf.JumpBitsSet, unix.SOCK_DGRAM), // which can be sent anywhere
	)
	for _, call := range refused {
		program = append(program, when(bpf.JumpEqual, call, answer(unix.EPERM))...)
	}
	for _, call := range ignored {
		program = append(program, when(bpf.JumpEqual, call, answer(0))...)
	}
	return append(program, allow)
}

// filterSystemCalls holds for every thread and child of this process. It is done once, since it is dear.
var filterSystemCalls = sync.OnceValue(func() error {
	raw, err := bpf.Assemble(filter())
	if err = cmp.Or(err, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)); err != nil {
		return err
	}
	var instructions []unix.SockFilter
	for _, i := range raw {
		instructions = append(instructions, unix.SockFilter{Code: i.Op, Jt: i.Jt, Jf: i.Jf, K: i.K})
	}
	program := unix.SockFprog{Len: uint16(len(instructions)), Filter: &instructions[0]}
	const everyThread = unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, everyThread, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
})
