package text_test

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"tabuleiro/internal/base/text"
)

func TestDecodeAndAppend(t *testing.T) {
	for _, c := range []struct{ name, data, appended string }{
		{"UTF-8", "Zé\r\n", "ã"},
		{"UTF-8 with a mark", "\ufeffZé\r\n", "ã"},
		{"Windows-1252", "Z\xe9\r\n", "\xe3"},
		{"UTF-16LE", "\xff\xfeZ\x00\xe9\x00\r\x00\n\x00", "\xe3\x00"},
		{"UTF-16BE", "\xfe\xff\x00Z\x00\xe9\x00\r\x00\n", "\x00\xe3"},
	} {
		if got := text.Decode([]byte(c.data)); got != "Zé\r\n" {
			t.Errorf("%s is read as %q", c.name, got)
		}
		if got := string(text.Append([]byte(c.data), "ã")); got != c.data+c.appended {
			t.Errorf("%s is continued as %q", c.name, got)
		}
	}
}

func TestAppendLosesNoCharacter(t *testing.T) {
	if got := string(text.Append([]byte("Z\xe9;"), "Łucja")); got != "\ufeffZé;Łucja" {
		t.Errorf("got %q", got)
	}
}

func TestUnmarkChangesOnlyWhatIsMarked(t *testing.T) {
	for data, want := range map[string]string{
		"":                      "",
		"Z\xe9\x00\r":           "Z\xe9\x00\r",
		"\ufeffZ\xe9":           "Z\xe9",
		"\xff\xfeZ\x00\xe9\x00": "Zé",
	} {
		if got := string(text.Unmark([]byte(data))); got != want {
			t.Errorf("%q gives %q", data, got)
		}
	}
}

func TestEveryLineEndAndEncoding(t *testing.T) {
	want := []string{"a", "", "b"}
	for _, data := range []string{
		"a\n\nb",
		"a\n\nb\n",
		"a\r\n\r\nb\r\n\x1a",
		"a\r\rb\r",
		"a\r\r\n\r\r\nb\r\r\n",
		"a\u2028\u0085b\u2029",
		"\ufeffa\n\n\ufeffb",
		"\xff\xfea\x00\r\x00\n\x00\n\x00b\x00",
		"\x00a\x00\r\x00\n\x00\n\x00b",
		"\xff\xfe\x00\x00a\x00\x00\x00\n\x00\x00\x00\n\x00\x00\x00b\x00\x00\x00",
	} {
		if got := text.Lines(data); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", data, got)
		}
		var got []string
		for line, err := range text.ReadLines(iotest.OneByteReader(strings.NewReader(data)), 10) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q a byte at a time", data, got)
		}
	}
}

// A reader that waits for more than the line deadlocks, which synctest reports.
func TestALineIsYieldedBeforeTheNextArrives(t *testing.T) {
	firstLines := map[string]string{"\n": "", "a\r": "a", "a\r\n": "a", "\ufeff\n": "", "\xff\xfe\n\x00": ""}
	for data, want := range firstLines {
		synctest.Test(t, func(t *testing.T) {
			reader, writer := io.Pipe()
			go func() { _, _ = io.WriteString(writer, data) }()
			next, stop := iter.Pull2(text.ReadLines(reader, 10))
			defer stop()
			if line, err, ok := next(); line != want || err != nil || !ok {
				t.Errorf("%q gives %q, %v", data, line, err)
			}
		})
	}
}

func TestALongLineIsCutAndAFailureComesLast(t *testing.T) {
	broken := errors.New("broken")
	stream := io.MultiReader(strings.NewReader("abcdefgh\nabc\r"), iotest.ErrReader(broken))
	var lines []string
	var last error
	for line, err := range text.ReadLines(stream, 3) {
		lines, last = append(lines, line), err
	}
	if !slices.Equal(lines, []string{"abcd", "abc", ""}) || !errors.Is(last, broken) {
		t.Errorf("got %q, %v", lines, last)
	}
}
