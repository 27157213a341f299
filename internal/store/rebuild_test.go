//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"linefall/game"
	"linefall/internal/replay/replaytest"
)

func TestRecordsDamagedOnAFullDiskAreStillRebuilt(t *testing.T) {
	// A full disk may or may not let the damaged file be renamed.
	for changes := range 2 {
		dir := t.TempDir()
		s := openIn(t, dir)
		s.Finish(stating(game.Marathon, 1, 10))
		s.Finish(stating(game.Marathon, 2, 20))
		s.Close()
		put(t, dir, recordsName, "damaged")
		s = open(&failing{disk: disk(dir), left: changes}, dir, nil)
		equal(t, s.Totals().Games, 2)
		s.Close()

		s = openIn(t, dir)
		equal(t, s.Finish(stating(game.Marathon, 3, 15)), 2)
		s.Close()
		equal(t, openIn(t, dir).Totals().Games, 3)
	}
}

func TestRecordsThatVanishAreRebuilt(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.Finish(stating(game.Marathon, 1, 10))
	s.Flush()
	must(t, os.Remove(filepath.Join(dir, recordsName)))
	s.Finish(stating(game.Marathon, 2, 5))
	s.Close()
	equal(t, fmt.Sprint(values(openIn(t, dir).Best(marathon))), "[10 5]")
}

func TestTotalTimeIsTimePlayed(t *testing.T) {
	const countdown, betweenRounds = 1500 * game.Millisecond, 2500 * game.Millisecond
	dir := t.TempDir()
	s := openIn(t, dir)
	alone, match := lost(1), replaytest.Lose(replaytest.Start("modern", game.Versus, 2))
	s.Finish(alone)
	s.Finish(match)
	want := alone.End - countdown + match.End - 2*countdown - betweenRounds
	equal(t, s.Totals().Time, want)
	s.Close()
	put(t, dir, recordsName, "damaged")
	equal(t, openIn(t, dir).Totals().Time, want)
}
