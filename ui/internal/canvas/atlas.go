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

// atlas packs sprites and glyphs into one texture, shelf by shelf.
type atlas struct {
	size    int
	shelves []shelf
	full    bool
	sprites map[spriteKey]Rect
	uploads []*image.RGBA // each with its bounds in the texture
	image   *ebiten.Image
}

type shelf struct{ y, height, used int }

func newAtlas() atlas { return atlas{size: smallestAtlas, sprites: map[spriteKey]Rect{}} }

// reset empties the atlas, and enlarges it if it has overflowed.
func (a *atlas) reset() {
	if a.full {
		a.size = min(2*a.size, largestAtlas)
	}
	a.shelves, a.uploads, a.full = a.shelves[:0], nil, false
	clear(a.sprites)
	white := a.reserve(whitePatch, whitePatch)
	for i := range white.Pix {
		white.Pix[i] = 0xff
	}
}

// reserve returns a clear picture that will be copied into the texture. It is empty if there is no room.
func (a *atlas) reserve(w, h int) *image.RGBA {
	s := a.shelfFor(w, h)
	if s == nil {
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

func placeOf(picture *image.RGBA) Rect {
	r := picture.Rect
	return Rect{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}
