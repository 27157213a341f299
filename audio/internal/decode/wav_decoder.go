//go:build !js

package decode

import (
	"encoding/binary"
	"io"
	"math"
)

// open converts the samples itself: ebiten/audio/wav refuses 24 and 32 bits,
// floats, surround sound and the extensible header.
func (f *wavFile) open() (decoder, error) {
	const framesAtOnce = 1024
	rest, buffer := f.samples, make([]float32, framesAtOnce*f.channels)
	return func() ([]float32, error) {
		samples := buffer[:min(len(buffer), len(rest)/f.width)]
		if len(samples) == 0 {
			return nil, io.EOF
		}
		for i := range samples {
			samples[i], rest = f.sample(rest[:f.width]), rest[f.width:]
		}
		return samples, nil
	}, nil
}

func (f *wavFile) sample(b []byte) float32 {
	switch {
	case f.float && len(b) == 8:
		return float32(math.Float64frombits(binary.LittleEndian.Uint64(b)))
	case f.float:
		return math.Float32frombits(binary.LittleEndian.Uint32(b))
	case len(b) == 1: // the only width that is unsigned
		return float32(int(b[0])-128) / 128
	}
	var wide [4]byte
	copy(wide[len(wide)-len(b):], b)
	return float32(int32(binary.LittleEndian.Uint32(wide[:]))) / (1 << 31)
}
