package text

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const (
	lineEnds = "\n\r\u0085\u2028\u2029"
	// padding is no part of any text: the NULs that surround ASCII in UTF-16 and UTF-32, the character with
	// which DOS ends a file, and the byte order marks that are left inside when files are joined.
	padding = "\x00\x1a" + Mark
)

// newReader reads a stream of UTF-8, or of the UTF-16 that a byte order mark announces, and hands on each
// part as it arrives. Of any other encoding, the ASCII is kept and other bytes become U+FFFD.
// It waits for the first byte of the stream.
func newReader(stream io.Reader) (*bufio.Reader, error) {
	buffered := bufio.NewReader(stream)
	first, err := buffered.Peek(1)
	if err != nil {
		return nil, err
	}
	var decoder transform.Transformer = runes.Remove(runes.Predicate(isPadding))
	// No mark starts with ASCII. Looking for one waits for three bytes, and would hold back a shorter first line.
	if first[0] >= utf8.RuneSelf {
		decoder = transform.Chain(unicode.BOMOverride(transform.Nop), decoder)
	}
	return bufio.NewReader(transform.NewReader(buffered, decoder)), nil
}

func isPadding(r rune) bool { return isOneOf(padding, r) }

// isOneOf looks for a character among some that are not printable ASCII, as most of a text is.
func isOneOf(unprintable string, r rune) bool {
	return (r < ' ' || r > '~') && strings.ContainsRune(unprintable, r)
}

// Lines splits a text as ReadLines does.
func Lines(text string) (lines []string) {
	// Reading a string never fails.
	for line := range ReadLines(strings.NewReader(text), len(text)*utf8.UTFMax) {
		lines = append(lines, line)
	}
	return lines
}

// ReadLines decodes a stream as newReader does, and yields each line as soon as it ends, without its end:
// LF, CRLF, CR or one of Unicode's. Of a line longer than limit bytes it keeps just over that many, so the
// caller can tell. A failure to read is the last thing yielded.
func ReadLines(stream io.Reader, limit int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		var line strings.Builder
		reader, err := newReader(stream)
		for err == nil {
			var r rune
			r, _, err = reader.ReadRune()
			switch {
			case isOneOf(lineEnds, r):
				if !yield(line.String(), nil) {
					return
				}
				line.Reset()
			case err == nil && line.Len() <= limit:
				line.WriteRune(r)
			}
			if r == '\r' {
				skipLineFeed(reader)
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(line.String(), err)
		} else if line.Len() > 0 {
			yield(line.String(), nil)
		}
	}
}

// skipLineFeed skips the rest of a line end that began with CR. A program that writes CRLF in text mode
// on Windows doubles the CR.
func skipLineFeed(reader *bufio.Reader) {
	for _, rest := range []string{"\n", "\r\n"} {
		next, _ := reader.Peek(len(rest)) // a failure is met again at the next read
		if string(next) == rest {
			_, _ = reader.Discard(len(rest))
		}
		if string(next) != "\r" {
			return
		}
	}
}
