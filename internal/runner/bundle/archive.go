package bundle

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/bodgit/sevenzip"
	"github.com/klauspost/compress/zip"
	"github.com/mholt/archives"
	"github.com/nwaples/rardecode/v2"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
)

// Causes for refusing an archive.
const (
	ErrDamaged   fault.Code = "submission.bad_zip"
	ErrTooLarge  fault.Code = "submission.too_large"
	ErrEscapes   fault.Code = "submission.escapes"
	ErrBadName   fault.Code = "submission.bad_name"
	errNoArchive fault.Code = "submission.not_a_zip"
	errPassword  fault.Code = "submission.password"
)

const (
	// mostHeld is the size of an archive inside another, and of all that is kept of one that is not a zip.
	mostHeld = 256 << 20
	// mostUnpacked is the size of the content of an archive that is not a zip, all of which must be read.
	mostUnpacked = 1 << 30
)

var archiveEnding = lazy.Regexp(`(?i)\.(zip|rar|7z|tar|tgz|tbz2|txz|(tar\.)?(gz|bz2|xz|zst))$`)

// IsArchive goes by a file's name.
func IsArchive(name string) bool { return archiveEnding().MatchString(name) }

// Stem is an archive's name without its ending.
func Stem(name string) string { return archiveEnding().ReplaceAllString(name, "") }

// Limits say how much of an archive to take.
type Limits struct {
	Entries int
	// Wanted says which files may be read later. Only a zip can give a file at any time, so those of any other
	// archive are held in memory.
	Wanted func(name string, size int64) bool
}

// archiveFile is what the readers of zip and 7z need.
type archiveFile interface {
	io.ReadSeeker
	io.ReaderAt
}

// Unpack shows an archive as a folder, whose files can be read until release is called.
func (i Item) Unpack(limits Limits) (folder Item, release func(), err error) {
	file, release, err := i.openArchive(limits)
	if err != nil {
		return Item{}, nil, err
	}
	u := &unpacking{Limits: limits, top: emptyFolder()}
	u.top.Path = i.Path
	// The readers may panic, and one damaged archive must not stop the marking of a class.
	if err := fault.Catch(func() error { return u.read(file, i.Name) }); err != nil {
		release()
		return Item{}, nil, archiveFault(err)
	}
	return u.top.As(i.Name), release, nil
}

func (i Item) openArchive(limits Limits) (file archiveFile, release func(), err error) {
	if i.OnDisk && i.IsFile() {
		opened, err := os.Open(i.Path)
		if err != nil {
			return nil, nil, diskFault(err)
		}
		return opened, func() { opened.Close() }, nil
	}
	if i.Size > mostHeld {
		return nil, nil, limits.exceeded(mostHeld)
	}
	data, err := i.Read(mostHeld)
	if err != nil {
		return nil, nil, err
	}
	return bytes.NewReader(data), func() {}, nil
}

func (l Limits) exceeded(size int) error {
	return ErrTooLarge.With("mebibytes", size>>20, "files", l.Entries)
}

func archiveFault(err error) error {
	ofSevenZip, isOfSevenZip := errors.AsType[*sevenzip.ReadError](err)
	needsPassword := errors.Is(err, rardecode.ErrArchiveEncrypted) || errors.Is(err, rardecode.ErrArchivedFileEncrypted)
	if needsPassword || isOfSevenZip && ofSevenZip.Encrypted {
		return ErrDamaged.With("cause", errPassword)
	}
	return readFault(err)
}

// formats has each by the bytes that it starts with, since students often name an archive wrongly.
var formats = map[string]archives.Extractor{
	"PK\x03\x04":         archives.Zip{},
	"Rar!\x1a\x07":       archives.Rar{},
	"7z\xbc\xaf\x27\x1c": archives.SevenZip{},
	"\x1f\x8b":           tarIn(archives.Gz{}),
	"BZh":                tarIn(archives.Bz2{}),
	"\xfd7zXZ\x00":       tarIn(archives.Xz{}),
	"\x28\xb5\x2f\xfd":   tarIn(archives.Zstd{}),
}

func tarIn(compression archives.Compression) archives.Extractor {
	return archives.CompressedArchive{Extraction: archives.Tar{}, Compression: compression}
}

func formatOf(file archiveFile, name string) (archives.Extractor, error) {
	head := make([]byte, 8)
	if _, err := file.ReadAt(head, 0); err != nil {
		return nil, err
	}
	for start, format := range formats {
		if bytes.HasPrefix(head, []byte(start)) {
			return format, nil
		}
	}
	if strings.HasSuffix(strings.ToLower(name), ".zip") { // an empty zip starts otherwise
		return archives.Zip{}, nil
	}
	return archives.Tar{}, nil
}

// unpacking is one pass through an archive.
type unpacking struct {
	Limits
	top            Item
	entries        int
	held, unpacked int64
}

func (u *unpacking) read(file archiveFile, name string) error {
	format, err := formatOf(file, name)
	if err != nil {
		return err
	}
	return format.Extract(context.Background(), file, u.take)
}

func (u *unpacking) take(_ context.Context, entry archives.FileInfo) error {
	u.entries++
	if u.entries > u.Entries {
		return u.exceeded(mostUnpacked)
	}
	if _, inZip := entry.Header.(zip.FileHeader); !inZip {
		if entry.Size() < 0 || entry.Size() > mostUnpacked-u.unpacked {
			return u.exceeded(mostUnpacked)
		}
		u.unpacked += entry.Size()
	}
	name, err := cleanName(entry.NameInArchive)
	if err != nil {
		return err
	}
	item, err := u.item(name, entry)
	if err != nil {
		return err
	}
	return u.top.add(name, item)
}

// item returns an entry as it can be used once the pass is over.
func (u *unpacking) item(name string, entry archives.FileInfo) (Item, error) {
	if entry.IsDir() || strings.HasSuffix(entry.NameInArchive, `\`) {
		return emptyFolder(), nil
	}
	if !entry.Mode().IsRegular() || entry.LinkTarget != "" {
		return Item{Mode: fs.ModeIrregular}, nil
	}
	size := entry.Size()
	if header, inZip := entry.Header.(zip.FileHeader); inZip {
		const encrypted = 1
		if header.Flags&encrypted != 0 {
			return Item{}, ErrDamaged.With("cause", errPassword)
		}
		open := func() (io.ReadCloser, error) { return entry.Open() }
		return Item{Size: size, open: open}, nil
	}
	if !u.Wanted(name, size) {
		open := func() (io.ReadCloser, error) { return nil, u.exceeded(mostHeld) }
		return Item{Size: size, open: open}, nil
	}
	u.held += size
	if u.held > mostHeld {
		return Item{}, u.exceeded(mostHeld)
	}
	file, err := entry.Open()
	if err != nil {
		return Item{}, err
	}
	defer file.Close()
	// Asking for a byte too many reaches the end, where a reader checks its checksum.
	data, err := io.ReadAll(io.LimitReader(file, size+1))
	if err != nil {
		return Item{}, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return Item{Size: size, open: open}, nil
}
