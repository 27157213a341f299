//go:build !js

package store

import "testing"

func TestNotesLastAsLongAsTheGame(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	s.SaveNotes(unfinished(1, 2), []byte("pages"))
	s.Close()

	s = openIn(t, dir)
	equal(t, string(s.Notes(take(t, s))), "pages")
	equal(t, s.Notes(unfinished(2, 2)) == nil, true)
	s.SaveNotes(unfinished(1, 2), make([]byte, MaxNotes+1))
	equal(t, s.Notes(unfinished(1, 2)) == nil, true)
	s.SaveNotes(unfinished(1, 2), make([]byte, MaxNotes))
	s.Leave(unfinished(1, 2))
	// The game changes slots on its way back.
	s.SaveNotes(unfinished(2, 1), []byte("other"))
	s.Flush()
	s.Abandon(unfinished(2, 1))
	equal(t, len(s.Notes(take(t, s))), MaxNotes)
	s.Finish(lost(1))
	s.Flush()
	equal(t, files(t, dir), "records.json replays")
}
