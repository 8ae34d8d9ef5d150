// Package submission turns what students hand in into programs: it finds their source in folders
// and archives, and builds a frozen copy.
package submission

import (
	"bytes"
	"cmp"
	"debug/elf"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
)

// Causes for passing something over.
const (
	ErrNotProgram    fault.Code = "submission.not_a_program"
	ErrNotExecutable fault.Code = "submission.not_executable"
	ErrOtherArchive  fault.Code = "submission.other_archive"
	ErrSeveralZips   fault.Code = "submission.several_zips"
	ErrNoSource      fault.Code = "submission.no_source"
	ErrResults       fault.Code = "submission.results"
	errInside        fault.Code = "submission.inside"
)

// Submission is an executable, or else source in a folder, an archive or a lone file.
type Submission struct {
	Path       string
	Executable bool
	// name is its owner's, if Path does not tell.
	name string
	// loose has the path of each file, by its own name, if they were handed in one by one.
	loose map[string]string
}

// Name is its owner's, or else the file's without an ending that only says what it is.
func (s Submission) Name() string { return cmp.Or(s.name, nameOf(s.Path)) }

var moodleEnding = regexp.MustCompile(`_assignsubmission_file_?$`)

func nameOf(path string) string {
	name := filepath.Base(path)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return moodleEnding.ReplaceAllString(name, "")
	} else if isSource(name) && !isProgram(path) || strings.EqualFold(filepath.Ext(name), ".exe") {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return archiveEnding.ReplaceAllString(name, "")
}

// Skipped is something that does not play, and why.
type Skipped struct {
	Submission
	Cause error
}

// One examines a path that should be a single submission. A folder with no source stands for
// the archive in it, since that is how Moodle delivers each student's work.
func One(path string) (Submission, error) {
	s, err := examine(path)
	if !errors.Is(err, ErrNoSource) {
		return s, err
	}
	var archives []string
	for _, name := range visibleIn(path) {
		if isArchive(name) {
			archives = append(archives, name)
		}
	}
	switch len(archives) {
	case 0:
		return s, err
	case 1:
		inner, err := examine(filepath.Join(path, archives[0]))
		if err != nil {
			return s, errInside.With("name", fault.Escape(archives[0]), "cause", err)
		}
		inner.name = s.Name()
		return inner, nil
	}
	return s, ErrSeveralZips.With("names", fault.Quote(strings.Join(archives, ", ")))
}

func visibleIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !isHidden(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

var otherArchives = []string{".rar", ".7z", ".xz", ".zst", ".gz", ".bz2"}

func examine(path string) (Submission, error) {
	path, _ = filepath.Abs(path)
	s := Submission{Path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return s, fault.System(err)
	case info.IsDir() && isResults(path):
		return s, ErrResults
	case info.IsDir() || info.Mode().IsRegular() && isArchive(path):
		return s, s.hasSource()
	case !info.Mode().IsRegular():
		return s, ErrNotProgram
	case isProgram(path) && (info.Mode()&0o111 != 0 || runtime.GOOS == "windows"):
		s.Executable = true
		return s, nil
	case isSource(path):
		s.loose = map[string]string{filepath.Base(path): path}
		return s, nil
	case isProgram(path):
		return s, ErrNotExecutable
	case slices.Contains(otherArchives, ending(path)):
		return s, ErrOtherArchive
	}
	return s, ErrNotProgram
}

func (s Submission) hasSource() error {
	c, err := s.load(false)
	if err == nil && !c.hasSourceBelow(".") {
		return c.noSource()
	}
	return err
}

// isResults recognises a folder of Tabuleiro's own, which is full of others' source.
func isResults(folder string) bool {
	has := func(name string) bool { _, err := os.Stat(filepath.Join(folder, name)); return err == nil }
	return has(".lock") && (has("entrants") || has("tournament.json") || has("programs") || has("marks.json"))
}

// isProgram reads the start of a file, since some file systems mark every file as executable.
func isProgram(path string) bool {
	return isNative(path) || runtime.GOOS != "windows" && bytes.Equal(headOf(path, 2), []byte("#!"))
}

func isNative(path string) bool {
	if binary, err := elf.Open(path); err == nil {
		defer binary.Close()
		return binary.Entry != 0 && (binary.Type == elf.ET_EXEC || binary.Type == elf.ET_DYN)
	}
	magics := map[string][]string{"windows": {"MZ"}, "darwin": {"\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}}[runtime.GOOS]
	return slices.ContainsFunc(magics, func(magic string) bool { return string(headOf(path, len(magic))) == magic })
}

func headOf(path string, size int) []byte {
	path, _ = filepath.EvalSymlinks(path)
	return process.ReadLeft(path, int64(size))
}
