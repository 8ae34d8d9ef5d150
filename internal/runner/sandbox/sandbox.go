// Package sandbox confines a program with Linux's Landlock and seccomp, which need no root.
// docs/marking.md says exactly what it stops.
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

// Rules name the files and folders that a program may use, besides the system's.
type Rules struct{ Read, Write []string }

var systemFolders = []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"}

// Hides refuses a path that every confined program could read.
func Hides(path string) error {
	path, _ = filepath.Abs(path)
	if at := slices.IndexFunc(systemFolders, func(folder string) bool { return holds(folder, path) }); at >= 0 {
		return ErrExposed.With("path", fault.Escape(path), "folder", systemFolders[at])
	}
	return nil
}

func holds(folder, path string) bool {
	inside, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(inside)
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
	if slices.ContainsFunc([]string{home, filepath.Join(home, ".local"), here, os.TempDir()}, func(private string) bool { return holds(folder, private) }) {
		return tool
	}
	return folder
}

// Environment has nothing of the user's.
func Environment(home string) []string {
	return []string{"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home}
}
