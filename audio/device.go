package audio

import (
	"io"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"linefall/audio/internal/synth"
)

// device is where sound goes.
type device interface {
	// open takes the next step towards being ready, without waiting.
	open()
	ready() bool
	missing() bool
	// newPlayer plays stereo float32 samples, reading this far ahead.
	newPlayer(r io.Reader, ahead time.Duration) player
}

// player is the part of Ebitengine's player that is used.
type player interface {
	Play()
	PauseAndStopReading()
	IsPlaying() bool
	SetVolume(float64)
	Position() time.Duration
	Rewind() error
	Close() error
}

// speaker is the real device. Ebitengine ends the game if it cannot open one,
// so it is not asked to until a probe has found one.
type speaker struct {
	verdict chan bool
	absent  bool
	context *audio.Context
	woken   bool
}

func (s *speaker) open() {
	switch {
	case s.absent:
	case s.verdict == nil:
		s.verdict = make(chan bool, 1)
		go func() { s.verdict <- probe() }()
	case s.context == nil:
		select {
		case found := <-s.verdict:
			if s.absent = !found; found {
				s.context = audio.NewContext(synth.Rate)
			}
		default:
		}
	case !s.woken:
		// By now Ebitengine has opened the device, which it does between frames.
		s.woken = true
		wake()
	}
}

func (s *speaker) ready() bool   { return s.context != nil && s.context.IsReady() }
func (s *speaker) missing() bool { return s.absent }

func (s *speaker) newPlayer(r io.Reader, ahead time.Duration) player {
	p, err := s.context.NewPlayerF32(r)
	if err != nil {
		panic(err) // it fails only if r fails to seek, which ours cannot
	}
	p.SetBufferSize(ahead)
	return p
}

// ProbeMain does nothing and reports false.
//
// Deprecated: The package looks for a sound device without help from main.
func ProbeMain() bool { return false }

// IsDeviceError reports whether an error from ebiten.RunGame means that the
// sound device was lost. The process cannot open it a second time.
func IsDeviceError(err error) bool {
	// Neither Ebitengine nor its driver has a type for these errors.
	if err == nil {
		return false
	}
	text := " " + err.Error()
	return strings.Contains(text, " audio: audio error") || strings.Contains(text, " oto: ")
}
