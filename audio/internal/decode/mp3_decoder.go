//go:build !js

package decode

import (
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
)

func (f *mp3File) open() (decoder, error) {
	if f.rate == 8000 { // its frequency bands are unlike any that the decoder knows
		return nil, fmt.Errorf("%w: MP3 at %d samples a second", ErrSampleRate, f.rate)
	}
	d, err := mp3.DecodeF32(&mp3Feed{rest: f.data})
	if err != nil {
		return nil, err
	}
	const samplesAtOnce = 2 * 1152
	raw, buffer, lead := make([]byte, sampleBytes*samplesAtOnce), make([]float32, samplesAtOnce), 2*f.lead
	return func() ([]float32, error) {
		n, err := d.Read(raw)
		samples := buffer[:n/sampleBytes]
		readFloats(samples, raw)
		skipped := min(lead, len(samples))
		lead -= skipped
		return samples[skipped:], err
	}, nil
}

// mp3Feed gives the decoder frames and nothing else, because it takes parts of
// tags for frames.
type mp3Feed struct {
	frame, rest []byte
	repacker    repacker
}

func (f *mp3Feed) Read(p []byte) (int, error) {
	for len(f.frame) == 0 {
		if len(f.rest) == 0 && f.repacker.held == nil {
			return 0, io.EOF
		}
		if f.frame, f.rest = nextFrame(f.rest); headerAt(f.frame, 0).version() != mpeg1 {
			f.frame = f.repacker.repack(f.frame)
		}
	}
	n := copy(p, f.frame)
	f.frame = f.frame[n:]
	return n, nil
}
