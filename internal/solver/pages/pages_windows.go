package pages

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// Reserve maps zeroed memory outside Go's heap, where it costs nothing until it is
// touched and does not raise the collector's target.
func Reserve(count int) ([]uint64, error) {
	const kind = windows.MEM_RESERVE | windows.MEM_COMMIT
	address, err := windows.VirtualAlloc(0, uintptr(count*8), kind, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice(*(**uint64)(unsafe.Pointer(&address)), count), nil
}

// Release gives back a block, of which only the first words were used.
func Release(words []uint64, _ uint64) {
	_ = windows.VirtualFree(uintptr(unsafe.Pointer(&words[0])), 0, windows.MEM_RELEASE)
}
