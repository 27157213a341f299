//go:build !js

package canvas

import (
	"image"
	"image/draw"
)

// lastResort shows a character that no installed font has, as an empty box.
type lastResort struct{}

func (lastResort) advance(rune) float32 { return 0.7 }

// draw returns a mask whose origin is the pen's place on the baseline.
func (lastResort) draw(_ rune, size int) image.Image {
	box := image.NewAlpha(image.Rect(size/10, -size*7/10, size*6/10, 0))
	draw.Draw(box, box.Rect, image.Opaque, image.Point{}, draw.Src)
	draw.Draw(box, box.Rect.Inset(max(1, size/14)), image.Transparent, image.Point{}, draw.Src)
	return box
}
