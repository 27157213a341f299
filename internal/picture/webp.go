//go:build !js

package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"golang.org/x/image/webp"
)

func decodeWebP(data []byte) (image.Image, error) {
	data = firstFrame(data)
	// An animation's frame states a size of its own, which nothing has checked yet.
	if h := webpHeader(data[12:]); checkSize(h.width, h.height) != nil {
		return nil, image.ErrFormat
	}
	m, err := webp.Decode(bytes.NewReader(data))
	switch m := m.(type) {
	case *image.YCbCr:
		expandRange(m)
	case *image.NYCbCrA:
		expandRange(&m.YCbCr)
	}
	return m, err
}

// firstFrame turns an animation, which the decoder refuses, into a still picture.
func firstFrame(data []byte) []byte {
	const frameHeaderSize, hasAlpha = 16, 0x10
	for name, body := range webpChunks(data[12:]) {
		if name != "ANMF" || len(body) < frameHeaderSize {
			continue
		}
		size, chunks := body[6:12], body[frameHeaderSize:]
		if bytes.HasPrefix(chunks, []byte("ALPH")) {
			chunks = slices.Concat([]byte("VP8X"), []byte{10, 0, 0, 0, hasAlpha, 0, 0, 0}, size, chunks)
		}
		return slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(4+len(chunks))), []byte("WEBP"), chunks)
	}
	return data
}

// expandRange converts lossy WebP's video levels (16 to 235) to the full range
// that image.YCbCr assumes. Without it, pictures look washed out.
func expandRange(m *image.YCbCr) {
	var luma, chroma [256]byte
	for v := range 256 {
		luma[v] = byte(min(max(float64(v-16)*255/219+0.5, 0), 255))
		chroma[v] = byte(min(max(float64(v-128)*255/224+128.5, 0), 255))
	}
	for i, v := range m.Y {
		m.Y[i] = luma[v]
	}
	for i := range m.Cb {
		m.Cb[i], m.Cr[i] = chroma[m.Cb[i]], chroma[m.Cr[i]]
	}
}
