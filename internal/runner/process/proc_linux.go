package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"tabuleiro/internal/base/lists"
)

// This file reads /proc.

// openProcFiles keeps open the files that it reads. It has their descriptors by their paths.
type openProcFiles map[string]int

// read takes fewer system calls than os.ReadFile, since these files are read very often. A process that has ended
// gives nothing.
func (o openProcFiles) read(path string) (data []byte) {
	if _, isOpen := o[path]; !isOpen {
		descriptor, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
		if err != nil {
			return nil
		}
		o[path] = descriptor
	}
	var chunk [1024]byte
	for {
		count, _ := unix.Pread(o[path], chunk[:], int64(len(data)))
		data = append(data, chunk[:max(count, 0)]...)
		if count < len(chunk) {
			return data
		}
	}
}

func (o openProcFiles) close() {
	for _, descriptor := range o {
		unix.Close(descriptor)
	}
}

func readProc(path string) []byte {
	once := openProcFiles{}
	defer once.close()
	return once.read(path)
}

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
	return lists.Map(entriesOf(folder), func(thread string) string { return folder + thread })
}

func numbers(words []string) (found []int) {
	for _, word := range words {
		if number, err := strconv.Atoi(word); err == nil {
			found = append(found, number)
		}
	}
	return found
}

// mainThread is the folder of a process's first.
func mainThread(pid int) string { return fmt.Sprint("/proc/", pid, "/task/", pid) }

// countThreads goes by the links of their folder, which has two besides one for each.
func countThreads(pid int) int {
	var folder unix.Stat_t
	_ = unix.Stat(fmt.Sprint("/proc/", pid, "/task"), &folder) // one that has ended has none
	return max(int(folder.Nlink)-2, 0)
}

// statOf has the fields that follow the name of a process or a thread, given its folder.
func statOf(folder string) []string {
	data := readProc(folder + "/stat")
	return strings.Fields(string(data[bytes.LastIndexByte(data, ')')+1:]))
}

// runnable is the state of a thread that is on a core, or waits for one.
const runnable = "R"

// stateOf is empty for a thread that has ended.
func stateOf(thread string) string { return append(statOf(thread), "")[0] }
