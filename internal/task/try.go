package task

import (
	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
)

// Try judges one go at a task, by following the match in which it is played. It is a play.Listener.
type Try struct {
	task    *Task
	match   *game.Match
	counter *finesse.Counter

	state  State
	status Status
	fault  Fault
	moves  []bot.Move
	held   bool           // since the last lock
	wasted finesse.Result // the piece that took too many presses
}

// NewTry follows a match that has just been started from the task's set-up, and that stays at that address.
func NewTry(t *Task, m *game.Match) *Try {
	try := &Try{task: t, match: m, state: t.Start()}
	if t.Goal.Finesse {
		try.counter = finesse.NewCounter(m, 0, false)
	}
	return try
}

// StartedOver begins a new try, in a match that has been started again.
func (t *Try) StartedOver() { *t = *NewTry(t.task, t.match) }

// Applied takes an input that the match has just applied, with the events of that call.
func (t *Try) Applied(in game.Input, events []game.Event) {
	if t.counter != nil && t.status == Open {
		for _, result := range t.counter.Applied(t.match, in, events) {
			if result.Extra > 0 {
				t.wasted = result
			}
		}
	}
	t.follow(events)
}

// Advanced is like [Try.Applied], for a call that only let time pass.
func (t *Try) Advanced(events []game.Event) {
	if t.counter != nil {
		t.counter.Advanced(t.match, events)
	}
	t.follow(events)
}

// follow relies on there being no gravity: a call then locks at most one piece.
func (t *Try) follow(events []game.Event) {
	if t.status != Open {
		return
	}
	s, changed := &t.state, false
	for _, e := range events {
		switch e.Type {
		case game.Held:
			t.swap()
		case game.Locked:
			t.moves, t.held = append(t.moves, bot.Move{Piece: e.Piece, Spin: e.Clear.Spin, Hold: t.held}), false
			*s = s.After(bot.Move{Piece: e.Piece, Spin: e.Clear.Spin})
			s.Position.Grid, changed = t.match.Player(0).Board().Grid(), true
		case game.Wiped:
			s.fault, changed = ToppedOut, true
		}
	}
	if !changed {
		return
	}
	if t.status, t.fault = s.Verdict(); t.status != Failed && t.wasted.Extra > 0 {
		t.status, t.fault = Failed, WastedPresses
	}
}

func (t *Try) swap() {
	p := &t.state.Position
	brought, _ := p.Swapped()
	if p.Hold == game.None {
		p.Next = p.Next[1:]
	}
	p.Hold, p.Falling, p.CanHold, t.held = p.Falling.Kind, brought, false, true
}

// Verdict returns how the try stands. Once it is passed or failed, nothing more counts.
func (t *Try) Verdict() (Status, Fault) { return t.status, t.fault }

// State returns the task as it stood when the falling piece came in.
func (t *Try) State() State { return t.state }

// Moves returns the pieces placed so far. The caller must not change them.
func (t *Try) Moves() []bot.Move { return t.moves }

// Wasted returns the piece that failed the try with [WastedPresses].
func (t *Try) Wasted() finesse.Result { return t.wasted }

// Conclude fails an open try if a search from its present [Try.State], or an earlier one, has found it hopeless.
func (t *Try) Conclude(s *Search) {
	if t.status == Open && s.Hopeless() {
		t.status, t.fault = Failed, NoWay
	}
}
