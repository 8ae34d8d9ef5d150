package progress_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
)

func releasedFile(t *testing.T) string {
	data, err := os.ReadFile("../../cli/testdata/released/course-v1/progress.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReleasedFileOpensWholeInEachEncoding(t *testing.T) {
	file := releasedFile(t)
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(file, "\n", "\r\n")))
		if err != nil {
			t.Fatal(err)
		}
		p, err := progress.Parse(data)
		if err != nil {
			t.Fatalf("%v: %v", saved, err)
		}
		if p.String() != file {
			t.Errorf("%v opens as %s", saved, p)
		}
	}
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	file := releasedFile(t)
	changed := func(old, replacement string) string { return strings.Replace(file, old, replacement, 1) }
	for _, c := range []struct {
		about, data string
		want        error
	}{
		{"an empty file", "", progress.ErrNotProgress},
		{"half of a file", file[:len(file)/2], progress.ErrNotProgress},
		{"other JSON", `{"version": 1}`, progress.ErrNotProgress},
		{"no version", changed(`"version":1,`, ""), progress.ErrNotProgress},
		{"a null", changed(`{"rastros":0}`, "null"), progress.ErrNotProgress},
		{"a later version", changed(`"version":1`, `"version":2,"skill":[]`), progress.ErrNewer},
		{"a long name", changed("Íris", strings.Repeat("a", homework.LongestText+1)), homework.ErrLong},
		{"a huge file", file + strings.Repeat(" ", progress.MaxSize), progress.ErrTooLarge},
	} {
		if _, err := progress.Parse([]byte(c.data)); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v, want %v", c.about, err, c.want)
		}
	}
}
