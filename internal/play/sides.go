package play

import (
	"path/filepath"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/replay"
)

// BotNamed returns the player that stands for an outside bot's program.
func BotNamed(program string) replay.Player {
	const longest = 40
	name := []rune(filepath.Base(program))
	return replay.BotNamed(string(name[:min(len(name), longest)]))
}

// side is who plays one board: a person, unless it has a CPU.
type side struct{ cpu *cpu.Player }

// newSide lets the strongest CPU stand in for an outside bot whose command is not known,
// as when a match is continued later. A stored file never names a program to run.
func newSide(who replay.Player, player int, seed uint64, command []string, jobs *job.Scheduler) side {
	switch {
	case who.Kind == replay.Person:
		return side{}
	case who.Kind == replay.Bot && len(command) > 0:
		return side{cpu.Outside(command, player, jobs)}
	case who.Kind != replay.CPU:
		who.Level = cpu.Levels
	}
	return side{cpu.New(who.Level, player, seed+uint64(player), jobs)}
}

// Human reports whether a person plays a board.
func (s *Session) Human(player int) bool {
	return player < s.Match().Players() && s.sides[player].cpu == nil
}

// Forfeit returns why an outside bot has given up the match, or nil.
func (s *Session) Forfeit() error {
	for _, side := range s.sides {
		if side.cpu != nil && side.cpu.Err() != nil {
			return side.cpu.Err()
		}
	}
	return nil
}

// Close ends the CPUs' goroutines and any outside program.
func (s *Session) Close() {
	for _, side := range s.sides {
		if side.cpu != nil {
			side.cpu.Close()
		}
	}
}

// playCPUs applies the CPUs' inputs that are due, earliest first.
func (s *Session) playCPUs(until game.Time) {
	for !s.Match().Over() {
		var first *cpu.Player
		var due game.Input
		for _, side := range s.sides {
			if side.cpu == nil {
				continue
			}
			if in, ok := side.cpu.Next(s.Match(), until); ok && (first == nil || in.At < due.At) {
				first, due = side.cpu, in
			}
		}
		if first == nil {
			return
		}
		s.apply(due)
		first.Taken()
	}
}
