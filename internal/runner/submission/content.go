package submission

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"tabuleiro/internal/base/fault"
)

// This file reads the source out of a folder or an archive.

// Causes for refusing what is in a submission.
const (
	ErrBadZip   fault.Code = "submission.bad_zip"
	ErrTooLarge fault.Code = "submission.too_large"
	ErrEscapes  fault.Code = "submission.escapes"
	errNotZip   fault.Code = "submission.not_a_zip"
	errBadName  fault.Code = "submission.bad_name"
)

// The limits of one submission.
const (
	mostSource   = 16 << 20
	mostFiles    = 1000
	mostEntries  = 100_000 // looked at, of any kind
	mostProgram  = 256 << 20
	mostUnpacked = 1 << 30 // of a tar archive, all of which must be read
	longestName  = 200
)

var (
	errTooLarge   = ErrTooLarge.With("mebibytes", mostSource>>20, "files", mostFiles)
	archiveEnding = regexp.MustCompile(`(?i)\.(zip|tar|tgz|tar\.gz|tar\.bz2)$`)
	// generated matches a path through a folder that a tool made.
	generated = regexp.MustCompile(`(^|/)(cmake-build[^/]*|CMakeFiles|node_modules|site-packages|venv|obj|target|latex)/`)
)

func isHidden(name string) bool  { return strings.HasPrefix(name, ".") || name == "__MACOSX" }
func isArchive(name string) bool { return archiveEnding.MatchString(name) }
func ending(name string) string  { return strings.ToLower(path.Ext(name)) }

// content has the files that a build may need, by their paths with slashes, and the names of the rest.
type content struct {
	files         map[string][]byte
	others        []string
	size, entries int
}

// load reads a submission. If it is confined, a link may not lead out of its folder.
func (s Submission) load(confined bool) (*content, error) {
	c := &content{files: map[string][]byte{}}
	var err error
	switch info, _ := os.Stat(s.Path); {
	case s.loose != nil:
		for name, path := range s.loose {
			err = cmp.Or(err, c.add(name, func() (io.ReadCloser, error) { return os.Open(path) }))
		}
	case info != nil && info.IsDir():
		err = c.addFolder(s.Path, confined)
	case ending(s.Path) == ".zip":
		err = c.addZip(s.Path)
	default:
		err = c.addTar(s.Path)
	}
	for name := range c.files {
		for above := path.Dir(name); above != "." && err == nil; above = path.Dir(above) {
			if c.files[above] != nil {
				err = errBadName.With("name", fault.Quote(above))
			}
		}
	}
	return c, err
}

// add takes an entry. One that cannot be opened, such as a folder or a link, is only checked.
func (c *content) add(entry string, open func() (io.ReadCloser, error)) error {
	if !utf8.ValidString(entry) { // Explorer writes names in the code page of DOS
		entry, _ = charmap.CodePage850.NewDecoder().String(entry)
	}
	name := path.Clean(strings.ReplaceAll(entry, `\`, "/")) // some Windows tools write their own separator
	parts := strings.Split(name, "/")
	switch c.entries++; {
	case c.entries > mostEntries:
		return errTooLarge
	case name != "/" && !fs.ValidPath(name):
		return ErrEscapes.With("name", fault.Quote(entry))
	case open == nil || slices.ContainsFunc(parts, isHidden):
		return nil
	case !isOfC(name) && (!isNeeded(name) || generated.MatchString(name)):
		c.others = append(c.others, name)
		return nil
	case len(name) > 10*longestName || slices.ContainsFunc(parts, func(part string) bool { return len(part) > longestName || strings.Contains(part, "\x00") }):
		return errBadName.With("name", fault.Quote(name))
	}
	file, err := open()
	if err != nil {
		return fault.System(err)
	}
	defer file.Close()
	if c.files[name], err = io.ReadAll(io.LimitReader(file, int64(mostSource-c.size+1))); err != nil {
		return ErrBadZip.With("cause", err)
	}
	if c.size += len(c.files[name]); c.size > mostSource || len(c.files) > mostFiles {
		return errTooLarge
	}
	return nil
}

func (c *content) addFolder(folder string, confined bool) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return fault.System(err)
	}
	defer root.Close()
	files := os.DirFS(folder)
	if confined {
		files = root.FS()
	}
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fault.System(err)
		case name != "." && entry.IsDir() && (isHidden(entry.Name()) || isResults(filepath.Join(folder, name))):
			return fs.SkipDir
		}
		if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
			return c.add(name, nil)
		}
		return c.add(name, func() (io.ReadCloser, error) { return files.Open(name) })
	})
}

func (c *content) addZip(path string) error {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return ErrBadZip.With("cause", errNotZip)
	} else if archive == nil {
		return ErrBadZip.With("cause", fault.System(err))
	}
	defer archive.Close()
	for _, file := range archive.File {
		open := file.Open
		if !file.Mode().IsRegular() || strings.HasSuffix(file.Name, `\`) {
			open = nil
		}
		if err := c.add(file.Name, open); err != nil {
			return err
		}
	}
	return nil
}

func (c *content) addTar(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fault.System(err)
	}
	defer file.Close()
	var stream io.Reader = file
	switch string(headOf(path, 2)) { // students often name an archive wrongly
	case "\x1f\x8b":
		stream, err = gzip.NewReader(file)
	case "BZ":
		stream = bzip2.NewReader(file)
	}
	if err != nil {
		return ErrBadZip.With("cause", errNotZip)
	}
	limited := &io.LimitedReader{R: stream, N: mostUnpacked}
	for archive := tar.NewReader(limited); ; {
		header, err := archive.Next()
		switch {
		case limited.N == 0:
			return errTooLarge
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return ErrBadZip.With("cause", errNotZip)
		case header.Typeflag == tar.TypeReg:
			err = c.add(header.Name, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil })
		default:
			err = c.add(header.Name, nil)
		}
		if err != nil {
			return err
		}
	}
}

// noSource names a few files, first any archive, which may be what their author meant to hand in.
func (c *content) noSource() error {
	const named = 3
	names := slices.Concat(c.others, slices.Collect(maps.Keys(c.files)))
	plain := func(name string) string {
		return fmt.Sprint(!isArchive(name) && !slices.Contains(otherArchives, ending(name)), name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(plain(a), plain(b)) })
	if len(names) > named {
		names = append(names[:named], "...")
	}
	return ErrNoSource.With("found", fault.Escape(strings.Join(names, ", ")))
}
