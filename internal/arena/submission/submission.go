// Package submission turns what students hand in into programs: it finds their C sources in
// folders and zips, and compiles a frozen copy.
package submission

import (
	"archive/zip"
	"bytes"
	"cmp"
	"debug/elf"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Causes for passing something over.
const (
	ErrNotProgram    fault.Code = "submission.not_a_program"
	ErrNotExecutable fault.Code = "submission.not_executable"
	ErrLoneSource    fault.Code = "submission.lone_source"
	ErrOtherArchive  fault.Code = "submission.other_archive"
	ErrSeveralZips   fault.Code = "submission.several_zips"
	ErrNoSource      fault.Code = "submission.no_source"
	ErrBadZip        fault.Code = "submission.bad_zip"
	ErrTooLarge      fault.Code = "submission.too_large"
	ErrEscapes       fault.Code = "submission.escapes"
	errNotZip        fault.Code = "submission.not_a_zip"
	errInside        fault.Code = "submission.inside"
)

// Submission is an executable, or a folder or zip of C source.
type Submission struct {
	Path       string
	Executable bool
	// holder is the folder that the zip at Path came in, if it stands for that folder.
	holder string
}

// Name is the file's, without an ending that only says what it is.
func (s Submission) Name() string {
	name := filepath.Base(cmp.Or(s.holder, s.Path))
	if isZip(name) || strings.EqualFold(filepath.Ext(name), ".exe") {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return moodleEnding.ReplaceAllString(name, "")
}

var moodleEnding = regexp.MustCompile(`_assignsubmission_file_?$`)

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// Skipped is something that does not play, and why.
type Skipped struct {
	Path  string
	Cause error
}

// One examines a path that should be a single submission. A folder with no source stands for
// the zip in it, since that is how Moodle delivers each student's work.
func One(path string) (Submission, error) {
	s, err := examine(path)
	if !errors.Is(err, ErrNoSource) {
		return s, err
	}
	var zips []string
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if isZip(entry.Name()) && !isHidden(entry.Name()) {
			zips = append(zips, entry.Name())
		}
	}
	switch len(zips) {
	case 0:
		return s, err
	case 1:
		inner, err := examine(filepath.Join(path, zips[0]))
		if err != nil {
			return s, errInside.With("name", fault.Escape(zips[0]), "cause", err)
		}
		inner.holder = s.Path
		return inner, nil
	}
	return s, ErrSeveralZips.With("names", fault.Quote(strings.Join(zips, ", ")))
}

func examine(path string) (Submission, error) {
	path, _ = filepath.Abs(path)
	s := Submission{Path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return s, fault.System(err)
	case info.IsDir() || info.Mode().IsRegular() && isZip(path):
		return s, s.withFiles(func(files fs.FS) error {
			_, _, err := locate(files)
			return err
		})
	case !info.Mode().IsRegular() || !isProgram(path):
		return s, cmp.Or(refusals[strings.ToLower(filepath.Ext(path))], ErrNotProgram)
	case info.Mode()&0o111 == 0 && runtime.GOOS != "windows":
		return s, ErrNotExecutable
	}
	s.Executable = true
	return s, nil
}

// refusals has advice for some of the files that are no submission.
var refusals = map[string]fault.Code{
	".c": ErrLoneSource, ".rar": ErrOtherArchive, ".7z": ErrOtherArchive, ".tar": ErrOtherArchive,
	".gz": ErrOtherArchive, ".tgz": ErrOtherArchive, ".xz": ErrOtherArchive, ".bz2": ErrOtherArchive,
}

// Find returns the submission at a path, or else those in the folder there.
func Find(path string) (found []Submission, skipped []Skipped, err error) {
	entries, _ := os.ReadDir(path)
	var sources int
	for _, entry := range entries {
		s, err := One(filepath.Join(path, entry.Name()))
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case err != nil:
			skipped = append(skipped, Skipped{s.Path, err})
		default:
			found = append(found, s)
			if !s.Executable {
				sources++
			}
		}
	}
	whole, err := examine(path)
	if err != nil && len(found)+len(skipped) > 0 {
		return found, skipped, nil
	}
	// A stray C file, or one group that called itself "bot", does not make a class one entrant.
	// But a student's own repository may well have a few other folders of source.
	const mostInOne = 3
	zips := slices.DeleteFunc(slices.Clone(found), func(s Submission) bool { return !isZip(s.Path) })
	if _, notRepository := os.Stat(filepath.Join(path, ".git")); notRepository != nil && (sources > mostInOne || len(zips) > 1) {
		return found, skipped, nil
	}
	return []Submission{whole}, nil, err
}

// isProgram reads the start of a file, since some file systems mark every file as executable.
func isProgram(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	if binary, err := elf.NewFile(file); err == nil {
		return binary.Entry != 0 && (binary.Type == elf.ET_EXEC || binary.Type == elf.ET_DYN)
	}
	head, _ := io.ReadAll(io.LimitReader(file, 4))
	magics := map[string][]string{"windows": {"MZ"}, "darwin": {"#!", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}}[runtime.GOOS]
	if magics == nil {
		magics = []string{"#!"}
	}
	return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) })
}

func (s Submission) withFiles(use func(fs.FS) error) error {
	if info, err := os.Stat(s.Path); err == nil && info.IsDir() {
		return use(os.DirFS(s.Path))
	}
	archive, err := zip.OpenReader(s.Path)
	if errors.Is(err, zip.ErrFormat) {
		return ErrBadZip.With("cause", errNotZip)
	} else if archive == nil {
		return ErrBadZip.With("cause", fault.System(err))
	}
	defer archive.Close()
	for _, file := range archive.File {
		// Some Windows tools write their own separator.
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		if file.Name != "/" && !filepath.IsLocal(file.Name) {
			return ErrEscapes.With("name", fault.Quote(file.Name))
		}
	}
	return use(archive)
}
