//go:build unix

package clock

import (
	"syscall"
	"time"
)

// CPU is the processor time of all the program's threads, as "ulimit -t" counts it.
func CPU() time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return Wall()
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
