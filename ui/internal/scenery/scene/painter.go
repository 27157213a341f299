package scene

import "image"

// PartPixels is the most that a part of a picture has, so that a frame can take one in.
const PartPixels = 1 << 18

// Painter makes a scene's picture in small steps, as upright strips.
type Painter struct {
	sheet
	all   group
	size  image.Point
	next  int // column
	strip *image.RGBA
}

// Paint starts a picture of a scene that has no file.
func (s *Scene) Paint(size image.Point) *Painter {
	p := &Painter{sheet: sheet{Frame: s.Frame(size), pixel: 1 / float32(size.Y), column: make([]rgb, size.Y)}, size: size}
	p.open = &p.all
	p.all.nearUntil = p.Left
	p.many(1, func(int) { s.compose(&p.sheet) })
	return p
}

// Step does a fraction of a millisecond's work. It returns each strip as it is finished, and whether that was the last.
func (p *Painter) Step() (strip *image.RGBA, done bool) {
	const pixelsAStep = 1000
	if len(p.waiting) > 0 {
		p.layOut()
		return nil, false
	}
	if p.strip == nil {
		p.strip = image.NewRGBA(image.Rect(p.next, 0, min(p.next+max(1, PartPixels/p.size.Y), p.size.X), p.size.Y))
	}
	for range max(1, pixelsAStep/p.size.Y) {
		p.x = p.Left + (float32(p.next)+0.5)*p.pixel
		clear(p.column)
		p.paintGroup(&p.all)
		p.develop()
		if p.next++; p.next == p.strip.Rect.Max.X {
			strip, p.strip = p.strip, nil
			return strip, p.next == p.size.X
		}
	}
	return nil, false
}

// develop writes the column into the strip. It darkens the corners, and holds down the light where text
// stands: at the head and the foot, and in an upright window under the title.
func (p *Painter) develop() {
	const underText = 0.13
	at, sideways := p.strip.PixOffset(p.next, 0), square(p.x/p.half/2)
	for i, c := range p.column {
		y := (float32(i) + 0.5) * p.pixel
		exposure, held := 1-0.35*smooth(0.09, 0.55, sideways+square(y-0.5)), smooth(0.32, 0.44, abs(y-0.5))
		if p.size.X < p.size.Y {
			held += smooth(0.25, 0.08, abs(y-0.38))
		}
		if held > 0 {
			exposure /= sqrt(1 + square(held*(0.21*c.r+0.72*c.g+0.07*c.b)/underText))
		}
		grain, pixel := 1.5*hash(p.next, i, 0), p.strip.Pix[at:at+4]
		pixel[0], pixel[1], pixel[2], pixel[3] = shown(c.r*exposure, grain), shown(c.g*exposure, grain), shown(c.b*exposure, grain), 0xff
		at += p.strip.Stride
	}
}
