package stage

import (
	"linefall/audio"
	"linefall/game"
	"linefall/internal/reward"
	"linefall/ui/internal/shell"
)

// React starts the effects and sounds for what has happened. It uses the events up.
func (s *Stage) React(c *shell.Context, events []game.Event) {
	var lastLock game.Cell
	for _, e := range events {
		seat := int(e.Player)
		b := &s.boards[seat]
		b.effects.Start(s.match, e, c.Look, c.Now)
		switch e.Type {
		case game.Locked:
			if lastLock = s.match.Rules().Cells(e.Piece)[1]; reward.Of(e.Clear) != reward.Nothing {
				b.callout = callout{clear: e.Clear, at: c.Now}
			}
		case game.LevelledUp:
			b.callout.current(c.Now).level = e.Count
		case game.Sent:
			s.fire(shot{seat, 1 - seat, lastLock, e.Count, c.Now})
		case game.Cancelled:
			s.fire(shot{seat, seat, lastLock, e.Count, c.Now})
		}
	}
	// The sound favours seat 0. That should be the player's own. Between equals it is whoever acts, or wins.
	for i := range events {
		switch e := &events[i]; {
		case s.match.Players() == 1 || s.players[0] != s.players[1]:
			e.Player ^= uint8(s.own())
		case e.Type == game.Lost:
			e.Player = 1
		default:
			e.Player = 0
		}
	}
	c.Sound.Hear(events)
}

// CelebrateRecord marks the moment at which the player passes their best.
func (s *Stage) CelebrateRecord(c *shell.Context) {
	b := &s.boards[s.own()]
	b.effects.Record(s.match.Rules(), c.Look, c.Now)
	b.callout.current(c.Now).record = true
	c.Sound.Play(audio.CueBest)
}

// cheer celebrates once, each time that the trim begins to ask for it.
func (s *Stage) cheer(c *shell.Context) {
	b := &s.boards[0]
	if s.Trim.Cheers && !b.cheered {
		b.effects.Record(s.match.Rules(), c.Look, c.Now)
	}
	b.cheered = s.Trim.Cheers
}

// ClearEffects ends all effects, as when the game jumps to another moment.
func (s *Stage) ClearEffects() {
	clear(s.shots[:])
	for i := range s.boards {
		b := &s.boards[i]
		*b = board{view: b.view, hold: b.hold}
	}
}
