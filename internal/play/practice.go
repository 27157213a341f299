package play

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/replay"
)

// practice is the undo history and the finesse trainer. Other modes have neither.
type practice struct {
	marks   []replay.Mark
	present int // the mark that play has gone on from
	counter *finesse.Counter
	fault   *finesse.Result
}

// Checkpoint makes the present moment one that undo returns to, and forgets what could be redone.
func (s *Session) Checkpoint() {
	if p := &s.practice; s.Match().Mode() == game.Practice {
		p.marks = append(p.marks[:min(p.present+1, len(p.marks))], s.recorder.Mark())
		p.present = len(p.marks) - 1
	}
}

// Step returns how many checkpoints lie behind.
func (s *Session) Step() int { return s.practice.present }

// Travel undoes (-1) or redoes (1) a piece or an edit, and reports whether there was one.
func (s *Session) Travel(steps int, now time.Duration) bool {
	p := &s.practice
	to := p.present + steps
	if to < 0 || to >= len(p.marks) {
		return false
	}
	before := *s.Match().Player(0)
	p.present = to
	s.Assist()
	s.recorder.Restore(p.marks[to])
	s.origin = now - duration(s.Match().Now())
	s.releaseButtons()
	// These are the player's settings, not part of what is undone. The match has taken both before.
	_ = s.SetHandling(0, before.Handling())
	_ = s.SetGravity(!before.NoGravity())
	s.Train(s.Training())
	return true
}

// Assist notes that the player has had help, so that the game sets no record.
func (s *Session) Assist() { s.recorder.SetAssisted() }

// SetGravity turns gravity on or off, if it differs.
func (s *Session) SetGravity(on bool) error {
	switch {
	case s.Match().Player(0).NoGravity() != on:
		return nil
	case on:
		return s.Edit(game.Edit{Op: game.GravityOn})
	}
	return s.Edit(game.Edit{Op: game.GravityOff})
}

// Train turns the finesse trainer on or off.
func (s *Session) Train(on bool) {
	s.practice.counter = nil
	if on {
		s.practice.counter = finesse.NewCounter(s.Match(), 0, false)
	}
}

// Training reports whether the finesse trainer is on.
func (s *Session) Training() bool { return s.practice.counter != nil }

// TakeBackFault undoes the last piece if the trainer found a fault in it, and returns the verdict.
func (s *Session) TakeBackFault(now time.Duration) *finesse.Result {
	fault := s.practice.fault
	if s.practice.fault = nil; fault != nil {
		s.Travel(-1, now)
		s.practice.marks = s.practice.marks[:s.practice.present+1]
	}
	return fault
}

// afterStep keeps the history and the trainer up with one call on the match.
func (s *Session) afterStep(in *game.Input, events []game.Event) {
	p := &s.practice
	if slices.ContainsFunc(events, func(e game.Event) bool { return e.Type == game.Locked }) {
		s.Checkpoint()
	}
	if p.counter == nil {
		return
	}
	var results []finesse.Result
	if in != nil {
		results = p.counter.Applied(s.Match(), *in, events)
	} else {
		results = p.counter.Advanced(s.Match(), events)
	}
	for _, result := range results {
		if p.fault = nil; result.Extra > 0 {
			p.fault = &result
		}
	}
}
