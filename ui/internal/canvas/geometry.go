package canvas

// Rect is an area, in layout units.
type Rect struct{ X, Y, W, H float32 }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// MidX returns the x of the middle.
func (r Rect) MidX() float32 { return r.X + r.W/2 }

// MidY returns the y of the middle.
func (r Rect) MidY() float32 { return r.Y + r.H/2 }

// Contains reports whether the point is inside.
func (r Rect) Contains(x, y float32) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Inset returns the area shrunk by dx on the left and right, and by dy above and below.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved returns the area moved right and down.
func (r Rect) Moved(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Centred returns an area of at most w by h in the middle of r.
func (r Rect) Centred(w, h float32) Rect {
	return r.Inset(max(0, r.W-w)/2, max(0, r.H-h)/2)
}

// Intersect returns the area that both cover. Its width or height is not positive if there is none.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}
}

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h, r.H-h
	return strip
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w, r.W-w
	return strip
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Column returns the i-th of n equal columns with a gap between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{r.X + float32(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the i-th of n equal rows with a gap between them.
func (r Rect) Row(i, n int, gap float32) Rect {
	h := (r.H - gap*float32(n-1)) / float32(n)
	return Rect{r.X, r.Y + float32(i)*(h+gap), r.W, h}
}

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// White and Black are opaque.
const (
	White Color = 0xffffffff
	Black Color = 0x000000ff
)

// Alpha returns the colour with its opacity multiplied by a, from 0 to 1.
func (c Color) Alpha(a float32) Color {
	return c&^0xff | Color(float32(c&0xff)*max(0, min(a, 1)))
}

// Mix returns the colour a part t of the way to o.
func (c Color) Mix(o Color, t float32) (mixed Color) {
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xff), float32(o>>shift&0xff)
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}

func (c Color) floats() (r, g, b, a float32) {
	return float32(c>>24) / 255, float32(c>>16&0xff) / 255, float32(c>>8&0xff) / 255, float32(c&0xff) / 255
}
