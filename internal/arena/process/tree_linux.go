package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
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

func descendants() []int {
	children := map[int][]int{}
	paths, _ := filepath.Glob("/proc/[0-9]*")
	for _, path := range paths {
		if pid, err := strconv.Atoi(filepath.Base(path)); err == nil {
			parent := int(stat(pid)[parentField])
			children[parent] = append(children[parent], pid)
		}
	}
	found := children[os.Getpid()]
	for i := 0; i < len(found) && len(found) <= len(paths); i++ {
		found = append(found, children[found[i]]...)
	}
	return found
}

func measure(pid int) (cpu time.Duration, memory int64) {
	fields := stat(pid)
	for _, ticks := range fields[firstCPUField : firstCPUField+4] {
		cpu += time.Duration(ticks) * tick
	}
	return cpu, fields[residentField] * int64(os.Getpagesize())
}
