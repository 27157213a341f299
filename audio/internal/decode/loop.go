//go:build !js

package decode

import (
	"encoding/binary"
	"io"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"linefall/audio/internal/synth"
)

// Ebitengine's streams hold little-endian float32 samples.
const sampleBytes = 4

func readFloats(samples []float32, raw []byte) {
	for i := range samples {
		samples[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[i*sampleBytes:]))
	}
}

// Loop plays a clip over and over, in stereo at the synthesiser's rate.
type Loop struct {
	resampled io.Reader
	raw       []byte
}

// Loop starts the clip from the beginning.
func (c *Clip) Loop() *Loop {
	const unknownLength = 0
	rate := c.file.shape().rate
	source := &endless{pass: pass{file: c.file}, filters: [2]lowPass{newLowPass(rate), newLowPass(rate)}}
	return &Loop{resampled: audio.ResampleReaderF32(source, unknownLength, rate, synth.Rate)}
}

// Fill writes left and right samples in turn, and returns how many.
func (l *Loop) Fill(out []float32) int {
	size := len(out) * sampleBytes
	l.raw = slices.Grow(l.raw[:0], size)[:size]
	n, _ := io.ReadFull(l.resampled, l.raw) // endless never fails
	readFloats(out[:n/sampleBytes], l.raw)
	return n / sampleBytes
}

// endless is a file over and over, as a stereo stream at its own rate.
// Ebitengine's InfiniteLoop needs a source that can seek, and stops at damage.
type endless struct {
	pass          pass
	filters       [2]lowPass
	block, unread []byte
}

func (e *endless) Read(p []byte) (int, error) {
	for len(e.unread) == 0 {
		samples, err := e.pass.next()
		if err != nil {
			// Damage counts as the end. Open saw that something comes before it.
			e.pass = pass{file: e.pass.file}
		}
		e.block = e.appendStereo(e.block[:0], samples)
		e.unread = e.block
	}
	n := copy(p, e.unread)
	e.unread = e.unread[n:]
	return n, nil
}

func (e *endless) appendStereo(raw []byte, samples []float32) []byte {
	channels := e.pass.file.shape().channels
	for ; len(samples) > 0; samples = samples[channels:] {
		var frame [2]float32
		for channel, v := range samples[:channels] {
			left, right := placement(channel, channels)
			frame[0] += v * left
			frame[1] += v * right
		}
		for side, v := range frame {
			raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(e.filters[side].next(synth.Clamp(v))))
		}
	}
	return raw
}
