//go:build !js

package decode

import (
	"errors"
	"fmt"
	"io"
)

// file is a recognised file.
type file interface {
	shape() layout
	// open starts decoding from the beginning.
	open() (decoder, error)
}

// decoder returns the next few frames, with their channels interleaved, or
// io.EOF. They are valid until the next call.
type decoder func() ([]float32, error)

// Clip is music that is ready to play. It stays compressed in memory.
type Clip struct {
	file file
}

// trialSeconds is how much of a file must decode for it to be accepted.
const trialSeconds = 2

// Open checks a file, and tries decoding its beginning.
func Open(data []byte) (*Clip, error) {
	f, err := inspect(data)
	if err != nil {
		return nil, err
	}
	if ogg, ok := f.(*oggFile); ok && !ogg.intact() {
		return nil, fmt.Errorf("%w: a checksum is wrong", ErrDamaged)
	}
	trial, l := pass{file: f}, f.shape()
	for err == nil && trial.frames < int64(trialSeconds*l.rate) {
		_, err = trial.next()
	}
	switch {
	case errors.Is(err, ErrSampleRate), errors.Is(err, ErrChannels):
		return nil, err
	case err != nil && err != io.EOF:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	case float64(trial.frames) < minSeconds*float64(l.rate):
		return nil, ErrEmpty
	}
	return &Clip{f}, nil
}

// pass is one reading of a file from start to end.
type pass struct {
	file   file
	decode decoder
	frames int64 // so far
}

// next decodes a little more. The libraries panic on some damaged files.
func (p *pass) next() (samples []float32, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			samples, err = nil, fmt.Errorf("the decoder failed: %v", cause)
		}
	}()
	l := p.file.shape()
	if p.frames >= l.frames {
		return nil, io.EOF
	}
	if p.decode == nil {
		if p.decode, err = p.file.open(); err != nil {
			return nil, err
		}
	}
	if samples, err = p.decode(); err != nil {
		return nil, err
	}
	// Encoders pad the end, which would be a gap in the loop.
	frames := min(int64(len(samples)/l.channels), l.frames-p.frames)
	p.frames += frames
	return samples[:int(frames)*l.channels], nil
}
