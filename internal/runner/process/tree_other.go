//go:build unix && !linux

package process

import "time"

// Unenforced lists the limits that this system cannot keep in full. With no /proc to read,
// CPU time is known only of processes that have ended and were waited for, and a child
// that leaves its process group is not found.
var Unenforced = []Limit{CPU, Memory, Processes}

func adoptOrphans()                            {}
func awaitExit(int)                            {}
func descendants() []int                       { return nil }
func measure(int) (time.Duration, int64, bool) { return 0, 0, false }

type forkMeter struct{ counted int }

func (forkMeter) hasJumped() bool { return false }
