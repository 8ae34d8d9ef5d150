//go:build amd64 || arm64

package solver

// prefetch asks the processor for a word without waiting for it. Go has no such builtin.
//
//go:noescape
func prefetch(word *uint64)
