// Package spreadsheet keeps outside text from becoming a formula in a CSV file.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Text returns a cell that a spreadsheet shows as it is.
func Text(text string) string {
	text = fault.Escape(text)
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// Row spells some values as cells, with 1 and 0 for yes and no.
func Row(values ...any) []string {
	row := make([]string, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case string:
			row[i] = Text(value)
		case bool:
			row[i] = map[bool]string{false: "0", true: "1"}[value]
		default:
			row[i] = fmt.Sprint(value)
		}
	}
	return row
}

// CSV writes rows with commas, for programs.
func CSV(rows [][]string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // a buffer takes everything
	return text.Bytes()
}
