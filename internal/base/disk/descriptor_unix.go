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

// openDescriptor shares one of this process's own, so that what is written follows what came before, and precedes what comes after.
func openDescriptor(path string) (*os.File, error) {
	number, err := strconv.Atoi(filepath.Base(path))
	if own := strings.HasPrefix(path, "/dev/") || strings.HasPrefix(path, fmt.Sprintf("/proc/%d/", os.Getpid())); err != nil || !own {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if number, err = syscall.Dup(number); err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(number), path), nil
}
