package club

import (
	"bytes"
	"image"
	_ "image/jpeg" // the page sends its photos as JPEG

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"

	"tabuleiro/internal/base/fault"
)

// This file reads the results of homework from photos of their QR codes.

const errNoCode fault.Code = "club.no_code"

// Photo is the bytes of a JPEG file.
type Photo struct{ File []byte }

// Scanned has a line for each QR code of a photo.
type Scanned struct {
	Text string `json:"text"`
}

// scanPhoto reads every QR code in a photo. A page that came over plain HTTP may not use the camera itself.
func (teacher) scanPhoto(request Photo) (Scanned, error) {
	const mostPixels = 4 << 20
	size, _, err := image.DecodeConfig(bytes.NewReader(request.File))
	if err != nil || size.Width*size.Height > mostPixels {
		return Scanned{}, errNoCode
	}
	photo, _, err := image.Decode(bytes.NewReader(request.File))
	if err != nil {
		return Scanned{}, errNoCode
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(photo)
	if err != nil {
		return Scanned{}, errNoCode
	}
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	codes, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, hints) // one bad code does not spoil the rest
	if len(codes) == 0 {
		return Scanned{}, errNoCode
	}
	var scanned Scanned
	for _, code := range codes {
		scanned.Text += code.GetText() + "\n"
	}
	return scanned, nil
}
