package canvas

import (
	"image"
	"image/draw"
)

// Picture is ready-made, opaque pixels, such as a thumbnail.
type Picture struct {
	Name    string // with Version and the size, it identifies the pixels
	Version uint16
	Pixels  *image.RGBA
}

// PictureSize returns the size at which a picture fills an area pixel for pixel, wherever that lies.
// Past what a dozen pictures can have of the texture, they are magnified.
func (c *Canvas) PictureSize(r Rect) image.Point {
	const longest = 1024
	w, h := c.pixels(r.W), c.pixels(r.H)
	shrink := min(1, longest/max(w, h, 1))
	return image.Pt(int(w*shrink), int(h*shrink))
}

// Picture fills an area with round corners. The pixels, which should be of [Canvas.PictureSize], are copied only once.
func (c *Canvas) Picture(p Picture, r Rect, radius float32) {
	whole := Rect{c.pixels(r.X), c.pixels(r.Y), c.pixels(r.W), c.pixels(r.H)}
	box, size := whole.Intersect(c.clip), p.Pixels.Rect.Size()
	if box.W <= 0 || box.H <= 0 {
		return
	}
	across, down := float32(size.X)/whole.W, float32(size.Y)/whole.H
	texels := c.picture(p, min(int(c.pixels(radius)*across), size.X/2, size.Y/2))
	for _, y := range [2]float32{box.Y, box.Bottom()} {
		for _, x := range [2]float32{box.X, box.Right()} {
			c.vertex(x, y, texels.X+(x-whole.X)*across, texels.Y+(y-whole.Y)*down, White)
		}
	}
}

func (c *Canvas) picture(p Picture, bend int) (texels Rect) {
	size := p.Pixels.Rect.Size()
	key := spriteKey{p.Name, uint32(p.Version)<<16 | uint32(bend), -int32(size.X<<16 | size.Y)} // no art has such a size
	if texels, ok := c.atlas.sprites[key]; ok {
		return texels
	}
	room := c.atlas.reserve(size.X, size.Y)
	if !room.Rect.Empty() {
		draw.Draw(room, room.Rect, p.Pixels, p.Pixels.Rect.Min, draw.Src)
		roundOff(room, bend)
	}
	c.atlas.sprites[key] = Rect{float32(room.Rect.Min.X), float32(room.Rect.Min.Y), float32(size.X), float32(size.Y)}
	return c.atlas.sprites[key]
}

func roundOff(picture *image.RGBA, bend int) {
	r := picture.Rect
	for i := range bend * bend {
		x, y := i%bend, i/bend
		cover := max(0, min(float32(bend)+0.5-hypot(float32(bend-x)-0.5, float32(bend-y)-0.5), 1))
		for _, at := range [4][2]int{{r.Min.X + x, r.Min.Y + y}, {r.Max.X - 1 - x, r.Min.Y + y}, {r.Min.X + x, r.Max.Y - 1 - y}, {r.Max.X - 1 - x, r.Max.Y - 1 - y}} {
			pixel := picture.Pix[picture.PixOffset(at[0], at[1]):][:4]
			for channel, value := range pixel {
				pixel[channel] = uint8(float32(value) * cover)
			}
		}
	}
}
