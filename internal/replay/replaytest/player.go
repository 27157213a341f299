// Package replaytest plays games for tests: with real key presses, at about a person's pace.
package replaytest

import (
	"math"
	"math/bits"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// Start returns a recorder for a mode's default set-up. Each seed has its own
// start time, a minute after that of the seed before.
func Start(rules string, mode game.Mode, seed uint64) *replay.Recorder {
	setup, err := game.NewSetup(rules, mode)
	if err != nil {
		panic(err)
	}
	setup.Seed, setup.Countdown = seed, 1500*game.Millisecond
	r, err := replay.NewRecorder(setup, replay.Meta{Started: time.Date(2026, 1, 1, 0, int(seed), 0, 0, time.UTC)})
	if err != nil {
		panic(err)
	}
	return r
}

// Play places so many more pieces well, or fewer if the game ends. In versus the players take turns.
func Play(r *replay.Recorder, pieces int) *replay.Replay {
	m := r.Match()
	for i := 0; i < pieces && !m.Over(); i++ {
		player := uint8(i % m.Players())
		awaitPiece(r, m, player)
		best, bestValue := plan{}, math.MinInt
		for turns := range 4 {
			for shifts := -m.Rules().Width() / 2; shifts <= m.Rules().Width()/2+1; shifts++ {
				trial, p := *m, plan{player, turns, shifts}
				p.press(&trial, &trial)
				if v := value(&trial, player); v > bestValue {
					best, bestValue = p, v
				}
			}
		}
		best.press(r, m)
	}
	return r.Replay()
}

// Lose drops the last player's pieces where they appear, until the game is over.
func Lose(r *replay.Recorder) *replay.Replay {
	for m := r.Match(); !m.Over(); {
		p := plan{player: uint8(m.Players() - 1)}
		awaitPiece(r, m, p.player)
		p.press(r, m)
	}
	return r.Replay()
}

// engine is a match, or its recorder.
type engine interface {
	Apply(game.Input, []game.Event) []game.Event
	Advance(game.Time, []game.Event) []game.Event
}

func awaitPiece(e engine, m *game.Match, player uint8) {
	for !m.Over() {
		if _, falling := m.Player(int(player)).Piece(); falling {
			return
		}
		e.Advance(m.Deadline(), nil)
	}
}

type plan struct {
	player        uint8
	turns, shifts int
}

func (p plan) press(e engine, m *game.Match) {
	var events []game.Event
	key := func(b game.Button, down bool) {
		// Uneven whole milliseconds, as a keyboard gives.
		ms := m.Now() / game.Millisecond
		at := (ms + 25 + ms*7919%47) * game.Millisecond
		events = e.Apply(game.Input{At: at, Player: p.player, Button: b, Down: down}, events[:0])
	}
	tap := func(b game.Button, times int) {
		for range times {
			key(b, true)
			key(b, false)
		}
	}
	side := m.Player(int(p.player))
	placed := side.Stats().Pieces
	tap(game.CW, p.turns%3)
	tap(game.CCW, p.turns/3)
	tap(game.Left, -p.shifts)
	tap(game.Right, p.shifts)
	if m.Rules().Has(game.Hard) {
		tap(game.Hard, 1)
		return
	}
	key(game.Soft, true)
	for side.Stats().Pieces == placed && !m.Over() && !m.RoundOver() {
		events = e.Advance(m.Deadline(), events[:0])
	}
	key(game.Soft, false)
}

// value likes a low, even stack without holes.
func value(m *game.Match, player uint8) int {
	p := m.Player(int(player))
	if p.Lost() {
		return math.MinInt + 1
	}
	grid, width := p.Board().Grid(), m.Rules().Width()
	v := 0
	var roof uint16
	for y := grid.Height() - 1; y >= 0; y-- {
		walled := grid[y]<<1 | 1 | 1<<(width+1)
		v -= 30*bits.OnesCount16(roof&^grid[y]) + 8*bits.OnesCount16(walled^walled>>1) + y*bits.OnesCount16(grid[y])
		roof |= grid[y]
	}
	return v
}
