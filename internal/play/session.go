package play

import (
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// A Countdown comes before a game's first piece, and before play goes on after a pause. The settings can shorten it.
const (
	CountdownBeat = 500 * game.Millisecond
	Countdown     = 3 * CountdownBeat
)

// session ties a recorded match to the wall clock, and feeds it its seats' inputs.
type session struct {
	recorder replay.Recorder
	sources  []source // by seat
	listener Listener // may be nil
	filed    bool     // the store has had these pieces, as part of a game that was given up

	origin   time.Duration // the wall time at which the match's time was zero
	live     bool          // it cannot be paused
	paused   bool
	runsFrom time.Duration // the end of the count-in

	trial    game.Match // on which a step is tried first
	foreseen []game.Event

	events []game.Event
	handed []game.Event // the buffer that takeEvents last gave out
}

func (s *session) match() *game.Match { return s.recorder.Match() }

func (s *session) takeEvents() []game.Event {
	s.handed, s.events = s.events, s.handed[:0]
	return s.handed
}

func (s *session) running(now time.Duration) bool { return !s.paused && now >= s.runsFrom }

// pause stops the clock where the last tick left it.
func (s *session) pause() {
	s.paused = !s.live
	s.releaseButtons()
}

// releaseButtons lets go of what people hold.
func (s *session) releaseButtons() {
	m := s.match()
	for seat, from := range s.sources {
		_, isPerson := from.(*hands)
		for b := game.Button(0); b < game.Buttons && isPerson; b++ {
			if m.Player(seat).Pressed(b) {
				s.apply(game.Input{At: m.Now(), Player: uint8(seat), Button: b})
			}
		}
	}
}

// runFrom lets the match go on from a moment of the wall clock.
func (s *session) runFrom(wall time.Duration) {
	s.paused, s.runsFrom = false, wall
	s.origin = wall - duration(s.match().Now())
}

func duration(t game.Time) time.Duration { return time.Duration(t) * time.Microsecond }

// matchTime rounds to the millisecond, which no hand can beat and which keeps replays small.
func (s *session) matchTime(wall time.Duration) game.Time {
	return max(s.match().Now(), game.Time((wall-s.origin).Milliseconds())*game.Millisecond)
}

func (s *session) press(at time.Duration, seat int, b game.Button, down bool) {
	person, isPerson := s.sources[seat].(*hands)
	if !isPerson || !s.running(at) {
		return
	}
	in := game.Input{At: s.matchTime(at), Player: uint8(seat), Button: b}
	if down && b == game.Hard && person.guards.DropGuard > 0 {
		if s.tick(at); person.tooSoonToDrop(s.match(), seat) {
			return
		}
	}
	if down && s.match().Player(seat).Pressed(b) {
		person.waiting = append(person.waiting, in) // a second key for the same button is a new press
	}
	in.Down = down
	person.waiting = append(person.waiting, in)
	s.applyDue(in.At)
}

// tick brings the match up to the present.
func (s *session) tick(now time.Duration) {
	if !s.running(now) {
		return
	}
	to := s.matchTime(now)
	s.applyDue(to)
	s.endSoftDrops(game.Input{At: to, Button: game.Buttons})
	before := len(s.events)
	s.events = s.recorder.Advance(to, s.events)
	s.tellListener(nil, before)
}

// applyDue applies all seats' inputs up to a moment, earliest first.
func (s *session) applyDue(until game.Time) {
	for {
		var first source
		var due game.Input
		for _, from := range s.sources {
			if in, ok := from.Next(s.match(), until); ok && (first == nil || in.At < due.At) {
				first, due = from, in
			}
		}
		if first == nil {
			return
		}
		s.apply(due)
		first.Taken()
	}
}

func (s *session) apply(in game.Input) {
	s.endSoftDrops(in)
	s.record(in)
}

func (s *session) record(in game.Input) {
	before := len(s.events)
	s.events = s.recorder.Apply(in, s.events)
	s.tellListener(&in, before)
}

func (s *session) edit(e game.Edit) (err error) {
	before := len(s.events)
	e.At = s.match().Now()
	s.events, err = s.recorder.Edit(e, s.events)
	s.tellListener(nil, before)
	return err
}

func (s *session) tellListener(in *game.Input, firstEvent int) {
	s.noteLocks(s.events[firstEvent:])
	switch {
	case s.listener == nil:
	case in != nil:
		s.listener.Applied(*in, s.events[firstEvent:])
	default:
		s.listener.Advanced(s.events[firstEvent:])
	}
}

// forfeit returns why a seat has given up the match, or nil.
func (s *session) forfeit() error {
	for _, from := range s.sources {
		if err := from.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) close() {
	for _, from := range s.sources {
		from.Close()
	}
}
