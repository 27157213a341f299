package cli

import (
	"fmt"
	"os"

	"linefall/game"
	"linefall/internal/replay"
)

func runSim(c invocation) error {
	return c.eachLine(func(line []byte) (any, error) {
		s, err := parseScenario(line)
		if err != nil {
			return nil, err
		}
		m, err := s.run()
		if err != nil {
			return nil, err
		}
		return stateOf(m, 0), nil
	})
}

// engine is a match, recorded or not.
type engine interface {
	Apply(game.Input, []game.Event) []game.Event
	Advance(game.Time, []game.Event) []game.Event
}

func (s *scenario) run() (*game.Match, error) {
	m, err := game.New(s.setup)
	if err != nil {
		return nil, err
	}
	if s.record == "" {
		s.play(m)
		return m, nil
	}
	recorder, err := replay.NewRecorder(s.setup, replay.Meta{Assisted: true})
	if err != nil {
		return nil, fmt.Errorf("record: %w", err)
	}
	s.play(recorder)
	if recorder.Overflowed() {
		return nil, fmt.Errorf("record: %w", replay.ErrTooBig)
	}
	if err := os.WriteFile(s.record, replay.Encode(recorder.Replay()), 0o666); err != nil {
		return nil, fmt.Errorf("record: %w", err)
	}
	return recorder.Match(), nil
}

func (s *scenario) play(e engine) {
	var events []game.Event
	var now game.Time
	// A long wait goes by in parts, so that its events do not pile up.
	waitUntil := func(at game.Time) {
		for now < at {
			now = min(at, now+60*game.Second)
			events = e.Advance(now, events[:0])
		}
	}
	for _, in := range s.inputs {
		waitUntil(in.At)
		events = e.Apply(in, events[:0])
	}
	waitUntil(s.end)
}
