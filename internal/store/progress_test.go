//go:build !js

package store

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"
)

// highWater is a progress of one number, which only rises. Package progress tests the real one.
type highWater struct{ mark, saved, joins atomic.Int64 }

func markText(mark int64) []byte { return fmt.Appendf(nil, `{"version":1,"mark":%d}`, mark) }

func markIn(text []byte) int64 { return gjson.GetBytes(text, "mark").Int() }

func (h *highWater) Take(text []byte) error {
	h.mark.Store(max(h.mark.Load(), markIn(text)))
	h.saved.Store(markIn(text))
	return nil
}

func (h *highWater) Unsaved() bool { return h.mark.Load() > h.saved.Load() }

func (h *highWater) Text() ([]byte, func()) {
	mark := h.mark.Load()
	return markText(mark), func() { h.saved.Store(mark) }
}

func (h *highWater) Joined(ours, theirs []byte) ([]byte, bool, error) {
	h.joins.Add(1)
	return markText(max(markIn(ours), markIn(theirs))), markIn(theirs) > markIn(ours), nil
}

func withMark(s *Store, mark int64) *highWater {
	h := new(highWater)
	h.mark.Store(mark)
	s.KeepProgress(h)
	s.LoadProgress()
	s.Flush()
	return h
}

func TestProgressWaitsInMemoryWhileTheDiskIsFull(t *testing.T) {
	dir := t.TempDir()
	full := &failing{disk: disk(dir)}
	s := open(full, dir, nil)
	withMark(s, 7)
	s.SaveProgress()
	equal(t, told(s), "cannot save")
	equal(t, unzipped(t, backUp(t, s))[progressName], string(markText(7)))
	full.allow(-1)
	s.Close()
	equal(t, content(t, dir, progressName), string(markText(7)))
}

func TestARestoreThatFailsLeavesTheProgress(t *testing.T) {
	theirs := openIn(t, t.TempDir())
	withMark(theirs, 9)
	dir := t.TempDir()
	s := openIn(t, dir)
	h := withMark(s, 2)
	put(t, dir, recordsName, `{"version":2}`) // which is merged later, and stops the restore
	_, err := s.Restore(backUp(t, theirs))
	equal(t, errors.Is(err, ErrCannotRestore), true)
	equal(t, h.mark.Load(), 2)
	equal(t, h.joins.Load(), 2) // to check it, and to merge it
	equal(t, content(t, dir, progressName), string(markText(2)))
}
