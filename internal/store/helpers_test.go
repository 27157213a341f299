//go:build !js

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func knownKey(name string) bool { return name != "Banana" }

func openIn(t testing.TB, dir string) *Store {
	s := Open(dir, knownKey)
	t.Cleanup(s.Close)
	return s
}

func put(t testing.TB, dir, name, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
}

func content(t testing.TB, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return string(data)
}

// files lists a folder, without the locks.
func files(t testing.TB, dir string) string {
	t.Helper()
	names, err := disk(dir).list(".")
	must(t, err)
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == lockFolder }), " ")
}

// told waits for the writer, and spells out the notices.
func told(s *Store) string {
	s.Flush()
	var all []string
	for _, n := range s.Notices() {
		kind := [...]string{"cannot save", "bad", "unreadable", "newer"}[n.Kind]
		all = append(all, strings.TrimSpace(kind+" "+n.Name+" "+n.KeptAs))
	}
	return strings.Join(all, ", ")
}

func unfinished(seed uint64, pieces int) *replay.Replay {
	return replaytest.Play(replaytest.Start("modern", game.Marathon, seed), pieces)
}

func lost(seed uint64) *replay.Replay {
	return replaytest.Lose(replaytest.Start("modern", game.Marathon, seed))
}

// stating returns a finished game that only states a result, which is all that records look at.
func stating(mode game.Mode, seed uint64, value int) *replay.Replay {
	r := replaytest.Start("modern", mode, seed).Replay()
	r.Result.Over, r.Result.Clock = !mode.Relaxed(), game.Time(value)*game.Millisecond
	r.Result.Players[0].Score, r.Result.Players[0].Lines, r.Result.Players[0].Pieces = value, value, 10
	return r
}

var marathon = Category{Mode: game.Marathon, Rules: "modern", Goal: 150}

func values(records []Record) (all []int) {
	for _, r := range records {
		all = append(all, r.Value)
	}
	return all
}

// failing is a folder that takes only so many more changes. It stands for a full
// or read-only disk, and for a process that dies between two changes.
type failing struct {
	disk
	mu   sync.Mutex
	left int
}

var errFull = errors.New("no space left on device")

func (f *failing) allow(changes int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.left = changes
}

func (f *failing) try(change func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.left == 0 {
		return errFull
	}
	f.left--
	return change()
}

func (f *failing) write(name string, data []byte) error {
	return f.try(func() error { return f.disk.write(name, data) })
}

func (f *failing) rename(from, to string) error {
	return f.try(func() error { return f.disk.rename(from, to) })
}

func (f *failing) remove(name string) error {
	return f.try(func() error { return f.disk.remove(name) })
}
