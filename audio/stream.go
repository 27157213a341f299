//go:build !js

package audio

import (
	"encoding/binary"
	"io"
	"math"

	"linefall/audio/internal/synth"
)

const (
	sampleBytes = 4
	frameBytes  = 2 * sampleBytes
)

// stream hands a source to Ebitengine as bytes, never beyond full scale.
type stream struct {
	source  synth.Source
	samples [1024]float32
}

func (s *stream) Read(p []byte) (int, error) {
	samples := s.samples[:min(len(p)/frameBytes*2, len(s.samples))]
	n := s.source.Fill(samples)
	for i, v := range samples[:n] {
		binary.LittleEndian.PutUint32(p[i*sampleBytes:], math.Float32bits(synth.Clamp(v)))
	}
	if n < len(samples) {
		return n * sampleBytes, io.EOF
	}
	return n * sampleBytes, nil
}

// Seek is here so that the player can be rewound, which is the one way to empty
// its buffer and have it read past an end.
func (s *stream) Seek(int64, int) (int64, error) { return 0, nil }
