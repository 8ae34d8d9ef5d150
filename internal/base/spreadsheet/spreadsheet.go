// Package spreadsheet writes CSV files in which outside text never becomes a formula, and reads them as
// spreadsheets save them.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
)

// Text returns a cell that a spreadsheet shows as it is.
func Text(text string) string {
	text = fault.Escape(text)
	trimmed := strings.TrimSpace(text)
	if trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

func spell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return Text(value)
	case bool:
		if value {
			return "1"
		}
		return "0"
	}
	return fmt.Sprint(value)
}

// CSV writes rows with commas, for programs. It spells yes and no as 1 and 0, and nil as nothing.
func CSV(rows [][]any) []byte {
	var text bytes.Buffer
	cells := lists.Map(rows, func(row []any) []string { return lists.Map(row, spell) })
	_ = csv.NewWriter(&text).WriteAll(cells) // a buffer takes everything
	return text.Bytes()
}

var decimal = lazy.Regexp(`^\+?(\d+[.,]?\d*|[.,]\d+)$`)

// Number reads a cell that holds a number from 0 up, with a decimal point or comma and no sign for thousands.
func Number(cell string) (number float64, ok bool) {
	if !decimal().MatchString(cell) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return number, err == nil
}
