//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func encoded(r *replay.Replay) string {
	if r == nil {
		return "nothing"
	}
	return string(replay.Encode(r))
}

// take continues the game on offer.
func take(t testing.TB, s *Store) *replay.Replay {
	t.Helper()
	if s.Unfinished() == nil {
		t.Fatal("no game is on offer")
	}
	r, err := s.Take(s.Unfinished())
	must(t, err)
	return r
}

func TestContinueAndFinish(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	equal(t, s.Unfinished(), nil)
	s.SaveCurrent(unfinished(1, 2))
	s.SaveCurrent(unfinished(1, 5))
	s.Close()
	equal(t, files(t, dir), "current.lfr unfinished.json")

	s = openIn(t, dir)
	equal(t, encoded(s.Unfinished()), encoded(unfinished(1, 5)))
	resumed, err := replay.Resume(take(t, s))
	must(t, err)
	end := replaytest.Lose(resumed)
	equal(t, s.Finish(end), 1)
	equal(t, s.Finish(end), 0)
	s.SaveCurrent(end)
	equal(t, s.Unfinished(), nil)
	equal(t, s.Totals().Games, 1)
	equal(t, told(s), "")
	equal(t, files(t, dir), "records.json replays")
}

func TestAbandon(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.SaveCurrent(unfinished(1, 9))
	s.Flush()
	s.Abandon(unfinished(1, 9))
	s.Flush()
	equal(t, files(t, dir), "")

	s.Abandon(unfinished(2, 10))
	s.SaveCurrent(replaytest.Play(replaytest.Start("modern", game.Zen, 3), 20))
	s.Close()
	s = openIn(t, dir)
	s.Unfinished()
	s.AbandonOffered()
	list := s.Replays()
	equal(t, len(list), 2)
	equal(t, [...]bool{list[0].Best, list[1].Best, list[0].Finished}, [...]bool{true, true, false})
	equal(t, s.Totals().Pieces, 30)
	equal(t, fmt.Sprint(s.Categories()), fmt.Sprint([]Category{marathon, {Mode: game.Zen, Rules: "modern"}}))
	equal(t, files(t, dir), "records.json replays")
}

func TestACrashAtAnyStepCountsAGameOnce(t *testing.T) {
	for _, mode := range []game.Mode{game.Marathon, game.Zen} {
		r := replaytest.Start("modern", mode, 1)
		middle, end := replaytest.Play(r, 12), replaytest.Play(r, 3)
		if mode == game.Marathon {
			end = replaytest.Lose(r)
		}
		// Filing is five changes: the current file, the replay, the records, and dropping the current file and its time.
		for changes := range 6 {
			dir := t.TempDir()
			folder := &failing{disk: disk(dir), left: 2 + changes}
			s := open(folder, dir, nil)
			s.SaveCurrent(middle)
			s.Flush()
			s.Finish(end)
			s.Close()
			equal(t, told(s) == "", changes == 5)

			s = openIn(t, dir)
			equal(t, s.Unfinished() != nil, changes == 0 || mode == game.Zen && changes == 1)
			if s.Unfinished() != nil {
				take(t, s)
				s.Finish(end)
			}
			equal(t, len(s.Replays()), 1)
			equal(t, s.Totals().Games, 1)
			equal(t, len(s.Best(CategoryOf(end))), 1)
			equal(t, files(t, dir), "records.json replays")
		}
	}
}

func TestAFullDiskLeavesTheGamePlayable(t *testing.T) {
	dir := t.TempDir()
	folder := &failing{disk: disk(dir)}
	s := open(folder, dir, nil)
	checkPlayableInMemory(t, s)
	folder.allow(-1)
	s.Close()
	s = openIn(t, dir)
	equal(t, s.Settings(), sampleSettings())
	equal(t, len(s.Best(marathon)), 2)
	equal(t, len(s.Replays()), 2)
}

func TestUnusableFolders(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "file", "")
	checkPlayableInMemory(t, openIn(t, filepath.Join(dir, "file")))
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	checkPlayableInMemory(t, openIn(t, ""))
}

func TestReadOnlyFolder(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "current.lfr", encoded(unfinished(9, 3)))
	must(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { os.Chmod(dir, 0o755) })
	if os.WriteFile(filepath.Join(dir, "probe"), nil, 0o644) == nil {
		t.Skip("this user can write to a read-only folder")
	}
	s := openIn(t, dir)
	equal(t, encoded(s.Unfinished()), encoded(unfinished(9, 3)))
	checkPlayableInMemory(t, s)
}

func checkPlayableInMemory(t *testing.T, s *Store) {
	t.Helper()
	s.SaveSettings(sampleSettings())
	s.Finish(lost(1))
	s.Finish(lost(2))
	equal(t, s.Unfinished(), nil)
	s.SaveCurrent(unfinished(3, 1))
	equal(t, encoded(s.Unfinished()), encoded(unfinished(3, 1)))
	list := s.Replays()
	if len(list) != 2 || len(s.Best(marathon)) != 2 || s.Totals().Games != 2 || s.Settings() != sampleSettings() {
		t.Fatalf("%d replays and %+v", len(list), s.Totals())
	}
	data, err := s.ReadReplay(list[0].Name)
	must(t, err)
	equal(t, string(data), encoded(lost(2)))
	equal(t, s.SaveFile("music", []byte("x")) != nil, true)
	equal(t, s.Log("x"), "")
	equal(t, told(s), "cannot save")
}

func TestBadCurrentFiles(t *testing.T) {
	dir, good := t.TempDir(), encoded(unfinished(1, 3))
	drifted := unfinished(2, 3)
	drifted.Result.Players[0].Score++
	newer := strings.Replace(good, "LFR\x01", "LFR\x04", 1)
	put(t, dir, "current.lfr", newer)
	put(t, dir, "current-2.lfr", good[:40])
	put(t, dir, "current-3.lfr", encoded(drifted))
	s := openIn(t, dir)
	equal(t, s.Unfinished(), nil)
	s.SaveCurrent(unfinished(1, 3))
	equal(t, told(s), "newer current.lfr, unreadable current-2.lfr current-2.lfr.bad, unreadable current-3.lfr current-3.lfr.bad")
	equal(t, content(t, dir, "current.lfr"), newer)
	equal(t, content(t, dir, "current-2.lfr"), good)
	equal(t, content(t, dir, "current-2.lfr.bad"), good[:40])
}

// stalled is a folder whose writes wait.
type stalled struct {
	disk
	writes chan string
}

func (s stalled) write(name string, data []byte) error {
	s.writes <- name
	return s.disk.write(name, data)
}

func TestSavingNeverWaitsForTheDisk(t *testing.T) {
	dir := t.TempDir()
	folder := stalled{disk(dir), make(chan string)}
	s := open(folder, dir, nil)
	s.Finish(lost(1))
	r := replaytest.Start("modern", game.Marathon, 2)
	for range 10 {
		s.SaveCurrent(replaytest.Play(r, 1))
		s.SaveSettings(sampleSettings())
	}
	equal(t, testing.AllocsPerRun(10, func() { s.Notices() }), 0)
	go func() {
		s.Close()
		close(folder.writes)
	}()
	var written []string
	for name := range folder.writes {
		written = append(written, strings.Split(name, "/")[0])
	}
	equal(t, strings.Join(written, " "), "current.lfr unfinished.json replays records.json current.lfr unfinished.json settings.json")
	equal(t, content(t, dir, "current.lfr"), encoded(r.Replay()))
}
