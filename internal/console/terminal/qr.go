package terminal

import (
	"strings"

	"github.com/fatih/color"
	"rsc.io/qr"
)

// QRCode draws a text as a QR code. With no colours to set, it takes the screen to be dark.
func (s Style) QRCode(text string) []string {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil
	}
	// A character is about twice as high as it is wide, so it shows two modules or half of one.
	glyphs, rows := []string{"█", "▄", "▀", " "}, 2
	if s.ASCII {
		glyphs, rows = []string{"##", "  "}, 1
	}
	var lines []string
	for y := -margin; y < code.Size+margin; y += rows {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			dark := 0
			for row := range rows {
				if code.Black(x, y+row) {
					dark |= 1 << row
				}
			}
			line.WriteString(glyphs[dark])
		}
		lines = append(lines, s.Paint(line.String(), color.FgHiWhite, color.BgBlack))
	}
	return lines
}
