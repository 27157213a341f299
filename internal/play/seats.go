package play

import (
	"path/filepath"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// source is where one seat's inputs come from.
type source interface {
	// Next peeks at the next input if it is due by until, and Taken uses it up.
	Next(m *game.Match, until game.Time) (game.Input, bool)
	Taken()
	Err() error // why it has given up, or nil
	Close()
}

// hands is a person at this machine, on any device: the presses that are yet to be applied.
type hands struct {
	waiting  []game.Input
	guards   store.Guards
	lockedAt game.Time
}

func (h *hands) Next(_ *game.Match, until game.Time) (game.Input, bool) {
	if len(h.waiting) == 0 || h.waiting[0].At > until {
		return game.Input{}, false
	}
	return h.waiting[0], true
}

func (h *hands) Taken()   { h.waiting = append(h.waiting[:0], h.waiting[1:]...) }
func (*hands) Err() error { return nil }
func (*hands) Close()     {}

// newSource lets the strongest CPU stand in for an outside bot whose command is not known,
// as when a match is continued later. A stored file never names a program to run.
func (l *Launcher) newSource(who replay.Player, seat int, seed uint64) source {
	switch {
	case who.Kind == replay.Person:
		return &hands{guards: store.Guards{SoftCarry: true}}
	case who.Kind == replay.Bot && l.HasBot():
		return cpu.Outside(l.BotCommand, seat, l.Jobs)
	case who.Kind == replay.Adaptive:
		return cpu.NewAt(who.Level, seat, seed+uint64(seat), l.Jobs)
	case who.Kind != replay.CPU:
		who.Level = cpu.Levels
	}
	return cpu.New(who.Level, seat, seed+uint64(seat), l.Jobs)
}

// NeedsStandIn reports whether the CPU would take the place of an outside bot.
func (l *Launcher) NeedsStandIn(players replay.Lineup) bool {
	return !l.HasBot() && seatsBot(players)
}

// checkBot fails if the players need an outside bot whose program is not there.
func (l *Launcher) checkBot(players replay.Lineup) error {
	if !l.HasBot() || !seatsBot(players) {
		return nil
	}
	return cpu.CheckOutside(l.BotCommand)
}

func seatsBot(players replay.Lineup) bool {
	return players[0].Kind == replay.Bot || players[1].Kind == replay.Bot
}

func botNamed(program string) replay.Player {
	const longest = 40
	name := []rune(filepath.Base(program))
	return replay.BotNamed(string(name[:min(len(name), longest)]))
}
