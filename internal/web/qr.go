package web

import (
	"fmt"
	"strings"

	"rsc.io/qr"

	"tabuleiro/internal/api"
)

// quietZone is the white margin that a QR code needs, in modules.
const quietZone = 4

func (s *server) qr(c *call) error {
	const longest = 300
	text := c.r.URL.Query().Get("text")
	if len(text) > longest {
		return api.ErrField.With("field", "text")
	}
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return err
	}
	var path strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	}
	c.w.Header().Set("Content-Type", "image/svg+xml")
	_, err = fmt.Fprintf(c.w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, code.Size+2*quietZone, path.String())
	return err
}
