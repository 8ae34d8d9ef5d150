package i18n

import (
	"strconv"
	"strings"
)

var thousands = map[Language]string{English: ",", Brazilian: ".", Portuguese: " "}

// Count writes a whole number with its thousands set apart. A library for that would bring math/big into the
// static page's download.
func (p *Printer) Count(number int64) string {
	text := strconv.FormatInt(number, 10)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + thousands[p.language] + text[at:]
	}
	return text
}

// Decimal writes a number with some digits after the language's decimal sign.
func (p *Printer) Decimal(number float64, digits int) string {
	text := strconv.FormatFloat(number, 'f', digits, 64)
	if p.language == English {
		return text
	}
	return strings.Replace(text, ".", ",", 1)
}

// Points writes a score, with a decimal only for a half.
func (p *Printer) Points(points float64) string { return p.Decimal(points, -1) }
