//go:build unix && !linux

package process

// Unenforced lists the limits that this system cannot keep in full. With no /proc to read,
// CPU time is known only of processes that have ended and were waited for, and a child
// that leaves its process group is not found.
var Unenforced = []Limit{CPU, Memory, Processes}

func adoptOrphans()      {}
func awaitExit(int)      {}
func descendants() []int { return nil }
func newestProcess() int { return 0 }
func (*usage) add(int)   {}
