package submission

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

// Snapshot is the content of a submission at one moment, with one of its programs chosen.
type Snapshot struct {
	*content
	role Role
	// folder is the one to build, or empty for an executable.
	folder    string
	sandboxed bool
}

// Read takes a snapshot, to be built and run in the sandbox or not.
func (s Submission) Read(role Role, sandboxed bool) (snapshot Snapshot, err error) {
	snapshot = Snapshot{content: &content{files: map[string][]byte{}}, role: role, sandboxed: sandboxed}
	if s.Executable {
		if info, err := os.Stat(s.Path); err == nil && info.Size() > mostProgram {
			return snapshot, ErrTooLarge.With("mebibytes", mostProgram>>20, "files", 1)
		}
		snapshot.files[programName()], err = os.ReadFile(s.Path)
		return snapshot, fault.System(err)
	}
	if snapshot.content, err = s.load(sandboxed); err == nil {
		if snapshot.unwrap(); runtime.GOOS == "windows" {
			snapshot.forWindows()
		}
		snapshot.folder, err = snapshot.locate(role)
	}
	return snapshot, err
}

// unwrap takes off the folders that hold everything, so that renaming one changes nothing.
func (c *content) unwrap() {
	top := "."
	for inner := c.foldersIn(top); len(inner) == 1 && c.in(top, isNeeded) == nil && !Bot.owns(inner[0]) && !Interactive.owns(inner[0]); inner = c.foldersIn(top) {
		top = inner[0]
	}
	c.files = within(c.files, top)
	for i, name := range c.others {
		c.others[i] = strings.TrimPrefix(name, top+"/")
	}
}

func within(files map[string][]byte, folder string) map[string][]byte {
	inside := map[string][]byte{}
	for name, text := range files {
		if rest, found := strings.CutPrefix(name, folder+"/"); found || folder == "." {
			inside[rest] = text
		}
	}
	return inside
}

func hashOf(files map[string][]byte) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

// Hash tells one version of a submission from another.
func (s Snapshot) Hash() string { return hashOf(s.files) }

// HashOfC is the hash of the C files alone, which is what a tournament's folder may know a submission by.
func (s Snapshot) HashOfC() string {
	root := s.folder
	if Bot.owns(root) {
		root = path.Dir(root)
	}
	files := within(s.files, root)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !isOfC(name) })
	return hashOf(files)
}

// IsIn reports whether the program chosen is in a folder that is named for a role.
func (s Snapshot) IsIn(role Role) bool { return role.isIn(s.folder) }

// Each of these matches a comment, or else a literal that might hold something like one.
var (
	slashComments = regexp.MustCompile(`("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//.*|/\*(?s:.*?)\*/`)
	hashComments  = regexp.MustCompile(`"""(?s:.*?)"""|'''(?s:.*?)'''|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*`)
)

func withoutComments(name string, text []byte) []byte {
	if ending(name) == ".py" {
		return hashComments.ReplaceAll(text, []byte("$1"))
	}
	return slashComments.ReplaceAll(text, []byte("$1"))
}

// Fingerprints are equal for source that differs only in spacing, comments and the names of its
// files. One is of all that was handed in, and the other of the program chosen.
func (s Snapshot) Fingerprints() (whole, own string) {
	all, chosen := map[string][]byte{}, map[string][]byte{}
	for _, name := range s.below(".", func(name string) bool { return isSource(name) || isOfC(name) || s.folder == "" }) {
		bare := bytes.Join(bytes.Fields(withoutComments(name, bytes.TrimPrefix(s.files[name], []byte("\ufeff")))), nil)
		key := hashOf(map[string][]byte{"": bare})
		if all[key] = nil; s.isOwn(name) {
			chosen[key] = nil
		}
	}
	return hashOf(all), hashOf(chosen)
}

// isOwn reports whether a file may be part of the program chosen.
func (s Snapshot) isOwn(name string) bool {
	if s.IsIn(s.role) {
		return strings.HasPrefix(name, s.folder+"/")
	}
	return s.role == Bot || !Bot.isIn(name)
}

// Export writes what the students wrote into a folder.
func (s Snapshot) Export(folder string) error {
	written := map[string][]byte{}
	for _, name := range s.below(".", func(string) bool { return s.folder != "" }) {
		written[name] = s.files[name]
	}
	return writeAll(folder, written, 0o644)
}

func writeAll(folder string, files map[string][]byte, mode os.FileMode) error {
	for name, text := range files {
		target := filepath.Join(folder, filepath.FromSlash(name))
		if err := cmp.Or(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, text, mode)); err != nil {
			return disk.ErrWrite.With("path", fault.Escape(folder), "cause", fault.System(err))
		}
	}
	return nil
}

var (
	forbidden = regexp.MustCompile(`[<>:"|?*\x00-\x1f]`)
	device    = regexp.MustCompile(`(?i)(^|/)((?:aux|con|prn|nul|com\d|lpt\d)(?:[./]|$))`)
	include   = regexp.MustCompile(`#\s*include\s*"[^"]*"`)
)

// forWindows renames what that system forbids, such as aux.c, also where it is included.
func (c *content) forWindows() {
	rename := func(name string) string {
		return device.ReplaceAllString(forbidden.ReplaceAllString(name, "_"), "${1}_$2")
	}
	renamed := map[string][]byte{}
	for name, text := range c.files {
		renamed[rename(name)] = include.ReplaceAllFunc(text, func(line []byte) []byte {
			parts := strings.Split(string(line), `"`)
			return []byte(parts[0] + `"` + rename(parts[1]) + `"`)
		})
	}
	c.files = renamed
}
