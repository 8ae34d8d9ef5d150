//go:build unix

package disk

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// openDescriptor opens a path such as /dev/fd/1. It shares a descriptor of this process's own, and with it
// the place in the file, so that what is written there through either stays in order.
func openDescriptor(path string) (*os.File, error) {
	isOwn := strings.HasPrefix(path, "/dev/") || strings.HasPrefix(path, fmt.Sprintf("/proc/%d/", os.Getpid()))
	number, err := strconv.Atoi(filepath.Base(path))
	if err != nil || !isOwn {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	shared, err := syscall.Dup(number)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(shared), path), nil
}
