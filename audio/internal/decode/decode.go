// Package decode plays the player's own music: MP3, Ogg Vorbis and WAV. It
// checks a file's structure itself, so that a refusal names the same cause
// everywhere. The desktop then decodes as it plays, and a browser does its own
// decoding.
package decode

import (
	"bytes"
	"errors"
	"fmt"

	"linefall/internal/filekind"
)

// The causes for refusing a file.
var (
	ErrEmpty       = errors.New("the file holds no sound")
	ErrTooLarge    = errors.New("the file is over 100 MB")
	ErrTooLong     = errors.New("the music is over 20 minutes long, too much for a browser")
	ErrTruncated   = errors.New("the file is cut short")
	ErrDamaged     = errors.New("the file is damaged")
	ErrOpus        = errors.New("the file is Opus, not MP3, Ogg Vorbis or WAV")
	ErrFLAC        = errors.New("the file is FLAC, not MP3, Ogg Vorbis or WAV")
	ErrAAC         = errors.New("the file is AAC or MP4, not MP3, Ogg Vorbis or WAV")
	ErrWAVEncoding = errors.New("the WAV file is compressed, as by ADPCM, or in a rare encoding")
	ErrSampleRate  = errors.New("the sample rate cannot be played")
	ErrChannels    = errors.New("the file has more channels than can be played")
	ErrFormat      = errors.New("the file is not MP3, Ogg Vorbis or WAV")
)

const (
	maxBytes                = 100 << 20
	minSeconds              = 0.1
	lowestRate, highestRate = 4000, 384000
	maxChannels             = 8

	// level brings a loud recording near the built-in music, and leaves room
	// for the peaks that decoding and resampling add.
	level = 0.8
)

// layout is what a file's headers say about its sound.
type layout struct {
	rate, channels int
	frames         int64
}

func (l layout) shape() layout { return l }

func (l layout) seconds() float64 { return float64(l.frames) / float64(l.rate) }

// inspect recognises a file by its content and checks that it is all there.
func inspect(data []byte) (file, error) {
	if len(data) > maxBytes {
		return nil, ErrTooLarge
	}
	f, err := recognise(data)
	if err != nil {
		return nil, err
	}
	switch l := f.shape(); {
	case l.rate < lowestRate || l.rate > highestRate:
		return nil, fmt.Errorf("%w: %d samples a second", ErrSampleRate, l.rate)
	case l.channels < 1:
		return nil, fmt.Errorf("%w: it has no channels", ErrDamaged)
	case l.channels > maxChannels:
		return nil, fmt.Errorf("%w: %d", ErrChannels, l.channels)
	case l.seconds() < minSeconds:
		return nil, ErrEmpty
	}
	return f, nil
}

func recognise(data []byte) (file, error) {
	data, err := skipID3(data)
	switch {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, ErrEmpty
	}
	switch filekind.Of(data) {
	case filekind.WAV:
		return inspectWAV(data)
	case filekind.Ogg:
		return inspectOgg(data)
	case filekind.FLAC:
		return nil, ErrFLAC
	case filekind.AAC:
		return nil, ErrAAC
	}
	return inspectMP3(data)
}

func holds(data []byte, at int, text string) bool {
	return at <= len(data) && bytes.HasPrefix(data[at:], []byte(text))
}

// skipID3 drops leading tags, where cover art is kept.
func skipID3(data []byte) ([]byte, error) {
	const headerBytes, hasFooter = 10, 0x10
	for holds(data, 0, "ID3") {
		if len(data) < headerBytes {
			return nil, ErrTruncated
		}
		size := 0
		for _, b := range data[6:headerBytes] {
			size = size<<7 | int(b&0x7f)
		}
		size += headerBytes
		if data[5]&hasFooter != 0 {
			size += headerBytes
		}
		if size > len(data) {
			return nil, ErrTruncated
		}
		data = data[size:]
	}
	return data, nil
}

// placement returns how much of a channel goes to each speaker. Formats order
// surround channels differently, so more than two are simply mixed to mono.
func placement(channel, channels int) (left, right float32) {
	switch {
	case channels != 2:
		return level / float32(channels), level / float32(channels)
	case channel == 0:
		return level, 0
	}
	return 0, level
}
