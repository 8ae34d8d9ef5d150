package sandbox

import (
	"debug/elf"
	"slices"
)

var sanitizerStarts = []string{"__asan_init", "__msan_init", "__tsan_init"}

// SanitizerNeeds lists what a program must read if it was built with -fsanitize, whose runtime stops
// unless it finds the process's own map of memory. Landlock cannot name that one file of a process
// that has not started yet.
func SanitizerNeeds(program string) []string {
	binary, err := elf.Open(program)
	if err != nil {
		return nil
	}
	defer binary.Close()
	symbols, _ := binary.DynamicSymbols()
	for _, symbol := range symbols {
		if slices.Contains(sanitizerStarts, symbol.Name) {
			return []string{"/proc"}
		}
	}
	return nil
}
