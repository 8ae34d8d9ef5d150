package sandbox

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
)

// The ways in which shells, interpreters and the loader name a file that they could not use.
var (
	quotedPath     = lazy.Regexp(`['"‘](/[^'"’\n]+)`)
	pathUpToColon  = lazy.Regexp(`(?m)(?:^|[ !])(/[^:\n]+)`)
	pathUpToSpace  = lazy.Regexp(`(?m)(?:^|[ !=])(/[^:;\s]+)`)
	missingCommand = lazy.Regexp(`([\w.+-]+)['’]?: (?:not found|command not found|No such file)`)
)

// Blocked returns a file that a failed program names in some text, which exists but which the rules keep
// from it. It is empty if there is none. The kernel does not tell what it refused, and the program must not
// be run outside the sandbox to find out, so its own complaint is the evidence.
func (r Rules) Blocked(text string) string {
	allowed := lists.Map(slices.Concat(r.readable(), r.writable()), realPath)
	for _, path := range pathsIn(text) {
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && !anyHolds(allowed, realPath(path)) {
			return path
		}
	}
	return ""
}

func pathsIn(text string) (paths []string) {
	for _, pattern := range []*regexp.Regexp{quotedPath(), pathUpToColon(), pathUpToSpace()} {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			paths = append(paths, strings.TrimSpace(match[1]))
		}
	}
	// The user's own PATH may lead to a command that the sandbox's does not.
	for _, match := range missingCommand().FindAllStringSubmatch(text, -1) {
		if path, err := exec.LookPath(match[1]); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}
