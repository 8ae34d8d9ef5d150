package static

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// This file has what a phone needs to put the page on its home screen.

const (
	brandColour = "#1f4e9c"

	smallIcon = "icon-192.png"
	largeIcon = "icon-512.png"
	// maskableIcon fills its square, for systems that cut a shape of their own out of it.
	maskableIcon = "icon-maskable.png"
)

func manifest(folder string) []byte {
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": folder + name, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	text, _ := json.Marshal(map[string]any{ // it has only strings
		"name": "Tabuleiro", "start_url": ".", "scope": ".", "display": "standalone",
		"theme_color": brandColour, "background_color": brandColour,
		"icons": []any{
			icon(smallIcon, "192x192", "any"),
			icon(largeIcon, "512x512", "any"),
			icon(maskableIcon, "512x512", "maskable"),
		},
	})
	return text
}

// addIcons draws the page's icon as pictures, since phones take no SVG.
func (s Site) addIcons() error {
	for name, size := range map[string]int{smallIcon: 192, largeIcon: 512, maskableIcon: 512} {
		drawing, err := oksvg.ReadIconStream(bytes.NewReader(s["icon.svg"]))
		if err != nil {
			return err
		}
		picture, margin := image.NewRGBA(image.Rect(0, 0, size, size)), 0.0
		if name == maskableIcon {
			background, _ := oksvg.ParseSVGColor(brandColour)
			draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
			margin = float64(size) / 8
		}
		side := float64(size) - 2*margin
		drawing.SetTarget(margin, margin, side, side)
		for i := range drawing.SVGPaths { // the library does not scale strokes
			drawing.SVGPaths[i].LineWidth *= side / drawing.ViewBox.W
		}
		drawing.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, picture, picture.Rect)), 1)
		var file bytes.Buffer
		_ = png.Encode(&file, picture) // it has a size, and a buffer takes everything
		s[name] = file.Bytes()
	}
	return nil
}
