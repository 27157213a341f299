//go:build !js

package decode

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

func (f *mp3File) open() (decoder, error) {
	if headerAt(f.data, 0).version() == mpeg25 {
		return nil, fmt.Errorf("%w: MP3 at %d samples a second", ErrFormat, f.rate)
	}
	d, err := mp3.NewDecoder(&mp3Feed{rest: f.data})
	if err != nil {
		return nil, err
	}
	const samplesAtOnce = 2 * 1152
	raw, buffer, lead := make([]byte, 2*samplesAtOnce), make([]float32, samplesAtOnce), 2*f.lead
	return func() ([]float32, error) {
		n, err := d.Read(raw)
		samples := buffer[:n/2]
		for i := range samples {
			samples[i] = float32(int16(binary.LittleEndian.Uint16(raw[2*i:]))) / (1 << 15)
		}
		skipped := min(lead, len(samples))
		lead -= skipped
		return samples[skipped:], err
	}, nil
}

// mp3Feed gives the decoder frames and nothing else, because it takes parts of
// tags for frames.
type mp3Feed struct {
	frame, rest []byte
}

func (f *mp3Feed) Read(p []byte) (int, error) {
	if len(f.frame) == 0 {
		if f.frame, f.rest = nextFrame(f.rest); f.frame == nil {
			return 0, io.EOF
		}
	}
	n := copy(p, f.frame)
	f.frame = f.frame[n:]
	return n, nil
}
