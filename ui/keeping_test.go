package ui

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// These tests try to lose a game, a record or a setting.

func (d *driver) drop(name string, data []byte) {
	d.frame.Dropped = input.DropOf(fstest.MapFS{name: {Data: data}})
	d.send()
}

// comeBack gives the window the focus again.
func (d *driver) comeBack() {
	d.frame.Unfocused = true
	d.send()
	d.frame.Unfocused = false
	d.wait(time.Second)
}

func (d *driver) playOneLine(mode game.Mode) table {
	p := d.start("modern", mode, "I", "XXX....XXX", "X.XXXXXXXX")
	d.press(ebiten.KeySpace)
	return p
}

func TestTheCopyThatWasOpenedFirstCatchesUp(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	first, second := newDriver(t, options), newDriver(t, options)
	second.playOneLine(game.Marathon)
	second.topOut()
	second.playOneLine(game.Sprint)
	second.prefs.Ghost = false
	second.close()

	first.comeBack()
	first.await("Sprint · 1 line")
	first.until("the other copy's setting arrives", func() bool { return !first.prefs.Ghost })
	first.openProgress("Records")
	first.await("Marathon")
	first.start("modern", game.Marathon, "")
	if first.topOut(); first.shows("New best!") {
		t.Error("a worse game is called the best")
	}
}

func TestALinkLeavesTheUnfinishedGameWaiting(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	d.playOneLine(game.Marathon)
	d.close()
	setup, _ := game.NewSetup("modern", game.Ultra)
	options.Setup = &setup
	d = newDriver(t, options)
	d.wait(2 * time.Second)
	d.topOut()
	d.press(ebiten.KeyEscape)
	d.await("Marathon · 1 line")
}

func TestPlayAsksBeforeItEndsALongGame(t *testing.T) {
	d := newDriver(t, Options{})
	d.startLongGame()
	d.wait(time.Minute)
	d.home()
	d.click("Play")
	d.expect("Give up your unfinished game?")
	d.press(ebiten.KeyEnter)
	d.expect("Continue")
	d.click("Play")
	d.click("New game")
	if d.table(); len(d.store.Replays()) != 1 {
		t.Error("the old game is not among the replays")
	}
}

func TestMarathonCanBeFinished(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.playOneLine(game.Marathon)
	d.press(ebiten.KeyEscape)
	d.click("Finish")
	d.expect("New best!")
	if best := d.store.Best(p.Game.Category()); len(best) != 1 || best[0].Value != p.first().Stats().Score {
		t.Errorf("the records have %v", best)
	}
}

func TestABackupMovesAPlayer(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME"} {
		t.Setenv(name, home)
	}
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	old := newDriver(t, Options{})
	old.playOneLine(game.Marathon)
	old.topOut()
	old.prefs.Tiles = "solid"
	old.home()
	old.click("Settings")
	old.click("Back up")
	old.await("Saved as")
	paths, _ := filepath.Glob(filepath.Join(home, "*.zip"))
	if len(paths) != 1 {
		t.Fatalf("the home folder has %v", paths)
	}
	backup, _ := os.ReadFile(paths[0])

	d := newDriver(t, Options{})
	d.openProgress("Records")
	d.drop("half.zip", backup[:len(backup)/2])
	d.await("half.zip: the backup is damaged")
	d.drop("backup.zip", backup)
	d.await("New games: 1. New replays: 1.")
	d.expect("Marathon")
	d.drop("backup.zip", backup)
	if d.await("here already"); d.prefs.Tiles != "solid" || d.store.Totals() != old.store.Totals() {
		t.Errorf("tiles %q, totals %+v", d.prefs.Tiles, d.store.Totals())
	}
}

func TestADroppedReplayIsListedAndCostsNoGame(t *testing.T) {
	friend := newDriver(t, Options{})
	friend.playOneLine(game.Marathon)
	file := replay.Encode(friend.topOut())

	d := newDriver(t, Options{})
	p := d.playOneLine(game.Sprint)
	d.drop("friend.lfr", file)
	d.await("now in your list")
	d.wait(time.Second)
	if d.press(ebiten.KeyEscape, ebiten.KeyEscape); d.table() != p || d.store.Totals().Games != 0 {
		t.Error("the game has gone, or the friend's was counted")
	}
	d.home()
	d.openProgress("Replays")
	d.await("from a file")
}

func TestALargePhotoIsDecodedOnlyOnce(t *testing.T) {
	var photo bytes.Buffer
	if err := png.Encode(&photo, image.NewGray(image.Rect(0, 0, 6000, 3000))); err != nil {
		t.Fatal(err)
	}
	d := newDriver(t, Options{})
	d.drop("photo.png", photo.Bytes())
	d.await("is now the background")
	// With the original spoilt, only the small copy can serve.
	if err := d.store.SaveFile(store.OwnBackground, []byte("spoilt")); err != nil {
		t.Fatal(err)
	}
	d = d.reload()
	d.awaitPicture()
	if d.prefs.Background != store.Own {
		t.Error("the original was read")
	}
}

func TestRestartInPracticeCanBeUndoneAfterAReload(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Practice, "IO")
	d.press(ebiten.KeySpace, ebiten.KeyR)
	wantRows(t, d.table())
	d = d.reload()
	d.press(ebiten.KeyEnter, ebiten.KeyU)
	wantRows(t, d.table(), "...IIII...")
}

func TestAPaintedBoardIsKept(t *testing.T) {
	d := newDriver(t, Options{})
	paint := func() { d.clickAt(d.start("modern", game.Practice, "I").board().Cell(0, 0)) }
	paint()
	d.home()
	d.click("Play")
	d.click("New game")
	d.until("the board is among the replays", func() bool { return len(d.store.Replays()) == 1 })

	d.wait(time.Second)
	paint()
	falls := !d.table().first().NoGravity()
	d.press(ebiten.KeyG, ebiten.KeyR)
	d.expect("Undo brings the board back.")
	d.until("the restarted board is among the replays", func() bool { return len(d.store.Replays()) == 2 })
	if d.table().first().NoGravity() != falls {
		t.Error("the restart has switched gravity back")
	}
}

func TestSlightGamesNeitherHideNorCrowdOutARealOne(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	d.startLongGame()
	d.close()
	sprint, _ := game.NewSetup("modern", game.Sprint)
	for range 6 {
		d = newDriver(t, Options{DataDir: options.DataDir, Setup: &sprint})
		d.wait(2 * time.Second)
		d.press(ebiten.KeySpace)
		d.close()
		time.Sleep(time.Second / 100) // games are told apart by when they began
	}
	d = newDriver(t, options)
	d.await("Continue · 1/5")
	d.press(ebiten.KeyO, ebiten.KeyO, ebiten.KeyO, ebiten.KeyO, ebiten.KeyEnter)
	if p := d.table(); p.Game.Match().Mode() != game.Zen || p.first().Stats().Pieces != 10 {
		t.Errorf("the last on offer is %s", p.Game.Match().Mode())
	}
}

func TestATabThatClosesAfterHandingOverTheFocusLeavesItsGameOnOffer(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	first, second := newDriver(t, options), newDriver(t, options)
	second.playOneLine(game.Sprint)
	first.comeBack()
	first.store.Flush()
	second.close()
	first.wait(time.Second)
	first.await("Sprint · 1 line")
}
