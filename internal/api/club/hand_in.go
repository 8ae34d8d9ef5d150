package club

import (
	"bytes"
	"cmp"
	"context"
	"image"
	_ "image/jpeg" // the page sends its photos as JPEG

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/homework"
)

// This file takes in the results of homework.

const errNoCode fault.Code = "club.no_code"

// HandInRequest is a text of results for a class. Owners has the pupils that the teacher chose, by a result's link.
type HandInRequest struct {
	Class  string            `json:"class"`
	Text   string            `json:"text"`
	Owners map[string]string `json:"owners"`
}

// HandedIn is the results of a text.
type HandedIn struct {
	Results []OwnedResult `json:"results"`
}

// OwnedResult is a result, and the ID of the pupil whose record has it, if their name was enough.
type OwnedResult struct {
	Result api.Result `json:"result"`
	Pupil  string     `json:"pupil"`
}

// handIn replays the results in a text, and gives each to the pupil whose it is.
func (t teacher) handIn(ctx context.Context, request HandInRequest, send func(HandedIn) error) error {
	class, err := t.hall.Club().Class(request.Class)
	if err != nil {
		return err
	}
	results, err := t.ReplayResults(ctx, request.Text)
	if err != nil {
		return err
	}
	var reply HandedIn
	var work []classroom.Work
	for _, result := range results {
		owner := cmp.Or(request.Owners[result.Link], class.Named(result.Name).ID)
		reply.Results = append(reply.Results, OwnedResult{Result: result, Pupil: owner})
		sent, err := homework.ParseResult(result.Link)
		if err != nil || owner == "" {
			continue // the reply shows what is wrong with it, or asks whose it is
		}
		line := classroom.WorkOf(owner, sent, classroom.DayOf(t.hall.Now()))
		line.Done, line.False = result.Count()
		work = append(work, line)
	}
	if err := t.hall.HandIn(work); err != nil {
		return err
	}
	return send(reply)
}

// Photo is the bytes of a JPEG file.
type Photo struct {
	File []byte `json:"file"`
}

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
