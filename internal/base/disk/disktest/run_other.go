//go:build !linux

package disktest

import "testing"

// Run skips the test, since only Linux lets any user mount a disk.
func Run(t *testing.T, _ func(Disk)) { t.Skip("this test mounts a disk, which needs Linux") }
