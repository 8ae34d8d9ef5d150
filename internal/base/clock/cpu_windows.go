package clock

import (
	"time"

	"golang.org/x/sys/windows"
)

// CPU is the processor time of all the program's threads.
func CPU() time.Duration {
	var created, ended, kernel, user windows.Filetime
	if windows.GetProcessTimes(windows.CurrentProcess(), &created, &ended, &kernel, &user) != nil {
		return Wall()
	}
	return duration(kernel) + duration(user)
}

// duration reads a Filetime that holds a length of time, which it counts in units of 100 ns.
func duration(t windows.Filetime) time.Duration {
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
}
