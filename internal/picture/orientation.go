//go:build !js

package picture

import (
	"bytes"
	"encoding/binary"
	"image"
)

// An orientation says how to turn a stored picture upright: first transpose, then mirror.
type orientation struct{ transpose, mirrorX, mirrorY bool }

// readOrientation leaves the picture as it is where the EXIF data is missing or damaged.
// One number is not worth the 410 kB of bep/imagemeta.
func readOrientation(exif []byte) orientation {
	const orientationTag, entrySize = 0x0112, 12
	tiff := bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	_, directory := take(tiff, int64(order.Uint32(tiff[4:])))
	if len(directory) < 2 {
		return orientation{}
	}
	entries, _ := take(directory[2:], int64(order.Uint16(directory))*entrySize)
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value <= 8 {
			return orientation{
				transpose: value >= 5,
				mirrorX:   value == 2 || value == 3 || value == 6 || value == 7,
				mirrorY:   value == 3 || value == 4 || value == 7 || value == 8,
			}
		}
	}
	return orientation{}
}

// canvas returns an upright picture for a stored one of the given size, and a
// function that puts each stored row in its place.
func (o orientation) canvas(size image.Point) (m *image.RGBA, setRow func(y int, row []byte)) {
	if o.transpose {
		size.X, size.Y = size.Y, size.X
	}
	m = image.NewRGBA(image.Rectangle{Max: size})
	origin, pixelStep, rowStep := 0, 4, m.Stride
	if o.mirrorX {
		origin, pixelStep = origin+(size.X-1)*pixelStep, -pixelStep
	}
	if o.mirrorY {
		origin, rowStep = origin+(size.Y-1)*rowStep, -rowStep
	}
	if o.transpose {
		pixelStep, rowStep = rowStep, pixelStep
	}
	return m, func(y int, row []byte) {
		at := origin + y*rowStep
		if pixelStep == 4 {
			copy(m.Pix[at:], row)
			return
		}
		for ; len(row) > 0; row, at = row[4:], at+pixelStep {
			copy(m.Pix[at:], row[:4])
		}
	}
}
