package play

import (
	"path/filepath"
	"strconv"
	"strings"

	"linefall/game"
	"linefall/internal/cpu"
)

// How a replay names those who are not people.
const (
	cpuPrefix = "cpu:"
	botPrefix = "bot:"
)

// CPUName returns the name in [replay.Meta] of the CPU at a level.
func CPUName(level int) string { return cpuPrefix + strconv.Itoa(level) }

// BotName returns the name in [replay.Meta] of an outside bot.
func BotName(program string) string {
	const longest = 40
	name := []rune(filepath.Base(program))
	return botPrefix + string(name[:min(len(name), longest)])
}

// CPULevel returns the level in a player's name, and false if it is not the CPU's.
func CPULevel(name string) (int, bool) {
	digits, ok := strings.CutPrefix(name, cpuPrefix)
	if !ok {
		return 0, false
	}
	level, _ := strconv.Atoi(digits)
	return max(1, min(level, cpu.Levels)), true
}

// BotProgram returns the program in a player's name, and false if it is not an outside bot's.
func BotProgram(name string) (string, bool) { return strings.CutPrefix(name, botPrefix) }

// side is who plays one board: a person, unless it has a CPU.
type side struct{ cpu *cpu.Player }

// newSide lets the strongest CPU stand in for an outside bot whose command is not known,
// as when a match is continued later. A stored file never names a program to run.
func newSide(name string, player int, seed uint64, command []string) side {
	level, isCPU := CPULevel(name)
	switch _, isBot := BotProgram(name); {
	case name == "":
		return side{}
	case isBot && len(command) > 0:
		return side{cpu.Outside(command, player)}
	case !isCPU:
		level = cpu.Levels
	}
	return side{cpu.New(level, player, seed+uint64(player))}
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
