//go:build !js

package store

import (
	"testing"

	"linefall/game"
)

func TestABroughtReplayIsListedOnceAndNeverCountedOrPruned(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	name, added := s.KeepReplay(lost(0))
	again, addedAgain := s.KeepReplay(lost(0))
	equal(t, added && !addedAgain && again == name, true)
	for seed := range uint64(othersKept) {
		r := stating(game.Practice, 1+seed, 1)
		put(t, dir, replayPath(nameOf(r)), encoded(r))
	}
	s.Finish(stating(game.Practice, 1000, 1))
	s.Close()
	put(t, dir, recordsName, "damaged")

	s = openIn(t, dir)
	list := s.Replays()
	equal(t, len(list), othersKept+1)
	equal(t, list[othersKept].Name == name && list[othersKept].Brought && !list[0].Brought, true)
	equal(t, s.Totals().Games, othersKept)
	equal(t, len(s.Categories()), 0)
}

func TestAReplayThatIsListedAlreadyIsNotBrought(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.Finish(lost(1))
	s.Flush()
	put(t, dir, replayPath("a friend's.lfr"), encoded(lost(2)))
	own, addedOwn := s.KeepReplay(lost(1))
	copied, addedCopied := s.KeepReplay(lost(2))
	equal(t, [...]string{own, copied}, [...]string{nameOf(lost(1)), "a friend's.lfr"})
	equal(t, addedOwn || addedCopied, false)
}
