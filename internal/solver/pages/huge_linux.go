package pages

import "golang.org/x/sys/unix"

// preferHugePages spares most of the address translations that random probes would miss.
func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
