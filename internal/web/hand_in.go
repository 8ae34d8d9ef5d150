package web

import (
	"bytes"
	"cmp"
	"image"
	_ "image/jpeg" // the page sends photos so

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/homework"
)

// This file takes in the results of homework.

const errNoCode fault.Code = "club.no_code"

// handIn replays the results in a text, and gives each to the pupil whose it is.
func (s *server) handIn(c *call, request api.HandInRequest) (reply api.HandedIn, _ error) {
	class, err := s.Hall.Club().Class(request.Class)
	if err != nil {
		return reply, err
	}
	var work []classroom.Work
	err = s.caller(c).Check(c.context(), api.CheckRequest{Text: request.Text}, func(checked api.Checked) error {
		for _, result := range checked.Results {
			owner := cmp.Or(request.Owners[result.Link], class.Named(result.Name).ID)
			if sent, err := homework.ParseResult(result.Link); err == nil && owner != "" {
				w := classroom.WorkOf(owner, sent, classroom.DayOf(s.Hall.Now()))
				w.Done, w.False = result.Count()
				work = append(work, w)
			}
			reply.Results = append(reply.Results, api.OwnedResult{Result: result, Pupil: owner})
		}
		return s.Hall.HandIn(work)
	})
	return reply, err
}

// scan reads every QR code in a photo. A page over plain HTTP may not use the camera itself.
func scan(_ *call, request api.ImportRequest) (found api.CheckRequest, _ error) {
	const mostPixels = 4 << 20
	if size, _, err := image.DecodeConfig(bytes.NewReader(request.File)); err != nil || size.Width*size.Height > mostPixels {
		return found, errNoCode
	}
	photo, _, err := image.Decode(bytes.NewReader(request.File))
	if err != nil {
		return found, errNoCode
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(photo) // it only refuses no image
	codes, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	for _, code := range codes {
		found.Text += code.GetText() + "\n"
	}
	if found.Text == "" {
		return found, errNoCode
	}
	return found, nil
}
