//go:build unix

package pages

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Reserve maps zeroed memory outside Go's heap, where it costs nothing until it is
// touched and does not raise the collector's target.
func Reserve(count int) ([]uint64, error) {
	memory, err := unix.Mmap(-1, 0, count*8, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return nil, err
	}
	preferHugePages(memory)
	return unsafe.Slice((*uint64)(unsafe.Pointer(&memory[0])), count), nil
}

// Release gives back a block, of which only the first words were used.
func Release(words []uint64, _ uint64) {
	_ = unix.Munmap(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), len(words)*8))
}
