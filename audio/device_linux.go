package audio

import (
	"sync/atomic"
	"time"

	"linefall/audio/internal/mixer"
	"linefall/audio/internal/pulse"
	"linefall/audio/internal/synth"
)

// reconnectEvery is how often a sound server that was lost is tried again.
const reconnectEvery = time.Second

// The states of a server.
const (
	connecting = iota
	connected
	lost
	neverFound
)

// server is PulseAudio or PipeWire. Where neither runs, Ebitengine tries ALSA.
type server struct {
	mixer *mixer.Mixer // nil until opened
	state atomic.Int32
	alsa  speaker
}

func newDevice() device { return new(server) }

func (s *server) open() {
	if s.mixer == nil {
		s.mixer = mixer.New()
		go s.play()
	} else if s.state.Load() == neverFound {
		s.alsa.open()
	}
}

func (s *server) play() {
	stream, err := pulse.Open()
	if err != nil {
		s.state.Store(neverFound)
		return
	}
	for {
		if err == nil {
			s.state.Store(connected)
			stream.Play(s.mixer)
			s.state.Store(connecting) // a server that only restarts is not worth a notice
		} else {
			s.state.Store(lost)
		}
		time.Sleep(reconnectEvery)
		stream, err = pulse.Open()
	}
}

func (s *server) ready() bool     { return s.state.Load() == connected || s.alsa.ready() }
func (s *server) missing() bool   { return s.state.Load() == lost || s.alsa.missing() }
func (s *server) feed(muted bool) { s.mixer.SetMuted(muted) }

func (s *server) newPlayer(source synth.Source, ahead time.Duration) player {
	if s.alsa.ready() {
		return s.alsa.newPlayer(source, ahead)
	}
	return s.mixer.NewPlayer(source)
}
