package canvas

import "image/color"

// Art is a small square picture that can be worked out at any size.
type Art struct {
	Name    string // with Variant, it identifies the picture
	Variant uint32
	// At returns the colour at x, y of a picture that is size pixels wide.
	At func(variant uint32, x, y, size float32) Color
}

type spriteKey struct {
	name    string
	variant uint32
	size    int32
}

// Sprite is a picture made ready at one size. It lasts for the frame.
type Sprite struct{ source Rect }

// Sprite returns the art at a size in layout units. It is worked out only once.
func (c *Canvas) Sprite(art Art, size float32) Sprite {
	return Sprite{c.sprite(art, int(max(1, c.pixels(size))))}
}

// Stamp draws a sprite with its top-left corner at x, y, its colours multiplied by tint.
func (c *Canvas) Stamp(s Sprite, x, y float32, tint Color) {
	c.stamp(s.source, c.pixels(x), c.pixels(y), tint)
}

func (c *Canvas) sprite(art Art, size int) Rect {
	key := spriteKey{art.Name, art.Variant, int32(size)}
	if place, ok := c.atlas.sprites[key]; ok {
		return place
	}
	grain := c.atlas.grain
	texels := (size + grain - 1) / grain
	picture := c.atlas.reserve(texels, texels)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(picture.Rect.Min.X+x, picture.Rect.Min.Y+y, art.texel(x, y, grain, size))
		}
	}
	place := c.atlas.placeOf(picture)
	place.W, place.H = min(place.W, float32(size)), min(place.H, float32(size))
	c.atlas.sprites[key] = place
	return place
}

// texel averages several samples, which smooths slanted and round edges.
func (a Art) texel(x, y, grain, size int) color.RGBA {
	const side = 4
	left, top := float32(x*grain), float32(y*grain)
	width, height := float32(min(grain, size-x*grain)), float32(min(grain, size-y*grain))
	var r, g, b, alpha float32
	for i := range side * side {
		dx, dy := (float32(i%side)+0.5)/side, (float32(i/side)+0.5)/side
		sr, sg, sb, sa := a.At(a.Variant, left+dx*width, top+dy*height, float32(size)).floats()
		r, g, b, alpha = r+sr*sa, g+sg*sa, b+sb*sa, alpha+sa
	}
	const unit = 255.0 / (side * side)
	return color.RGBA{uint8(r*unit + 0.5), uint8(g*unit + 0.5), uint8(b*unit + 0.5), uint8(alpha*unit + 0.5)}
}
