package process

import (
	"bytes"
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
	data, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	words := strings.Fields(string(data[bytes.LastIndexByte(data, ')')+1:]))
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

func entriesOf(folder string) []string {
	file, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer file.Close()
	names, _ := file.Readdirnames(0)
	return names
}

// threadsOf lists the folder of each.
func threadsOf(pid int) []string {
	folder := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads := entriesOf(folder)
	for i := range threads {
		threads[i] = folder + threads[i]
	}
	return threads
}

func numbers(words []string) (found []int) {
	for _, word := range words {
		if number, err := strconv.Atoi(word); err == nil {
			found = append(found, number)
		}
	}
	return found
}

func listedChildren(pid int) (children []int) {
	for _, thread := range threadsOf(pid) {
		data, _ := os.ReadFile(thread + "/children")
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

func isRunnable(thread string) bool {
	data, _ := os.ReadFile(thread + "/stat")
	return bytes.HasPrefix(data[bytes.LastIndexByte(data, ')')+1:], []byte(" R"))
}

func measure(pid int) (cpu time.Duration, memory int64, runnable bool) {
	fields := stat(pid)
	for _, ticks := range fields[firstCPUField : firstCPUField+4] {
		cpu += time.Duration(ticks) * tick
	}
	return cpu, fields[residentField] * int64(os.Getpagesize()), slices.ContainsFunc(threadsOf(pid), isRunnable)
}

// forkMeter follows the number that the whole machine gave to its newest process.
type forkMeter struct{ counted int }

// hasJumped reports whether many processes were started since it last said so.
func (m *forkMeter) hasJumped() bool {
	data, _ := os.ReadFile("/proc/loadavg")
	lastField := data[bytes.LastIndexByte(data, ' ')+1:]
	newest, err := strconv.Atoi(string(bytes.TrimSpace(lastField)))
	if err != nil || newest >= m.counted && newest < m.counted+MostProcesses/2 {
		return false
	}
	m.counted = newest
	return true
}
