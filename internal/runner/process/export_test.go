//go:build linux

package process

import "testing"

// ReadMemoryFactsFrom has a file stand in for the kernel's until a test ends.
func ReadMemoryFactsFrom(t *testing.T, path string) {
	usual := memoryFacts
	memoryFacts = path
	t.Cleanup(func() { memoryFacts = usual })
}
