// Package picture turns a picture file into a background: upright, opaque and
// no larger than a 4K screen. It reads PNG, JPEG and WebP, told apart by their
// content. In the browser, the browser does the decoding.
package picture

import (
	"errors"
	"image"
	"image/color"
)

// The causes for which Decode refuses a file.
var (
	ErrFormat        = errors.New("not a PNG, JPEG or WebP picture that can be read")
	ErrHEIC          = errors.New("the picture is HEIC, not PNG, JPEG or WebP")
	ErrAVIF          = errors.New("the picture is AVIF, not PNG, JPEG or WebP")
	ErrDamaged       = errors.New("the picture is damaged")
	ErrTooManyPixels = errors.New("the picture has more than 128 megapixels")
	ErrTooLarge      = errors.New("the file is larger than 100 MB")
)

const (
	maxBytes  = 100 << 20
	maxPixels = 128_000_000 // room for the 108 of a phone

	longSide, shortSide = 3840, 2160
)

// Decode returns the picture in data. It blocks, so call it in a goroutine.
// An error wraps one of the Err values.
func Decode(data []byte) (*image.RGBA, error) {
	if len(data) > maxBytes {
		return nil, ErrTooLarge
	}
	h, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	if err := checkSize(h.width, h.height); err != nil {
		return nil, err
	}
	return decode(data, h)
}

func checkSize(width, height int64) error {
	switch {
	case width <= 0 || height <= 0:
		return ErrDamaged
	case width > maxPixels/height:
		return ErrTooManyPixels
	}
	return nil
}

// backdrop is what shows through a transparent picture.
func backdrop() color.RGBA { return color.RGBA{0x10, 0x12, 0x28, 0xff} }

// fit shrinks a size until it fits a 4K screen that is turned the same way.
func fit(size image.Point) image.Point {
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	scale := min(1, longSide/float64(long), shortSide/float64(short))
	shrink := func(n int) int { return max(int(float64(n)*scale+0.5), 1) }
	return image.Pt(shrink(size.X), shrink(size.Y))
}
