//go:build !js

package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
)

func decode(data []byte, h header) (m *image.RGBA, err error) {
	// The file comes from anywhere, and a decoder's bug must not end the game.
	defer func() {
		if cause := recover(); cause != nil {
			m, err = nil, fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	var stored image.Image
	switch h.format {
	case formatPNG:
		stored, err = png.Decode(bytes.NewReader(data))
	case formatJPEG:
		stored, err = jpeg.Decode(bytes.NewReader(data))
	case formatWebP:
		stored, err = decodeWebP(data)
	}
	if _, unsupported := errors.AsType[jpeg.UnsupportedError](err); unsupported {
		return nil, fmt.Errorf("%w: %v", ErrFormat, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	if stored.Bounds().Empty() {
		return nil, ErrDamaged
	}
	return prepare(stored, readOrientation(h.exif)), nil
}

// prepare flattens, shrinks and turns a picture one row at a time, so that a
// large photo is never held twice.
func prepare(stored image.Image, o orientation) *image.RGBA {
	bounds := stored.Bounds()
	size := fit(bounds.Size())
	m, setRow := o.canvas(size)
	if size != bounds.Size() {
		setRow = newShrinker(bounds.Size(), size, setRow).add
	}
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	dark := image.NewUniform(backdrop())
	for y := range bounds.Dy() {
		draw.Draw(row, row.Rect, dark, image.Point{}, draw.Src)
		draw.Draw(row, row.Rect, stored, bounds.Min.Add(image.Pt(0, y)), draw.Over)
		setRow(y, row.Pix)
	}
	return m
}
