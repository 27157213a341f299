//go:build !js

package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func backUp(t testing.TB, s *Store) []byte {
	t.Helper()
	data, err := s.Backup()
	must(t, err)
	return data
}

func restore(t testing.TB, s *Store, backup []byte) string {
	t.Helper()
	added, err := s.Restore(backup)
	must(t, err)
	return fmt.Sprintf("%d games, %d replays, %d unfinished", added.Games, added.Replays, added.Unfinished)
}

const nothingAdded = "0 games, 0 replays, 0 unfinished"

// wellUsed has one of everything.
func wellUsed(t testing.TB) *Store {
	s, settings := openIn(t, t.TempDir()), DefaultSettings()
	settings.Level, settings.Background, settings.Window.Width = 7, Own, 800
	s.SaveSettings(settings)
	s.Finish(lost(1))
	s.Finish(replaytest.Lose(replaytest.Start("modern", game.Versus, 2)))
	s.Star(nameOf(lost(1)), true)
	s.KeepReplay(lost(3))
	s.Leave(unfinished(5, 2))
	s.SaveNotes(unfinished(4, 6), []byte("pages"))
	s.Leave(unfinished(4, 6))
	must(t, s.SaveFile(OwnBackground, []byte("picture")))
	must(t, s.SaveFile(OwnMusic, []byte("music")))
	return s
}

func checkWellUsed(t *testing.T, backup []byte) {
	t.Helper()
	s := openIn(t, t.TempDir())
	equal(t, restore(t, s, backup), "2 games, 3 replays, 2 unfinished")
	inUse := s.Settings()
	s.UpdateSettings(&inUse)
	equal(t, inUse.Level == 7 && inUse.Background == Own && inUse.Window == DefaultSettings().Window, true)
	list := s.Replays()
	equal(t, list[0].Brought && !list[1].Starred && list[2].Starred && list[2].Best, true)
	equal(t, fmt.Sprint(s.Standing(list[1].Category)), "1 0")
	equal(t, content(t, s.Dir(), "files/background")+content(t, s.Dir(), "files/music"), "picturemusic")
	r := take(t, s)
	equal(t, encoded(r), encoded(unfinished(4, 6)))
	equal(t, string(s.Notes(r)), "pages")
	equal(t, told(s), "")
}

// tree reads all files, without the locks.
func tree(t testing.TB, files fs.FS) map[string]string {
	all := map[string]string{}
	must(t, fs.WalkDir(files, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() || strings.HasPrefix(name, lockFolder) {
			return err
		}
		data, err := fs.ReadFile(files, name)
		all[name] = string(data)
		return err
	}))
	return all
}

func stored(t testing.TB, s *Store) map[string]string {
	s.Refresh()
	return tree(t, os.DirFS(s.Dir()))
}

func unzipped(t testing.TB, data []byte) map[string]string {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	return tree(t, z)
}

func zipped(t testing.TB, files map[string]string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, text := range files {
		to, err := w.Create(name)
		must(t, err)
		_, err = to.Write([]byte(text))
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

func TestABackupHoldsEverything(t *testing.T) { checkWellUsed(t, backUp(t, wellUsed(t))) }

func TestTheSampleBackup(t *testing.T) {
	checkWellUsed(t, []byte(content(t, "testdata", "backup-v1.zip")))
}

func TestABackupThatWasZippedAgain(t *testing.T) {
	plain := unzipped(t, backUp(t, wellUsed(t)))
	mac, windows := map[string]string{"My backup/": "", "My backup/replays/.DS_Store": "?"}, map[string]string{`a\b\desktop.ini`: "?"}
	for name, text := range plain {
		i := strings.LastIndex(name, "/") + 1
		mac["My backup/"+name], mac["__MACOSX/My backup/"+name[:i]+"._"+name[i:]] = text, "a resource fork"
		windows[`a\b\`+strings.ReplaceAll(name, "/", `\`)] = text
	}
	for _, files := range []map[string]string{plain, mac, windows} {
		checkWellUsed(t, zipped(t, files))
	}
}

func TestRestoringAgainOrAtHomeChangesNothing(t *testing.T) {
	home, away := wellUsed(t), openIn(t, t.TempDir())
	backup := backUp(t, home)
	restore(t, away, backup)
	for _, s := range []*Store{home, away} {
		before := stored(t, s)
		equal(t, restore(t, s, backup), nothingAdded)
		equal(t, maps.Equal(stored(t, s), before), true)
	}
}

func TestWhatThePlayerHasChosenHereStays(t *testing.T) {
	there, theirs := wellUsed(t), DefaultSettings()
	theirs.Level, theirs.MusicVolume, theirs.Solo.Keys, theirs.Left.Keys[game.Hold] = 7, 5, WASD(), [2]string{"Z"}
	theirs.TouchButtons = true
	there.SaveSettings(theirs)
	s, inUse := openIn(t, t.TempDir()), DefaultSettings()
	inUse.Level, inUse.Solo.Keys[game.Hold] = 3, [2]string{"D"}
	s.SaveSettings(inUse)
	must(t, s.SaveFile(OwnMusic, []byte("mine")))

	added, err := s.Restore(backUp(t, there))
	must(t, err)
	equal(t, fmt.Sprint(added.Settings, added.Files, added.FilesKept), "true [background] [music]")
	want := inUse
	want.MusicVolume, want.Left = 5, theirs.Left
	s.UpdateSettings(&inUse)
	equal(t, inUse, want)
	equal(t, content(t, s.Dir(), "files/music"), "mine")
}

func TestAnUnfinishedGameThatTravelsCountsOnce(t *testing.T) {
	// Each ending is the game's first twelve pieces and then so many more, after a pause that tells them apart.
	ending := func(pause game.Time, pieces int) *replay.Replay {
		r := replaytest.Start("modern", game.Marathon, 1)
		replaytest.Play(r, 12)
		r.Advance(r.Match().Now()+pause, nil)
		return replaytest.Play(r, pieces)
	}
	short, long, different := ending(0, 2), ending(0, 20), ending(game.Second, 2)
	for name, c := range map[string]struct {
		here, there func(*Store, *replay.Replay)
		first       *replay.Replay
		replays     int
	}{
		"left on both sides":           {leave, leave, short, 1},
		"left two ways":                {leave, leave, different, 2},
		"filed here, left further on":  {(*Store).Abandon, leave, short, 1},
		"left here, filed further on":  {leave, (*Store).Abandon, short, 1},
		"filed on both sides":          {(*Store).Abandon, (*Store).Abandon, short, 1},
		"filed on both sides two ways": {(*Store).Abandon, (*Store).Abandon, different, 2},
	} {
		t.Run(name, func(t *testing.T) {
			here, there := openIn(t, t.TempDir()), openIn(t, t.TempDir())
			leave(here, ending(0, 0))
			restore(t, there, backUp(t, here))
			take(t, here)
			c.here(here, c.first)
			take(t, there)
			// Its clock is ahead, so this side is the later however fast the test runs.
			put(t, there.Dir(), recencyName, fmt.Sprintf(`{"version":1,"played":{%q:9000000000000}}`, nameOf(long)))
			c.there(there, long)
			for range 2 {
				restore(t, here, backUp(t, there))
				restore(t, there, backUp(t, here))
			}
			for _, s := range []*Store{here, there} {
				s.Unfinished()
				s.AbandonOffered()
				equal(t, len(s.Replays()), c.replays)
				equal(t, s.Totals(), tallyOf(long))
				equal(t, fmt.Sprint(values(s.Best(marathon)), values(s.History(marathon))), fmt.Sprintf("[%d] [%[1]d]", long.Result.Players[0].Score))
				equal(t, content(t, s.Dir(), replayPath(s.Best(marathon)[0].Replay)), encoded(long))
				equal(t, s.Unfinished(), nil)
			}
		})
	}
}

func TestRefusedBackups(t *testing.T) {
	good := backUp(t, wellUsed(t))
	with := func(name, text string) []byte {
		files := unzipped(t, good)
		if files[name] = text; text == "" {
			delete(files, name)
		}
		return zipped(t, files)
	}
	crowd := unzipped(t, good)
	for i := range mostFiles {
		crowd[fmt.Sprint(i)] = ""
	}
	drifted := unfinished(9, 3)
	drifted.Result.Players[0].Score++
	s := openIn(t, t.TempDir())
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":              {nil, ErrNotBackup},
		"a replay":           {replay.Encode(lost(1)), ErrNotBackup},
		"another zip":        {with(manifestName, ""), ErrNotBackup},
		"cut short":          {good[:len(good)/2], ErrBackupDamaged},
		"a changed byte":     {bytes.Replace(good, []byte("picture"), []byte("pictura"), 1), ErrBackupDamaged},
		"no records":         {with(recordsName, ""), ErrBackupDamaged},
		"a bad replay":       {with("replays/a.lfr", "?"), ErrBackupDamaged},
		"a game that drifts": {with("unfinished/a.lfr", encoded(drifted)), ErrBackupDamaged},
		"two in one":         {with("old/"+manifestName, "{}"), ErrBackupDamaged},
		"newer":              {with(manifestName, `{"version":2,"sections":7}`), ErrBackupNewer},
		"newer records":      {with(recordsName, `{"version":2}`), ErrBackupNewer},
		"too large":          {append(bytes.Clone(good), make([]byte, largestRead)...), ErrBackupTooBig},
		"too large unpacked": {with("files/music", string(make([]byte, largestRead))), ErrBackupTooBig},
		"too many files":     {zipped(t, crowd), ErrBackupTooBig},
	} {
		if _, err := s.Restore(c.data); !errors.Is(err, c.want) || errors.Is(err, replay.ErrNotReplay) || len(stored(t, s)) > 0 {
			t.Errorf("%s gave %v, and left %q", name, err, files(t, s.Dir()))
		}
	}
}

func TestALaterVersionsExtraSectionIsPassedOver(t *testing.T) {
	files := unzipped(t, backUp(t, wellUsed(t)))
	files[manifestName] = strings.Replace(files[manifestName], `"files"`, `"files","medals"`, 1)
	files["medals.json"] = "{}"
	added, err := openIn(t, t.TempDir()).Restore(zipped(t, files))
	must(t, err)
	equal(t, added.Partial && added.Games == 2, true)
}

// filling is a folder in which one write fails, as on a disk with too little room.
type filling struct {
	disk
	left int
}

func (f *filling) write(name string, data []byte) error {
	if f.left--; f.left == -1 {
		return errFull
	}
	return f.disk.write(name, data)
}

func TestARestoreThatFailsAtAnyStepChangesNothing(t *testing.T) {
	backup, dir := backUp(t, wellUsed(t)), t.TempDir()
	folder := &filling{disk(dir), -1}
	s := open(folder, dir, nil)
	t.Cleanup(s.Close)
	s.Finish(lost(9))
	s.SaveNotes(unfinished(4, 3), []byte("earlier pages"))
	s.Leave(unfinished(4, 3))
	before, failures := stored(t, s), 0
	for ; ; failures++ {
		folder.left = failures
		_, err := s.Restore(backup)
		if err == nil {
			break
		}
		if !errors.Is(err, ErrCannotRestore) || !maps.Equal(stored(t, s), before) || s.Totals().Games != 1 {
			t.Fatalf("failing at write %d gave %v, and left %s", failures, err, files(t, dir))
		}
	}
	equal(t, failures > 10 && s.Totals().Games == 3, true)
}

func TestNewerRecordsAreNotRestoredOver(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, recordsName, `{"version":2}`)
	s := openIn(t, dir)
	_, err := s.Restore(backUp(t, wellUsed(t)))
	equal(t, errors.Is(err, ErrCannotRestore), true)
	equal(t, fmt.Sprint(stored(t, s)), `map[records.json:{"version":2}]`)
}

func TestABackupAlwaysFits(t *testing.T) {
	s := wellUsed(t)
	for _, name := range ownFiles() {
		must(t, s.SaveFile(name, make([]byte, 55_000_000)))
	}
	backup := backUp(t, s)
	equal(t, len(backup) <= largestWritten, true)
	equal(t, fmt.Sprint(OmittedFrom(backup)), "{[music] 0}")
	added, err := openIn(t, t.TempDir()).Restore(backup)
	must(t, err)
	equal(t, fmt.Sprint(added.Files, added.Omitted), "[background] {[music] 0}")
}

func TestABackupSavesWhatOnlyMemoryHolds(t *testing.T) {
	s := open(nowhere{errFull}, "", nil)
	s.Finish(lost(1))
	s.Leave(unfinished(2, 3))
	equal(t, restore(t, openIn(t, t.TempDir()), backUp(t, s)), "1 games, 1 replays, 1 unfinished")
}
