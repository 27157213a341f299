package scenery

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/store"
	"linefall/ui/internal/scenery/scene"
)

// A picture is a scene's, on the graphics card.
type picture struct {
	scene     *scene.Scene
	exposure  float32
	size      image.Point   // of the source
	source    *ebiten.Image // nil once a file's has been given up
	fitted    *ebiten.Image // the source at the screen's size, if it has another, so that a frame only copies it
	makeshift bool          // the source is an earlier window's fitted picture
}

func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// shed gives up a built-in file's source once it has been fitted, which is two thirds of the picture's memory. It reports whether it did.
// The player's own stays, since it may not be there to read again.
func (p *picture) shed() bool {
	if p.scene.Painted() || p.scene.ID == store.Own || p.fitted == nil || p.source == nil || p.makeshift {
		return false
	}
	release(&p.source)
	return true
}

// scaleFor returns how much the picture is enlarged to cover a screen.
func (p *picture) scaleFor(screen image.Point) float64 {
	from := p.size
	if from == screen {
		return 1
	}
	// A little more than enough keeps the picture's filtered edge off the screen.
	return max(float64(screen.X+2)/float64(max(1, from.X-1)), float64(screen.Y+4)/float64(max(1, from.Y-1)))
}

// covering returns the picture at a screen's size, with what is left over cropped.
func (p *picture) covering(screen image.Point) *ebiten.Image {
	if p.fitted != nil && p.fitted.Bounds().Size() == screen {
		return p.fitted
	}
	if p.source == nil {
		p.source, p.fitted, p.size, p.exposure, p.makeshift = p.fitted, nil, p.fitted.Bounds().Size(), 1, true
	}
	release(&p.fitted)
	from, scale := p.size, p.scaleFor(screen)
	if from == screen && p.exposure == 1 {
		return p.source
	}
	p.fitted = newTexture(screen)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.ColorScale.Scale(p.exposure, p.exposure, p.exposure, 1)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate((float64(screen.X)-scale*float64(from.X))/2, (float64(screen.Y)-scale*float64(from.Y))*p.scene.CutAbove())
	p.fitted.DrawImage(p.source, &options)
	return p.fitted
}

// discard gives up a picture's memory, if there is one.
func discard(p **picture) {
	if *p != nil {
		release(&(*p).source)
		release(&(*p).fitted)
		*p = nil
	}
}

func release(texture **ebiten.Image) {
	if *texture != nil {
		(*texture).Deallocate()
		*texture = nil
	}
}

// exposureFor darkens a player's picture until light text can be read on nearly all of it.
func exposureFor(picture *image.RGBA) float32 {
	const side, brightest = 48, 84
	size, levels := picture.Rect.Size(), make([]int, 0, side*side)
	for i := range side * side {
		c := picture.RGBAAt(picture.Rect.Min.X+i%side*size.X/side, picture.Rect.Min.Y+i/side*size.Y/side)
		levels = append(levels, (2*int(c.R)+7*int(c.G)+int(c.B))/10)
	}
	slices.Sort(levels)
	return brightest / float32(max(brightest, levels[len(levels)*9/10]))
}
