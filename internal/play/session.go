// Package play runs one game against the wall clock: people's presses, CPUs,
// the recorder, pause and undo. It needs no window.
//
// Wall times are durations since any fixed moment, such as the program's start.
package play

import (
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
)

// Countdown comes before a game's first piece, and before play goes on after a pause.
const Countdown = 1500 * game.Millisecond

// Session is a game being played.
type Session struct {
	recorder *replay.Recorder
	sides    [2]side
	origin   time.Duration // the wall time at which the match's time was zero
	paused   bool
	runsFrom time.Duration // the end of the count-in
	events   []game.Event
	handed   []game.Event // the buffer that Events last gave out
	practice practice
}

// Start begins a game. The command is the outside bot's, if the players name one.
func Start(setup game.Setup, meta replay.Meta, command []string, jobs *job.Scheduler, now time.Duration) (*Session, error) {
	recorder, err := replay.NewRecorder(setup, meta)
	if err != nil {
		return nil, err
	}
	s := newSession(recorder, command, jobs)
	s.origin = now
	return s, nil
}

// Resume takes up an unfinished game, paused at its last moment.
func Resume(from *replay.Replay, command []string, jobs *job.Scheduler) (*Session, error) {
	recorder, err := replay.Resume(from)
	if err != nil {
		return nil, err
	}
	s := newSession(recorder, command, jobs)
	s.Pause()
	return s, nil
}

func newSession(recorder *replay.Recorder, command []string, jobs *job.Scheduler) *Session {
	s := &Session{recorder: recorder}
	m := recorder.Match()
	for i := range m.Players() {
		s.sides[i] = newSide(recorder.Meta().Players[i], i, m.Setup().Seed, command, jobs)
	}
	s.Checkpoint()
	return s
}

// Match returns the game, always at the same address. Only the session may change it.
func (s *Session) Match() *game.Match { return s.recorder.Match() }

// Meta returns who plays, and whether they have had help.
func (s *Session) Meta() replay.Meta { return s.recorder.Meta() }

// Replay returns the game so far.
func (s *Session) Replay() *replay.Replay { return s.recorder.Replay() }

// Full reports whether the game is as long as a replay can hold.
func (s *Session) Full() bool { return s.recorder.Full() }

// Events returns what has happened since the last call. The result lasts until the next.
func (s *Session) Events() []game.Event {
	s.handed, s.events = s.events, s.handed[:0]
	return s.handed
}

// Paused reports whether the game waits for [Session.Unpause].
func (s *Session) Paused() bool { return s.paused }

// Running reports whether the match's time passes: it is neither paused nor counting back in.
func (s *Session) Running(now time.Duration) bool { return !s.paused && now >= s.runsFrom }

// Waiting returns what is left of the countdown or the count-in.
func (s *Session) Waiting(now time.Duration) game.Time {
	return max(0, -s.Match().Clock(), game.Time((s.runsFrom - now).Microseconds()))
}

// Pause stops the clock where the last tick left it, and lets go of people's buttons.
func (s *Session) Pause() {
	s.paused = true
	s.releaseButtons()
}

func (s *Session) releaseButtons() {
	m := s.Match()
	for i := range m.Players() {
		for b := game.Button(0); b < game.Buttons && s.Human(i); b++ {
			if m.Player(i).Pressed(b) {
				s.apply(game.Input{At: m.Now(), Player: uint8(i), Button: b})
			}
		}
	}
}

// Unpause counts back in, unless nothing is falling yet or nothing is at stake.
func (s *Session) Unpause(now time.Duration) {
	m := s.Match()
	s.paused, s.runsFrom = false, now
	if m.Clock() >= 0 && !m.RoundOver() && m.Mode() != game.Practice {
		s.runsFrom += duration(Countdown)
	}
	s.origin = s.runsFrom - duration(m.Now())
}

func duration(t game.Time) time.Duration { return time.Duration(t) * time.Microsecond }

// matchTime rounds to the millisecond, which no hand can beat and which keeps replays small.
func (s *Session) matchTime(wall time.Duration) game.Time {
	return max(s.Match().Now(), game.Time((wall-s.origin).Milliseconds())*game.Millisecond)
}

// Press applies a person's press or release at its own time.
func (s *Session) Press(at time.Duration, player int, b game.Button, down bool) {
	if !s.Running(at) {
		return
	}
	in := game.Input{At: s.matchTime(at), Player: uint8(player), Button: b, Down: down}
	s.playCPUs(in.At)
	if down && s.Match().Player(player).Pressed(b) {
		// A second key for the same button is a new press.
		s.apply(game.Input{At: in.At, Player: in.Player, Button: b})
	}
	s.apply(in)
}

// Tick lets the CPUs think and play, and brings the match up to the present.
func (s *Session) Tick(now time.Duration) {
	if !s.Running(now) {
		return
	}
	to := s.matchTime(now)
	s.playCPUs(to)
	heard := len(s.events)
	s.events = s.recorder.Advance(to, s.events)
	s.afterStep(nil, s.events[heard:])
}

func (s *Session) apply(in game.Input) {
	heard := len(s.events)
	s.events = s.recorder.Apply(in, s.events)
	s.afterStep(&in, s.events[heard:])
}

// Edit changes the game at its present moment.
func (s *Session) Edit(e game.Edit) (err error) {
	heard := len(s.events)
	e.At = s.Match().Now()
	s.events, err = s.recorder.Edit(e, s.events)
	s.afterStep(nil, s.events[heard:])
	return err
}

// SetHandling gives a player new handling, if it differs.
func (s *Session) SetHandling(player int, h game.Handling) error {
	if s.Match().Player(player).Handling() == h {
		return nil
	}
	return s.Edit(game.Edit{Op: game.SetHandling, Player: uint8(player), Handling: h})
}
