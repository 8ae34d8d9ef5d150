package submission

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// The limits of one submission.
const (
	mostSource  = 16 << 20
	mostFiles   = 1000
	mostEntries = 100_000 // looked at, of any kind
	mostProgram = 256 << 20
)

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func hasSource(files fs.FS, folder string) bool {
	entries, _ := fs.ReadDir(files, folder)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return path.Ext(entry.Name()) == ".c" && !isHidden(entry.Name()) })
}

// locate finds a submission's root, below any folder that a zip wraps it in, and within that
// the folder to compile.
func locate(files fs.FS) (root, folder string, err error) {
	const deepest = 3
	_, zipped := files.(interface{ Close() error })
	for root, depth := ".", 0; depth < deepest; depth++ {
		entries, _ := fs.ReadDir(files, root)
		var inner []string
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), "bot") && hasSource(files, path.Join(root, entry.Name())) {
				return root, entry.Name(), nil
			} else if entry.IsDir() && !isHidden(entry.Name()) {
				inner = append(inner, entry.Name())
			}
		}
		if hasSource(files, root) {
			return root, ".", nil
		} else if len(inner) != 1 || !zipped {
			break
		}
		root = path.Join(root, inner[0])
	}
	return "", "", ErrNoSource.With("found", fault.Escape(likeliest(files)))
}

// likeliest names a few files, first those that may be what their author meant to hand in.
func likeliest(files fs.FS) string {
	const named, looked = 3, 2000
	var names []string
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || len(names) == looked:
			return fs.SkipAll
		case entry.IsDir() && name != "." && isHidden(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && !isHidden(entry.Name()):
			names = append(names, name)
		}
		return nil
	})
	rank := func(name string) int {
		return slices.Index([]string{".py", ".cpp", ".rar", ".zip", ".c"}, strings.ToLower(path.Ext(name)))
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(b) - rank(a) })
	if len(names) > named {
		names = append(names[:named], "...")
	}
	return strings.Join(names, ", ")
}

// Snapshot is the content of a submission at one moment.
type Snapshot struct {
	files map[string][]byte
	// folder is the one to compile, or empty for an executable.
	folder string
}

// Read takes a snapshot: the program, or every file that C source may include.
func (s Submission) Read() (snapshot Snapshot, err error) {
	snapshot.files = map[string][]byte{}
	if s.Executable {
		if info, err := os.Stat(s.Path); err == nil && info.Size() > mostProgram {
			return snapshot, ErrTooLarge.With("mebibytes", mostProgram>>20, "files", 1)
		}
		snapshot.files[programName()], err = os.ReadFile(s.Path)
		return snapshot, fault.System(err)
	}
	err = s.withFiles(func(files fs.FS) error {
		root, folder, err := locate(files)
		if err != nil {
			return err
		}
		snapshot.folder = folder
		inside, _ := fs.Sub(files, root)
		return snapshot.gather(inside)
	})
	return snapshot, err
}

func (s *Snapshot) gather(files fs.FS) error {
	tooLarge := ErrTooLarge.With("mebibytes", mostSource>>20, "files", mostFiles)
	room, seen := int64(mostSource), 0
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case err != nil:
			return fault.System(err)
		case seen > mostEntries:
			return tooLarge
		case name != "." && isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isHidden(entry.Name()) || !slices.Contains([]string{".c", ".h", ".inc", ".def"}, path.Ext(name)):
			return nil
		}
		// This follows a link in a folder. One in a zip stays a link, and is left out.
		if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
			return nil
		}
		file, err := files.Open(name)
		if err != nil {
			return fault.System(err)
		}
		defer file.Close()
		if s.files[name], err = io.ReadAll(io.LimitReader(file, room+1)); err != nil {
			return ErrBadZip.With("cause", err)
		}
		room -= int64(len(s.files[name]))
		if room < 0 || len(s.files) > mostFiles {
			return tooLarge
		}
		return nil
	})
}

// Hash tells one version of a submission from another.
func (s Snapshot) Hash() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(s.files[name]), s.files[name])
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}
