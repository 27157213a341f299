package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	smallestAtlas = 512
	largestAtlas  = 4096
	whitePatch    = 4 // plain shapes sample the middle of this, in the texture's corner
	whiteTexel    = whitePatch / 2
)

// atlas packs sprites and glyphs into one texture, shelf by shelf. Where even the largest is too
// small for a frame, they are kept at a lower resolution and magnified. Places are in screen pixels either way.
type atlas struct {
	size    int
	grain   int // the width of a texel in pixels
	wanted  int // the texels asked for since it was emptied, whether or not they found room
	age     int // in passes, since it was emptied
	shelves []shelf
	full    bool
	sprites map[spriteKey]Rect
	uploads []*image.RGBA // each with its bounds in the texture
	image   *ebiten.Image
}

type shelf struct{ y, height, used int }

func newAtlas() atlas { return atlas{size: smallestAtlas, grain: 1, sprites: map[spriteKey]Rect{}} }

// begin starts a pass, and reports whether the atlas had to be emptied for it.
func (a *atlas) begin(rescaled bool) (emptied bool) {
	switch a.age++; {
	case rescaled:
		a.grain = 1 // and sprites of the old size will not be wanted again
	case a.full:
		a.makeRoom()
	default:
		return false
	}
	a.reset()
	return true
}

// makeRoom takes all the steps that are needed at once, since a frame has only a few passes.
func (a *atlas) makeRoom() {
	const seldom = 120 // passes
	if a.size == largestAtlas && a.age > seldom {
		return // it has filled with what earlier screens showed
	}
	for enough := false; !enough; enough = a.wanted <= a.size*a.size*2/3 {
		if a.size < largestAtlas {
			a.size *= 2
		} else {
			a.grain, a.wanted = 2*a.grain, a.wanted/4
		}
	}
}

func (a *atlas) reset() {
	a.shelves, a.uploads, a.full, a.wanted, a.age = a.shelves[:0], nil, false, 0, 0
	clear(a.sprites)
	white := a.reserve(whitePatch, whitePatch)
	for i := range white.Pix {
		white.Pix[i] = 0xff
	}
}

// reserve returns a clear picture that will be copied into the texture. It is empty once room has run out.
func (a *atlas) reserve(w, h int) *image.RGBA {
	a.wanted += w * h
	s := a.shelfFor(w, h)
	if s == nil || a.full {
		a.full = true
		return &image.RGBA{}
	}
	picture := image.NewRGBA(image.Rect(s.used, s.y, s.used+w, s.y+h))
	s.used += w
	a.uploads = append(a.uploads, picture)
	return picture
}

func (a *atlas) shelfFor(w, h int) *shelf {
	const step = 8 // few distinct heights keep shelves well filled
	height, top := (h+step-1)/step*step, 0
	for i := range a.shelves {
		s := &a.shelves[i]
		if s.height == height && s.used+w <= a.size {
			return s
		}
		top = s.y + s.height
	}
	if top+height > a.size || w > a.size {
		return nil
	}
	a.shelves = append(a.shelves, shelf{y: top, height: height})
	return &a.shelves[len(a.shelves)-1]
}

func (a *atlas) texture() *ebiten.Image {
	if a.image == nil || a.image.Bounds().Dx() != a.size {
		if a.image != nil {
			a.image.Deallocate()
		}
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, a.size, a.size), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, picture := range a.uploads {
		a.image.SubImage(picture.Rect).(*ebiten.Image).WritePixels(picture.Pix)
	}
	a.uploads = nil
	return a.image
}

func (a *atlas) placeOf(picture *image.RGBA) Rect {
	r := image.Rectangle{picture.Rect.Min.Mul(a.grain), picture.Rect.Max.Mul(a.grain)}
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}
