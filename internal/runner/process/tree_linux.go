package process

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// Unenforced lists the limits that this system cannot keep in full.
var Unenforced []Limit

// adoptOrphans makes a process whose parent has ended a child of this one's, and not of init's.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// The fields of /proc/PID/stat, counted from the one after the name.
const (
	parentField   = 1
	firstCPUField = 11 // its own user and system time, and then its ended children's
	residentField = 21
	tick          = 10 * time.Millisecond
)

func stat(pid int) (fields [residentField + 1]int64) {
	words := statOf("/proc/" + strconv.Itoa(pid))
	for i := range min(len(words), len(fields)) {
		fields[i], _ = strconv.ParseInt(words[i], 10, 64)
	}
	return fields
}

// listsChildren is false of a kernel that was built without those lists.
var listsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

func listedChildren(pid int) (children []int) {
	for _, thread := range threadsOf(pid) {
		data := readProc(thread + "/children")
		children = append(children, numbers(strings.Fields(string(data)))...)
	}
	return children
}

func descendants() []int {
	const most = 1 << 16 // in case a number is used again meanwhile
	childrenOf := listedChildren
	if !listsChildren() {
		children := map[int][]int{}
		for _, pid := range numbers(entriesOf("/proc")) {
			parent := int(stat(pid)[parentField])
			children[parent] = append(children[parent], pid)
		}
		childrenOf = func(pid int) []int { return children[pid] }
	}
	found := childrenOf(os.Getpid())
	for i := 0; i < len(found) && len(found) < most; i++ {
		found = append(found, childrenOf(found[i])...)
	}
	return found
}

// add counts one process in.
func (u *usage) add(pid int) {
	fields := stat(pid)
	for _, ticks := range fields[firstCPUField : firstCPUField+4] {
		u.cpu += time.Duration(ticks) * tick
	}
	u.memory += fields[residentField] * int64(os.Getpagesize())
	isRunnable := func(thread string) bool { return stateOf(thread) == runnable }
	u.runnable = u.runnable || slices.ContainsFunc(threadsOf(pid), isRunnable)
}

// newestProcess is the number that the whole machine gave last, or 0 if that is not known.
func newestProcess() int {
	data := readProc("/proc/loadavg")
	lastField := data[bytes.LastIndexByte(data, ' ')+1:]
	newest, _ := strconv.Atoi(string(bytes.TrimSpace(lastField)))
	return newest
}

// awaitExit waits in Go's poller, which costs less than to block a thread. It returns at once before Linux 5.10.
func awaitExit(pid int) {
	descriptor, err := unix.PidfdOpen(pid, unix.PIDFD_NONBLOCK)
	if err != nil {
		return
	}
	file := os.NewFile(uintptr(descriptor), "process")
	defer file.Close()
	if waiter, err := file.SyscallConn(); err == nil {
		_ = waiter.Read(isReadable)
	}
}

func isReadable(descriptor uintptr) bool {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(descriptor), Events: unix.POLLIN}}, 0)
		if !errors.Is(err, unix.EINTR) {
			return ready > 0
		}
	}
}
