// Package text turns bytes into text, in the encodings and with the line ends that people's editors,
// spreadsheets and programs write.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Mark is the byte order mark. At the start of a file, it tells Excel that the file is in UTF-8.
const Mark = "\ufeff"

// Decode reads data in the encoding that EncodingOf finds. The result is valid UTF-8 with no byte order
// mark at its start, and its line ends are left as they were.
func Decode(data []byte) string {
	decoded := decode(data, EncodingOf(data).NewDecoder())
	return strings.ToValidUTF8(string(decoded), string(utf8.RuneError))
}

// Unmark drops a byte order mark, and converts the UTF-16 that one announces to UTF-8. Data with no mark
// stays the same byte for byte, which suits JSON and source code.
func Unmark(data []byte) []byte { return decode(data, transform.Nop) }

func decode(data []byte, unmarked transform.Transformer) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked), data) // these decoders replace, and never fail
	return decoded
}

// EncodingOf is the encoding that a byte order mark announces. With no mark it is UTF-8 if the data is
// valid as that, and otherwise Windows-1252, in which Excel and Windows programs write Portuguese.
// Its encoder writes no mark, so what it writes can be appended to data.
func EncodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte(Mark)), utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// Append returns a copy of data with more at its end, in the encoding that data has. If that encoding
// lacks a character of more, the whole text is converted to UTF-8 with a mark, so that nothing is lost.
func Append(data []byte, more string) []byte {
	encoded, err := EncodingOf(data).NewEncoder().Bytes([]byte(more))
	if err != nil {
		return []byte(Mark + Decode(data) + more)
	}
	return append(bytes.Clone(data), encoded...)
}
