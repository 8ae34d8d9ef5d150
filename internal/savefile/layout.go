package savefile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game/record"
)

// The ways in which a file can differ from the standard layout.
const (
	ErrEncoding      fault.Code = "layout.encoding"
	ErrByteOrderMark fault.Code = "layout.byte_order_mark"
	ErrCarriage      fault.Code = "layout.carriage_return"
	ErrNoNewline     fault.Code = "layout.no_newline"
	ErrTrailingSpace fault.Code = "layout.trailing_space"
	ErrLeadingSpace  fault.Code = "layout.leading_space"
	ErrTab           fault.Code = "layout.tab"
	ErrLetterCase    fault.Code = "layout.letter_case"
	ErrMissingEmpty  fault.Code = "layout.missing_empty"
	ErrExtraEmpty    fault.Code = "layout.extra_empty"
	ErrExtraLine     fault.Code = "layout.extra_line"
	ErrDifferent     fault.Code = "layout.different"
)

// CheckLayout names the first way in which data, which holds the game r, differs from the
// standard layout.
func CheckLayout(data []byte, r record.Record) error { return firstDifference(data, Format(r)) }

func firstDifference(data, standard []byte) error {
	switch {
	case bytes.Equal(data, standard):
		return nil
	case bytes.HasPrefix(data, []byte(text.Mark)):
		return ErrByteOrderMark
	case bytes.IndexByte(bytes.TrimRight(data, "\x00"), 0) >= 0:
		return ErrEncoding
	}
	// Both end in an element with no newline, so two different texts differ within both.
	got, want := strings.SplitAfter(string(data), "\n"), strings.SplitAfter(string(standard), "\n")
	i := 0
	for got[i] == want[i] {
		i++
	}
	quote := func(text string) string {
		return fault.Quote(strings.ToValidUTF8(strings.TrimSuffix(text, "\n"), string(utf8.RuneError)))
	}
	return difference(got[i], want[i]).With("line", i+1, "got", quote(got[i]), "want", quote(want[i]))
}

func difference(got, want string) fault.Code {
	text, wantText := strings.TrimSuffix(got, "\n"), strings.TrimSuffix(want, "\n")
	switch {
	case got == "\n":
		return ErrExtraEmpty
	case want == "" && strings.TrimSpace(got) == "":
		return ErrExtraEmpty
	case want == "":
		return ErrExtraLine
	case text == wantText:
		return ErrNoNewline
	case strings.HasPrefix(text, wantText+"\r"):
		return ErrCarriage
	case strings.TrimRight(text, " \r") == wantText:
		return ErrTrailingSpace
	case want == "\n" && strings.TrimSpace(got) != "":
		return ErrMissingEmpty
	case strings.Contains(text, "\t"):
		return ErrTab
	case strings.TrimSpace(text) == wantText && text[0] == ' ':
		return ErrLeadingSpace
	case strings.EqualFold(text, wantText):
		return ErrLetterCase
	}
	return ErrDifferent
}
