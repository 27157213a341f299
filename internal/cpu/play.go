package cpu

import (
	"linefall/game"
	"linefall/internal/job"
)

// Play runs a set-up without a window or a clock, with a CPU of levels[i] on side i,
// or nobody for level 0. It hands each input, once applied, to each, which may be
// nil. It stops at the end of the game, at the time limit, or when each returns false.
// The same arguments give the same game. Give the CPUs' sides [Handling] in the set-up.
// These CPUs serve as yardsticks, and so have no manner.
func Play(setup game.Setup, levels [2]int, seed uint64, limit game.Time, each func(*game.Match, game.Input) bool) (*game.Match, error) {
	m, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	var players []*Player
	for side, level := range levels[:m.Players()] {
		if level > 0 {
			players = append(players, NewAt(level*PerLevel, side, seed, job.NewScheduler(job.AtOnce)))
		}
	}
	run(m, players, limit, each)
	return m, nil
}

func run(m *game.Match, players []*Player, limit game.Time, each func(*game.Match, game.Input) bool) {
	var events []game.Event
	for !m.Over() && m.Now() < limit {
		until := min(m.Deadline(), limit)
		first, in := earliest(players, m, until)
		if first == nil {
			if until == game.Never {
				break
			}
			events = m.Advance(until, events[:0])
			continue
		}
		events = m.Apply(in, events[:0])
		first.Taken()
		if each != nil && !each(m, in) {
			break
		}
	}
}

// earliest returns the first input due by until and whose it is, or nil.
func earliest(players []*Player, m *game.Match, until game.Time) (first *Player, in game.Input) {
	for _, p := range players {
		if next, ok := p.Next(m, until); ok && (first == nil || next.At < in.At) {
			first, in = p, next
		}
	}
	return first, in
}
