package audio

import (
	"encoding/binary"
	"io"
	"math"

	"linefall/audio/internal/synth"
)

// source makes sound. Fill writes left and right samples in turn and returns
// how many, falling short only at the end.
type source interface {
	Fill(out []float32) int
}

const (
	sampleBytes = 4
	frameBytes  = 2 * sampleBytes
)

// stream hands a source to Ebitengine as bytes, never beyond full scale.
type stream struct {
	source source
	// Short reads spread the work evenly over the browser's frames.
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
