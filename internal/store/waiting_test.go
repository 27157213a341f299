//go:build !js

package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func leave(s *Store, r *replay.Replay) {
	s.Leave(r)
	s.Flush()
}

// offers empties a folder of its unfinished games, and returns their seeds in the order in which they were offered.
func offers(t *testing.T, dir string) string {
	s := openIn(t, dir)
	var seeds []uint64
	for s.Unfinished() != nil {
		seeds = append(seeds, s.Unfinished().Setup.Seed)
		s.AbandonOffered()
	}
	return fmt.Sprint(seeds)
}

func TestTheGamePlayedLastIsOfferedFirst(t *testing.T) {
	dir := t.TempDir()
	one, other := openIn(t, dir), openIn(t, dir)
	one.SaveCurrent(unfinished(1, 2))
	one.Flush()
	leave(other, unfinished(3, 2))
	// A time from before the clock was set back.
	put(t, dir, recencyName, fmt.Sprintf(`{"version":1,"played":{%q:9000000000000}}`, nameOf(unfinished(3, 2))))
	leave(other, unfinished(2, 2))
	leave(one, unfinished(1, 3))
	equal(t, offers(t, dir), "[1 2 3]")
}

func TestSittingPausedIsNotPlaying(t *testing.T) {
	dir, paused := t.TempDir(), unfinished(1, 2)
	one, other := openIn(t, dir), openIn(t, dir)
	one.SaveCurrent(paused)
	one.Flush()
	leave(other, unfinished(2, 2))
	leave(one, paused)
	equal(t, offers(t, dir), "[2 1]")
}

func TestTheGameBeingPlayedIsInTheFirstSlot(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	leave(s, unfinished(1, 2))
	leave(s, unfinished(2, 2))
	equal(t, content(t, dir, firstSlot), encoded(unfinished(2, 2)))
	_, err := s.Take(unfinished(1, 0))
	must(t, err)
	equal(t, content(t, dir, firstSlot), encoded(unfinished(1, 2)))
	equal(t, content(t, dir, "current-3.lfr"), encoded(unfinished(2, 2)))
}

func TestAnOfferThatNoLongerHoldsEndsNothing(t *testing.T) {
	for name, meanwhile := range map[string]func(other *Store){
		"being played": func(other *Store) { take(t, other) },
		"played on":    func(other *Store) { take(t, other); leave(other, unfinished(1, 4)) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := openIn(t, dir)
			leave(s, unfinished(1, 2))
			s.Unfinished()
			other := openIn(t, dir)
			meanwhile(other)
			s.Refresh()
			s.AbandonOffered()
			s.Flush()
			other.Close()
			equal(t, offers(t, dir), "[1]")
		})
	}
}

func TestTheOldestGameIsFiledWhenTooManyWait(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	for seed := range uint64(mostUnfinished + 1) {
		leave(s, unfinished(seed, 10))
	}
	s.Close()
	list := s.Replays()
	equal(t, len(list) == 1 && list[0].Name == nameOf(unfinished(0, 10)), true)
	equal(t, offers(t, dir), "[5 4 3 2 1]")
}

func TestReloadingALinkCrowdsOutNoGame(t *testing.T) {
	dir := t.TempDir()
	leave(openIn(t, dir), unfinished(100, 3))
	for seed := range uint64(2 * mostUnfinished) {
		s := openIn(t, dir)
		s.SaveCurrent(replaytest.Start("modern", game.Sprint, seed).Replay())
		s.Flush()
		s.Close()
	}
	equal(t, offers(t, dir), "[100 9 8 7 6]")
}

func TestAGameThatIsCrowdedOutAtTheLastMomentIsGone(t *testing.T) {
	for name, wait := range map[string]func(*Store){"Flush": (*Store).Flush, "Close": (*Store).Close} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := openIn(t, dir)
			for seed := range uint64(mostUnfinished) {
				leave(s, unfinished(seed, 1))
			}
			s.writer.add("", func() { time.Sleep(time.Second / 20) }) // so that the wait begins before the first save
			s.SaveCurrent(unfinished(100, 1))
			wait(s)
			equal(t, strings.Count(files(t, dir), "current"), mostUnfinished)
			s.Close()
			equal(t, offers(t, dir), "[100 4 3 2 1]")
		})
	}
}

func TestAGameInTwoFilesIsOneGame(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, firstSlot, encoded(unfinished(1, 11)))
	put(t, dir, "current-2.lfr", encoded(unfinished(1, 12)))
	one, other := openIn(t, dir), openIn(t, dir)
	equal(t, encoded(take(t, one)), encoded(unfinished(1, 12)))
	_, err := other.Take(other.Unfinished())
	equal(t, err, ErrElsewhere)
	one.Finish(unfinished(1, 13))
	one.Flush()
	other.Refresh()
	equal(t, other.Unfinished(), nil)
	equal(t, [...]int{other.Totals().Games, other.Totals().Pieces, len(other.Replays())}, [...]int{1, 13, 1})
	equal(t, files(t, dir), "records.json replays")
}

func TestAGameLeftOnAFullDiskStaysWithItsCopy(t *testing.T) {
	dir := t.TempDir()
	folder := &failing{disk: disk(dir), left: -1}
	s := open(folder, dir, nil)
	t.Cleanup(s.Close)
	s.SaveCurrent(unfinished(1, 2))
	s.Flush()
	folder.allow(0)
	leave(s, unfinished(1, 5))
	s.Refresh()
	equal(t, openIn(t, dir).Unfinished(), nil)
	leave(s, take(t, s))
	folder.allow(-1)
	s.Refresh()
	equal(t, encoded(openIn(t, dir).Unfinished()), encoded(unfinished(1, 5)))
}
