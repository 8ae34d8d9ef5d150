// Package spreadsheet keeps outside text from becoming a formula in a CSV file.
package spreadsheet

import (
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
