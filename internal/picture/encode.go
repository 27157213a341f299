//go:build !js

package picture

import (
	"bytes"
	"image"
	"image/jpeg"
)

func encodeJPEG(m *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, m, &jpeg.Options{Quality: copyQuality})
	return file.Bytes(), err
}
