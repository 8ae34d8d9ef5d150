// Package sandbox confines a program with Linux's Landlock and seccomp, which need no root.
// docs/sandbox.md says exactly what it stops.
package sandbox

import (
	"os"
	"path/filepath"
	"slices"

	"tabuleiro/internal/base/fault"
)

// Causes for not running in the sandbox.
const (
	ErrUnavailable fault.Code = "sandbox.unavailable"
	ErrExposed     fault.Code = "sandbox.exposed"
)

// Rules say what a program may use, besides the system's files.
type Rules struct {
	// Read and Write name files and folders.
	Read, Write []string
	// Version, if it is set, uses no more of Landlock than that version has. Tests stand in for older kernels so.
	Version int
}

// Every program may read these.
var (
	systemFolders   = []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"}
	aboutTheMachine = []string{
		"/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
	}
)

func (r Rules) readable() []string { return slices.Concat(systemFolders, aboutTheMachine, r.Read) }
func (r Rules) writable() []string { return slices.Concat([]string{os.DevNull}, r.Write) }

// Hides refuses a path that every confined program could read.
func Hides(path string) error {
	for _, folder := range systemFolders {
		if holds(folder, realPath(path)) {
			return ErrExposed.With("path", fault.Escape(path), "folder", folder)
		}
	}
	return nil
}

// realPath is absolute and has no links, also where its end does not exist yet.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil {
		return resolved
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(realPath(folder), filepath.Base(path))
	}
	return path
}

// holds reports whether a path is a folder itself, or under it.
func holds(folder, path string) bool {
	inside, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(inside)
}

func anyHolds(folders []string, path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return holds(folder, path) })
}

// Installation is what a tool needs to read of its own: the folder above its bin/, or the one that
// it is in. Where that would be the user's home or their data, it is the tool alone.
func Installation(tool string) string {
	tool, _ = filepath.EvalSymlinks(tool)
	folder := filepath.Dir(tool)
	if filepath.Base(folder) == "bin" {
		folder = filepath.Dir(folder)
	}
	home, _ := os.UserHomeDir()
	here, _ := os.Getwd()
	for _, private := range []string{home, filepath.Join(home, ".local"), here, os.TempDir()} {
		if holds(folder, private) {
			return tool
		}
	}
	return folder
}

// sanitizerOptions switch off the search for leaks, which traces the process, and a legend that would push
// the faulty line out of the end of the output that is kept.
const sanitizerOptions = "detect_leaks=0:print_legend=0"

// Environment has nothing of the user's.
func Environment(home string) []string {
	return []string{
		"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home,
		"TERM=xterm", // without which "clear" fails
		"ASAN_OPTIONS=" + sanitizerOptions,
	}
}
