package i18n

import (
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

var thousands = map[Language]string{English: ",", Brazilian: ".", Portuguese: " "}

// Count writes a whole number with its thousands set apart.
func (p *Printer) Count(number int64) string {
	return strings.ReplaceAll(humanize.Comma(number), ",", thousands[p.language])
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
