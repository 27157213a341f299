//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

const (
	minute       = 60 * game.Second
	betweenSaves = game.Second / 2
)

// metered is a folder that counts the bytes written to it.
type metered struct {
	disk
	written int
}

func (m *metered) write(name string, data []byte) error {
	m.written += len(data)
	return m.disk.write(name, data)
}

// continued takes up a game of some length from a single file, with no parts.
func continued(t testing.TB, length game.Time) (*Store, *replay.Recorder, *metered) {
	dir := t.TempDir()
	put(t, dir, firstSlot, encoded(replaytest.Fidget(replaytest.Start("modern", game.Zen, 1), length)))
	folder := &metered{disk: disk(dir)}
	s := open(folder, dir, nil)
	t.Cleanup(s.Close)
	r, err := replay.Resume(take(t, s))
	must(t, err)
	return s, r, folder
}

func playOn(s *Store, r *replay.Recorder, saves int, between game.Time) {
	for range saves {
		s.SaveCurrent(replaytest.Fidget(r, between))
		s.Flush()
	}
}

// afterACrash returns a copy of a folder as it is now.
func afterACrash(t *testing.T, s *Store) (dir string) {
	dir = t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(s.Dir())))
	return dir
}

func TestWhatASaveWritesDoesNotGrowWithTheGame(t *testing.T) {
	var written []int
	for _, length := range []game.Time{60 * minute, 600 * minute} {
		s, r, folder := continued(t, length)
		playOn(s, r, 30, minute)
		written = append(written, folder.written)
		equal(t, encoded(openIn(t, afterACrash(t, s)).Unfinished()) == encoded(r.Replay()), true)
	}
	if written[1] > written[0]*11/10 || written[1] > 30*20<<10 {
		t.Errorf("30 saves wrote %d bytes after an hour, and %d after ten", written[0], written[1])
	}
}

func TestAGameIsWholeInItsFileUnlessItIsLongAndBeingPlayed(t *testing.T) {
	s, r, _ := continued(t, 26*minute)
	playOn(s, r, 2, betweenSaves)
	whole := content(t, s.Dir(), firstSlot)
	equal(t, whole == encoded(r.Replay()) && len(whole) > 60<<10, true)
	playOn(s, r, 3, 10*minute)
	equal(t, content(t, s.Dir(), firstSlot) == whole, true)
	s.Close()
	equal(t, content(t, s.Dir(), firstSlot) == encoded(r.Replay()), true)
	equal(t, files(t, s.Dir()), "current.lfr unfinished.json")
}

func TestADamagedPartCostsOnlyWhatCameAfterIt(t *testing.T) {
	s, r, _ := continued(t, 60*minute)
	playOn(s, r, 1, 10*minute)
	before := r.Replay()
	playOn(s, r, 2, 10*minute)
	dir, part := afterACrash(t, s), partName(nameOf(before), 2)
	put(t, dir, part, content(t, dir, part)[:100])
	s = openIn(t, dir)
	equal(t, told(s), "unreadable "+part+" "+part+".bad")
	equal(t, encoded(take(t, s)) == encoded(before), true)
	s.Finish(before)
	s.Flush()
	equal(t, files(t, dir), part+".bad records.json replays")
}

func TestTheSamplePartsStillContinue(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "parts-v1"))))
	s := openIn(t, dir)
	r := take(t, s)
	equal(t, told(s), "")
	equal(t, r.End, 37*minute+game.Second)
	equal(t, string(s.Notes(r)), "pages")
}

func TestASaveMakesNoGarbageOnTheFrame(t *testing.T) {
	s, r := openIn(t, t.TempDir()), unfinished(1, 3)
	s.SaveCurrent(r)
	held := make(chan struct{})
	defer close(held)
	s.Flush()
	s.writer.add("", func() { <-held })
	equal(t, testing.AllocsPerRun(10, func() { s.SaveCurrent(r) }), 0)
}

// BenchmarkSave includes the writer's work, which in the browser shares the frame's thread.
func BenchmarkSave(b *testing.B) {
	for _, minutes := range []game.Time{1, 20, 60, 600} {
		b.Run(fmt.Sprintf("minutes=%d", minutes), func(b *testing.B) {
			s, r, folder := continued(b, minutes*minute)
			b.ReportAllocs()
			for b.Loop() {
				playOn(s, r, 1, betweenSaves)
			}
			b.ReportMetric(float64(folder.written)/float64(b.N)*float64(game.Second/betweenSaves), "written-B/s")
		})
	}
}
