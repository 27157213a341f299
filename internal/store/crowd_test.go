//go:build !js

package store

import (
	"errors"
	"math/rand/v2"
	"sync"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

// crowd is several copies of the game, and what they have truly played.
type crowd struct {
	mu      sync.Mutex
	playing map[uint64]bool
	reached map[uint64]game.Time
}

func (c *crowd) play(t *testing.T, s *Store, r *replay.Recorder, stop func(*replay.Replay)) {
	seed := r.Match().Setup().Seed
	c.mu.Lock()
	if c.playing[seed] || c.reached[seed] != r.Match().Now() {
		t.Errorf("game %d goes on from %d, not %d; another copy is playing it: %v", seed, r.Match().Now(), c.reached[seed], c.playing[seed])
	}
	c.playing[seed] = true
	c.mu.Unlock()
	s.SaveNotes(replaytest.Fidget(r, 10*game.Second), []byte{byte(seed)})
	s.Flush()
	last := replaytest.Fidget(r, game.Second)
	c.mu.Lock()
	c.playing[seed], c.reached[seed] = false, last.End
	c.mu.Unlock()
	stop(last)
}

func TestCopiesThatAllPlayAtOnceLoseNothingAndCountNothingTwice(t *testing.T) {
	const copies, turns = 3, 25
	dir, c := t.TempDir(), crowd{playing: map[uint64]bool{}, reached: map[uint64]game.Time{}}
	var all sync.WaitGroup
	for n := range uint64(copies) {
		all.Go(func() {
			s, chance := Open(dir, nil), rand.New(rand.NewPCG(n, 0))
			defer s.Close()
			for turn := range uint64(turns) {
				s.Refresh()
				stop := [...]func(*replay.Replay){s.Leave, s.Leave, s.Abandon}[chance.IntN(3)]
				offered := s.Unfinished()
				if offered == nil || chance.IntN(2) == 0 {
					if chance.IntN(3) == 0 {
						s.AbandonOffered()
					}
					c.play(t, s, replaytest.Start("modern", game.Zen, n*turns+turn), stop)
					continue
				}
				latest, err := s.Take(offered)
				if errors.Is(err, ErrElsewhere) || errors.Is(err, ErrEnded) {
					continue
				}
				r, err := replay.Resume(latest)
				if equal(t, err, nil); err == nil {
					equal(t, string(s.Notes(latest)), string([]byte{byte(latest.Setup.Seed)}))
					c.play(t, s, r, stop)
				}
			}
			equal(t, told(s), "")
		})
	}
	all.Wait()
	s := openIn(t, dir)
	for s.Unfinished() != nil {
		s.AbandonOffered()
	}
	want := game.Time(0)
	for _, end := range c.reached {
		want += end - 1500*game.Millisecond
	}
	equal(t, len(s.Replays()), len(c.reached))
	equal(t, s.Totals().Games, len(c.reached))
	equal(t, s.Totals().Time, want)
	equal(t, files(t, dir), "records.json replays")
}
