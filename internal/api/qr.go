package api

import (
	"context"
	"fmt"
	"strings"

	"rsc.io/qr"
)

// quietZone is the white margin that a QR code needs, in modules.
const quietZone = 4

// QRRequest is a text to draw as a QR code.
type QRRequest struct {
	Text string
}

// QRCode is the drawing of a QR code.
type QRCode struct {
	// Size is the side of the square, with its margin, and Path the black part of it in SVG.
	Size int    `json:"size"`
	Path string `json:"path"`
}

// QR draws a QR code, and refuses a text that is too long for one.
func (Caller) QR(_ context.Context, request QRRequest, send func(QRCode) error) error {
	code, err := qr.Encode(request.Text, qr.M)
	if err != nil {
		return ErrField.With("field", "text")
	}
	var path strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	}
	return send(QRCode{code.Size + 2*quietZone, path.String()})
}
