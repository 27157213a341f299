package canvas

import (
	"bytes"
	"image"
	"testing"
)

func TestPicturesAreCopiedOnceAndClippedPixelForPixel(t *testing.T) {
	c, r := New(nil), Rect{10.3, 20.6, 110, 62}
	c.Begin(600, 400, 1.25)
	pixels := image.NewRGBA(image.Rectangle{Max: c.PictureSize(r)})
	copy(pixels.Pix, bytes.Repeat([]byte{0xff}, len(pixels.Pix)))
	before := len(c.atlas.uploads)
	c.Picture(Picture{Name: "white", Pixels: pixels}, r, 8)
	c.Clip(Rect{0, 40, 600, 400})
	c.Picture(Picture{Name: "white", Pixels: pixels}, r.Moved(0.4, 0), 8)
	c.Picture(Picture{Name: "white", Pixels: pixels}, r.Moved(0, -100), 8)
	if len(c.atlas.uploads) != before+1 || len(c.vertices) != 8 {
		t.Fatalf("%d copies and %d vertices", len(c.atlas.uploads)-before, len(c.vertices))
	}
	first, last := c.vertices[4], c.vertices[7]
	if first.DstY != 50 || first.SrcY-c.vertices[0].SrcY != 24 || last.DstX-first.DstX != last.SrcX-first.SrcX || last.DstY-first.DstY != last.SrcY-first.SrcY {
		t.Errorf("the clipped picture runs from %+v to %+v", first, last)
	}
	copied := c.atlas.uploads[before]
	if corner := copied.Rect.Max; copied.RGBAAt(corner.X-1, corner.Y-1).A != 0 || copied.RGBAAt(corner.X-1, corner.Y-20).A != 0xff {
		t.Error("the corners are not round")
	}
}
