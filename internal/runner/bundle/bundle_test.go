package bundle_test

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"syscall"
	"testing"

	"github.com/mholt/archives"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/bundle"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/process"
)

var (
	sample = Files{"main.c": "int main(void) { return 0; }\n", "lógica/passo.c": "int passo;\n"}
	limits = bundle.Limits{Entries: 10, Wanted: func(string, int64) bool { return true }}
)

func unpack(name, data string) (Files, error) {
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(data)), nil }
	folder, release, err := bundle.File(name, int64(len(data)), open).Unpack(limits)
	if err != nil {
		return nil, err
	}
	defer release()
	files := Files{}
	return files, collect(folder, ".", files)
}

func collect(item bundle.Item, name string, files Files) error {
	if item.IsFile() {
		content, err := item.Read(1 << 20)
		files[name] = string(content)
		return err
	}
	for _, inner := range Must(item.Items()) {
		if err := collect(inner, path.Join(name, inner.Name), files); err != nil {
			return err
		}
	}
	return nil
}

func everyFormat() map[string]string {
	return map[string]string{
		"a.zip":     sample.Zip(),
		"a.rar":     sample.Rar(),
		"a.7z":      string(Must(os.ReadFile("testdata/sample.7z"))),
		"a.tar.gz":  sample.Tar(archives.Gz{}),
		"a.tar.bz2": sample.Tar(archives.Bz2{}),
		"a.tar.xz":  sample.Tar(archives.Xz{}),
		"a.tar.zst": sample.Tar(archives.Zstd{}),
	}
}

func TestEveryFormatGivesTheSameFilesWhateverItIsCalled(t *testing.T) {
	for name, data := range everyFormat() {
		for _, called := range []string{name, "wrong.zip", "wrong.tar"} {
			if files, err := unpack(called, data); err != nil || !maps.Equal(files, sample) {
				t.Errorf("%s called %s gives %q, %v", name, called, files, err)
			}
		}
	}
}

func TestAnArchiveThatIsCutShortIsRefusedOrWhole(t *testing.T) {
	for name, data := range everyFormat() {
		for length := 0; length < len(data); length += 7 {
			files, err := unpack(name, data[:length])
			if !errors.Is(err, bundle.ErrDamaged) && !maps.Equal(files, sample) {
				t.Errorf("%d of the %d bytes of %s give %q, %v", length, len(data), name, files, err)
			}
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	many := Files{}
	for letter := range strings.SplitSeq("abcdefghijk", "") {
		many[letter] = ""
	}
	const password fault.Code = "submission.password"
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"up.zip":     {Files{"../a.c": ""}.Zip(), bundle.ErrEscapes},
		"root.rar":   {Files{"/a.c": ""}.Rar(), bundle.ErrEscapes},
		"clash.zip":  {Files{"a.c": "x", "a.c/b.c": ""}.Zip(), bundle.ErrBadName},
		"deep.zip":   {Files{strings.Repeat("a/", 1001) + "b": ""}.Zip(), bundle.ErrBadName},
		"many.tgz":   {many.Tar(archives.Gz{}), bundle.ErrTooLarge},
		"text.7z":    {"not an archive", bundle.ErrDamaged},
		"locked.zip": {string(Must(os.ReadFile("testdata/locked.zip"))), password},
		"locked.7z":  {string(Must(os.ReadFile("testdata/locked.7z"))), password},
	} {
		if _, err := unpack(name, c.data); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestNamesFromWindows(t *testing.T) {
	files := Must(unpack("a.zip", Files{"l\xa2gica\\passo.c": "x", `vazia\`: "", "./main.c": "y"}.Zip()))
	if !maps.Equal(files, Files{"lógica/passo.c": "x", "main.c": "y"}) {
		t.Errorf("got %q", files)
	}
}

type failingDisk struct{}

func (failingDisk) Read([]byte) (int, error) { return 0, &fs.PathError{Op: "read", Err: syscall.EIO} }

func TestAFailingDiskIsNotADamagedArchive(t *testing.T) {
	open := func() (io.ReadCloser, error) {
		return io.NopCloser(io.MultiReader(bytes.NewReader([]byte("PK")), failingDisk{})), nil
	}
	if _, _, err := bundle.File("a.zip", 100, open).Unpack(limits); !errors.Is(err, process.ErrMachine) {
		t.Errorf("got %v", err)
	}
}
