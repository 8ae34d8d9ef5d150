// Package submission turns what one student or group handed in into programs: it finds their source in folders
// and archives, and builds a frozen copy.
package submission

import (
	"debug/elf"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
)

// Causes for passing something over.
const (
	ErrNotProgram    fault.Code = "submission.not_a_program"
	ErrNotExecutable fault.Code = "submission.not_executable"
	ErrSeveralZips   fault.Code = "submission.several_zips"
	ErrNoSource      fault.Code = "submission.no_source"
	errOtherFiles    fault.Code = "submission.other_files"
	ErrResults       fault.Code = "submission.results"
	errInside        fault.Code = "submission.inside"
)

// Submission is an executable, or else source in a folder, an archive or a lone file.
type Submission struct {
	Path       string
	Executable bool
	item       bundle.Item
	// bot is set if that was handed in apart.
	bot *Submission
}

// Skipped is something that is not used, and why.
type Skipped struct {
	Path  string
	Cause error
}

// Name is that of its file or folder, fit to be shown.
func (s Skipped) Name() string { return fault.Escape(filepath.Base(s.Path)) }

// Of takes an item as a submission, unless it is of a kind that cannot be one. It does not look inside.
func Of(item bundle.Item) (Submission, error) {
	s := Submission{Path: item.Path, item: item}
	switch {
	case item.IsFolder():
		return s, nil
	case !item.IsFile():
		return s, ErrNotProgram
	case bundle.IsArchive(item.Name):
		return s, nil
	}
	isReady := item.OnDisk && isProgram(item)
	switch {
	case isReady && (item.Mode&0o111 != 0 || runtime.GOOS == "windows"):
		s.Executable = true
	case IsSource(item.Name):
		s.item = bundle.Folder(item.Path, []bundle.Item{item.As(item.Name)})
		s.item.Name = strings.TrimSuffix(item.Name, filepath.Ext(item.Name))
	case isReady:
		return s, ErrNotExecutable
	default:
		return s, ErrNotProgram
	}
	return s, nil
}

// One examines a path that should be a single submission.
func One(path string) (Submission, error) {
	item, err := bundle.At(path)
	if err != nil {
		return Submission{}, err
	}
	s, err := Of(item)
	if err != nil {
		return s, err
	}
	_, err = s.Summarize(false)
	return s, err
}

// WithBot returns the submission with the bot of another in place of its own.
func (s Submission) WithBot(other Submission) Submission {
	s.bot = &other
	return s
}

// Name is the folder's, or the file's without an ending that only says what it is.
func (s Submission) Name() string {
	name := s.item.Name
	switch {
	case s.item.IsFolder():
		return name
	case strings.EqualFold(filepath.Ext(name), ".exe"):
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return bundle.Stem(name)
}

// IsResults recognises a folder of Tabuleiro's own, which is full of others' source, by the items in it.
func IsResults(items []bundle.Item) bool {
	has := func(name string) bool { return bundle.Has(items, name) }
	return has(".lock") && slices.ContainsFunc([]string{"entrants", "tournament.json", "programs", "marks.json"}, has)
}

// isProgram reads the start of a file, since some file systems mark every file as executable.
func isProgram(item bundle.Item) bool {
	if isNative(item.Path) {
		return true
	}
	head, _ := item.Read(2)
	return runtime.GOOS != "windows" && string(head) == "#!"
}

// nativeStarts has the first bytes of a program, on the systems that do not use ELF.
var nativeStarts = map[string][]string{"windows": {"MZ"}, "darwin": {"\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}}

func isNative(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	if binary, err := elf.NewFile(file); err == nil {
		return binary.Entry != 0 && (binary.Type == elf.ET_EXEC || binary.Type == elf.ET_DYN)
	}
	head := make([]byte, 4)
	_, _ = file.ReadAt(head, 0) // a shorter file matches nothing
	startsWith := func(start string) bool { return strings.HasPrefix(string(head), start) }
	return slices.ContainsFunc(nativeStarts[runtime.GOOS], startsWith)
}
