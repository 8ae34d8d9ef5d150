package submission

import (
	"strings"

	"tabuleiro/internal/base/lazy"
)

var (
	forbidden = lazy.Regexp(`[<>:"|?*\x00-\x1f]`)
	device    = lazy.Regexp(`(?i)(^|/)((?:aux|con|prn|nul|com\d|lpt\d)(?:[./]|$))`)
	include   = lazy.Regexp(`#\s*include\s*"([^"]*)"`)
)

func nameForWindows(name string) string {
	return device().ReplaceAllString(forbidden().ReplaceAllString(name, "_"), "${1}_$2")
}

// forWindows renames what that system forbids, such as aux.c, also where it is included.
func (c *content) forWindows() {
	renameIncluded := func(line []byte) []byte {
		parts := strings.Split(string(line), `"`)
		return []byte(parts[0] + `"` + nameForWindows(parts[1]) + `"`)
	}
	renamed := fileMap{}
	for name, source := range c.files {
		renamed[nameForWindows(name)] = include().ReplaceAllFunc(source, renameIncluded)
	}
	c.files = renamed
}
