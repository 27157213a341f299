//go:build !js

package store

import "testing"

func TestNotesLastAsLongAsTheGame(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.SaveNotes(unfinished(1, 2), []byte("pages"))
	s.Close()

	s = openIn(t, dir)
	equal(t, string(s.Notes(s.Unfinished())), "pages")
	equal(t, s.Notes(unfinished(2, 2)) == nil, true)
	s.Finish(lost(1))
	s.Flush()
	equal(t, files(t, dir), "records.json replays")
}
