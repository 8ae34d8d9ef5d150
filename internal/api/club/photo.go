package club

import (
	"bytes"
	"image"
	_ "image/jpeg" // the page sends its photos as JPEG

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// This file reads the results of homework from photos of their QR codes.

const errNoCode fault.Code = "club.no_code"

// Photo is the bytes of a JPEG file.
type Photo struct{ File []byte }

// scanPhoto reads every QR code in a photo. A page that came over plain HTTP may not use the camera itself.
func (teacher) scanPhoto(request Photo) ([]string, error) {
	const mostPixels = 4 << 20
	size, _, err := image.DecodeConfig(bytes.NewReader(request.File))
	if err != nil || size.Width*size.Height > mostPixels {
		return nil, errNoCode
	}
	photo, _, err := image.Decode(bytes.NewReader(request.File))
	if err != nil {
		return nil, errNoCode
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(photo)
	if err != nil {
		return nil, errNoCode
	}
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	codes, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, hints) // one bad code does not spoil the rest
	if len(codes) == 0 {
		return nil, errNoCode
	}
	return lists.Map(codes, (*gozxing.Result).GetText), nil
}
