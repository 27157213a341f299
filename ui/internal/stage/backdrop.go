package stage

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Backdrop is the picture behind everything. The zero value is a plain colour.
type Backdrop struct {
	arrived  *image.RGBA // decoded, and not yet drawn
	exposure float32

	source      *ebiten.Image
	fitted      *ebiten.Image // the source at the screen's size, so that a frame only copies it
	drawnDimmed bool
}

// Show takes a picture that was made to lie behind text.
func (b *Backdrop) Show(picture *image.RGBA) { b.arrived, b.exposure = picture, 1 }

// ShowDarkened takes any picture, and darkens it as far as the text needs.
func (b *Backdrop) ShowDarkened(picture *image.RGBA) {
	b.arrived, b.exposure = picture, exposureFor(picture)
}

// Changed reports whether [Backdrop.Draw] would draw something else than it last did.
func (b *Backdrop) Changed(dimmed bool) bool { return b.arrived != nil || dimmed != b.drawnDimmed }

// Draw covers the screen. Menus have it dimmed.
func (b *Backdrop) Draw(screen *ebiten.Image, dimmed bool) {
	const dimming = 0.35
	b.drawnDimmed = dimmed
	if b.arrived != nil {
		release(&b.source)
		release(&b.fitted)
		b.source = ebiten.NewImageFromImageWithOptions(b.arrived, &ebiten.NewImageFromImageOptions{Unmanaged: true})
		b.arrived = nil
	}
	if b.source == nil {
		screen.Fill(color.RGBA{0x14, 0x15, 0x33, 0xff})
		return
	}
	if b.fitted == nil || b.fitted.Bounds() != screen.Bounds() {
		b.fit(screen.Bounds())
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if dimmed {
		options.ColorScale.Scale(1-dimming, 1-dimming, 1-dimming*0.8, 1)
	}
	screen.DrawImage(b.fitted, &options)
}

// fit scales the picture to cover the screen, and crops what is left over evenly.
func (b *Backdrop) fit(screen image.Rectangle) {
	release(&b.fitted)
	b.fitted = ebiten.NewImageWithOptions(screen, &ebiten.NewImageOptions{Unmanaged: true})
	from, to := b.source.Bounds().Size(), screen.Size()
	// A little more than enough keeps the picture's filtered edge off the screen.
	scale := max(float64(to.X+2)/float64(max(1, from.X-1)), float64(to.Y+2)/float64(max(1, from.Y-1)))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.ColorScale.Scale(b.exposure, b.exposure, b.exposure, 1)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate((float64(to.X)-scale*float64(from.X))/2, (float64(to.Y)-scale*float64(from.Y))/2)
	b.fitted.DrawImage(b.source, &options)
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

func release(picture **ebiten.Image) {
	if *picture != nil {
		(*picture).Deallocate()
		*picture = nil
	}
}
