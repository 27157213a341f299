package cli

import (
	"fmt"
	"os"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/task"
)

// simResult is what sim prints.
type simResult struct {
	state
	Task  string     `json:"task,omitempty"`
	Fault task.Fault `json:"fault,omitempty"`
}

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
		result := simResult{state: stateOf(m, 0)}
		if s.try != nil {
			status, fault := concluded(s.try)
			result.Task, result.Fault = status.String(), fault
		}
		return result, nil
	})
}

// concluded also fails a try that a short search shows to be hopeless.
func concluded(try *task.Try) (task.Status, task.Fault) {
	const placements = 50_000
	if status, _ := try.Verdict(); status == task.Open {
		search := task.NewSearch(try.State())
		search.Work(placements)
		try.Conclude(search)
	}
	return try.Verdict()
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
		s.play(m, m)
		return m, nil
	}
	recorder, err := replay.NewRecorder(s.setup, replay.Meta{Assisted: true})
	if err != nil {
		return nil, fmt.Errorf("record: %w", err)
	}
	s.play(recorder, recorder.Match())
	if recorder.Overflowed() {
		return nil, fmt.Errorf("record: %w", replay.ErrTooBig)
	}
	if err := os.WriteFile(s.record, replay.Encode(recorder.Replay()), 0o666); err != nil {
		return nil, fmt.Errorf("record: %w", err)
	}
	return recorder.Match(), nil
}

func (s *scenario) play(e engine, m *game.Match) {
	if s.task != nil {
		s.try = task.NewTry(s.task, m)
	}
	var events []game.Event
	var now game.Time
	// A long wait goes by in parts, so that its events do not pile up.
	waitUntil := func(at game.Time) {
		for now < at {
			now = min(at, now+60*game.Second)
			if events = e.Advance(now, events[:0]); s.try != nil {
				s.try.Advanced(events)
			}
		}
	}
	for _, in := range s.inputs {
		waitUntil(in.At)
		if events = e.Apply(in, events[:0]); s.try != nil {
			s.try.Applied(in, events)
		}
	}
	waitUntil(s.end)
}
