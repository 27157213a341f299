//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"linefall/game"
)

func TestListStarAndDelete(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.Finish(stating(game.Marathon, 1, 70))
	s.Finish(stating(game.Practice, 2, 5))
	name := s.Best(marathon)[0].Replay
	equal(t, strings.HasPrefix(name, "20260101-000100-marathon-modern-"), true)
	s.Star(name, true)
	equal(t, s.Replays()[1], ReplayInfo{
		Name: name, Category: marathon, Date: time.Date(2026, 1, 1, 0, 1, 0, 0, time.UTC),
		Score: 70, Lines: 70, Pieces: 10, Clock: 70 * game.Millisecond, Finished: true, Ranked: true, Value: 70, Starred: true, Best: true,
	})
	s.Star(name, false)
	equal(t, s.Replays()[1].Starred, false)
	s.Star(name, true)
	s.DeleteReplay(name)
	s.Flush()
	equal(t, files(t, filepath.Join(dir, replayFolder)), s.Replays()[0].Name)
	best := openIn(t, dir).Best(marathon)[0]
	equal(t, best, Record{Value: 70, Date: best.Date})
	equal(t, told(s), "")
}

func TestPruningKeepsBestStarredAndLatest(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.Finish(stating(game.Marathon, 1, 70))
	s.Flush()
	other := func(seed uint64) string { return nameOf(stating(game.Practice, seed, 1)) }
	for seed := uint64(2); seed < 210; seed++ {
		put(t, dir, replayPath(other(seed)), encoded(stating(game.Practice, seed, 1)))
	}
	put(t, dir, replayPath(other(3)), "\x89LFR\x04 from the future")
	put(t, dir, replayPath(other(4)), "damaged")
	put(t, dir, replayPath("0 from a friend.LFR"), encoded(lost(0)))
	s.Star(other(2), true)
	s.Finish(stating(game.Practice, 210, 1))
	s.Flush()

	kept := files(t, filepath.Join(dir, replayFolder)) + " "
	for name, want := range map[string]bool{
		s.Best(marathon)[0].Replay: true, other(2): true, other(3): true, other(4) + ".bad": true, "0 from a friend.LFR": true,
		other(5): false, other(10): false, other(11): true, other(210): true,
	} {
		if strings.Contains(kept, name+" ") != want {
			t.Errorf("%s kept: %v", name, !want)
		}
	}
	equal(t, len(s.Replays()), 203)
	equal(t, len(s.Notices()), 2)
}

func TestNamesStayInsideTheFolder(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "current.lfr", "mine")
	s := open(disk(filepath.Join(dir, "data")), dir, nil)
	for _, name := range []string{"", "../../current.lfr", filepath.Join(dir, "current.lfr")} {
		_, readErr := s.ReadReplay(name)
		_, loadErr := s.LoadFile(name)
		s.DeleteReplay(name)
		equal(t, readErr != nil && loadErr != nil && s.SaveFile(name, []byte("x")) != nil, true)
	}
	s.Close()
	equal(t, content(t, dir, "current.lfr"), "mine")
}

func TestOwnFiles(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(t, s.SaveFile("music", []byte("\x00\xff")))
	data, err := s.LoadFile("music")
	must(t, err)
	equal(t, string(data), "\x00\xff")
	must(t, s.SaveFile("music", nil))
	_, err = s.LoadFile("music")
	equal(t, errors.Is(err, fs.ErrNotExist), true)
}

func TestLogIsCapped(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.Log("first")
	for range 4 {
		s.Log(strings.Repeat("stack\n", 20_000))
	}
	equal(t, s.Log("last"), filepath.Join(dir, logName))
	log := content(t, dir, logName)
	if len(log) > logLimit || strings.Contains(log, "first") || !strings.HasSuffix(log, "Z last\n") {
		t.Errorf("%d bytes, ending in %q", len(log), log[len(log)-40:])
	}
}

func TestOldHalfWrittenFilesAreSwept(t *testing.T) {
	dir, old := t.TempDir(), time.Now().Add(-2*time.Hour)
	put(t, dir, ".saving-old", "")
	put(t, dir, ".saving-new", "")
	must(t, os.Chtimes(filepath.Join(dir, ".saving-old"), old, old))
	openIn(t, dir)
	equal(t, files(t, dir), ".saving-new")
}

func TestPruningGoesByTheOrderOfFilingWhateverTheClockSaid(t *testing.T) {
	s := openIn(t, t.TempDir())
	const beforeItWasSetBack = 1000
	for seed := range uint64(othersKept) {
		s.Finish(stating(game.Practice, beforeItWasSetBack+seed, 1))
	}
	for seed := range uint64(3) {
		s.Finish(stating(game.Practice, seed, 1))
	}
	list := s.Replays()
	equal(t, len(list), othersKept)
	equal(t, list[othersKept-1].Name, nameOf(stating(game.Practice, 0, 1)))
	equal(t, list[othersKept-4].Name, nameOf(stating(game.Practice, beforeItWasSetBack+3, 1)))
}
