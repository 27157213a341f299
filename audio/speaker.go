//go:build !js

package audio

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"linefall/audio/internal/synth"
)

// speaker is Ebitengine's device. Ebitengine ends the game if it cannot open one,
// so it is not asked to until a probe has found one.
type speaker struct {
	verdict chan bool
	absent  bool
	context *audio.Context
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
	}
}

func (s *speaker) ready() bool   { return s.context != nil && s.context.IsReady() }
func (s *speaker) missing() bool { return s.absent }
func (s *speaker) feed(bool)     {}

func (s *speaker) newPlayer(source synth.Source, ahead time.Duration) player {
	p, err := s.context.NewPlayerF32(&stream{source: source})
	if err != nil {
		panic(err) // it fails only if a stream fails to seek, which ours cannot
	}
	p.SetBufferSize(ahead)
	return p
}
