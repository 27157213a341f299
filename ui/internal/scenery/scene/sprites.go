package scene

import "image"

// Sprite is one of the small pictures that moving things are made of. Those that have a front face right.
type Sprite uint8

const (
	dot Sprite = iota
	halo
	glint
	comet
	beam
	bubble
	paperLantern
	fish
	leaf
	wing
	flake
	sprites
)

// SpriteSize is the side of a sprite in pixels. They stand one under another on their sheet.
const SpriteSize = 64

// PaintSprites returns their sheet, and the step that paints it a row at a time.
func PaintSprites() (sheet *image.RGBA, step func() (done bool)) {
	sheet, y := image.NewRGBA(image.Rect(0, 0, SpriteSize, SpriteSize*int(sprites))), 0
	// A clear border keeps neighbours apart.
	place := func(pixel int) float32 {
		return (float32(pixel%SpriteSize) + 0.5 - SpriteSize/2) / (SpriteSize/2 - 1.5)
	}
	return sheet, func() bool {
		for x := range SpriteSize {
			colour, amount := Sprite(y/SpriteSize).at(place(x), place(y))
			for i, channel := range [4]float32{colour.r, colour.g, colour.b, 1} {
				sheet.Pix[sheet.PixOffset(x, y)+i] = uint8(255 * clamp(channel) * clamp(amount))
			}
		}
		y++
		return y == sheet.Rect.Dy()
	}
}

// at takes a point between -1 and 1 each way.
func (s Sprite) at(u, v float32) (colour rgb, amount float32) {
	d := hypot(u, v)
	inside := func(depth float32) float32 { return smooth(-0.05, 0.05, depth) }
	switch colour = tint(0xffffff); s {
	case dot:
		amount = smooth(1, 0.15, d)
	case halo:
		amount = square(clamp(1-d*d)) * (0.5/(1+14*d*d) + 0.9*bell(d, 0.13))
	case glint:
		amount = bell(d, 0.17) + (0.8*bell(min(abs(u), abs(v)), 0.07)+0.25*clamp(1-d))*clamp(1-d)
	case comet:
		amount = square(smooth(-1.1, 0.85, u)) * smooth(1, 0.85, u) * square(clamp(1-v*v))
	case beam:
		amount = smooth(-1, -0.55, u) * smooth(1, -0.7, u) * square(clamp(1-v*v))
	case bubble:
		amount = (0.12+0.7*square(square(d)))*smooth(1, 0.85, d) + bell(hypot(u+0.35, v+0.4), 0.2)
	case paperLantern:
		body := inside(min(0.3-0.14*v-abs(u), 0.45-v, 0.56-hypot(u*1.25, v)))
		flame := bell(hypot(u, v-0.35), 0.42)
		colour, amount = tint(0xe8602c).mix(tint(0xffe098), flame*body), max(body, 0.4*square(clamp(1-d)))
	case fish:
		body, tail := 0.85*(1-square((u-0.2)/0.75))-abs(v), min(-2.2*(u+0.42)-abs(v), 3*(u+0.8)+0.5*abs(v))
		colour, amount = colour.times(0.8-0.3*v), smooth(-0.1, 0.15, max(body, tail))
	case leaf:
		amount = smooth(0, 0.3, (1-u*u)*(0.85+0.3*u)-abs(v))
	case wing:
		amount = smooth(0, 0.25, 0.5*sqrt(clamp((1-u)/2))-abs(v+0.45*(1-u*u))) * inside(u+0.95)
	case flake:
		// Folded into a twelfth of the circle, an arm lies along u.
		u, v = abs(u), abs(v)
		if v > 0.577*u {
			u, v = 0.5*u+0.866*v, abs(0.866*u-0.5*v)
		}
		twigs := min(abs(v-(u-0.35)*1.2)+smooth(0.2, 0.3, v), abs(v-(u-0.62)*1.2)+smooth(0.14, 0.22, v))
		amount = (bell(min(v, twigs), 0.07) + 0.2*clamp(1-d)) * smooth(1, 0.9, d)
	}
	return colour, amount
}
