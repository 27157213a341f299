package ui

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

func TestRebindingWarnsOfAClashAndKeepsTheMenus(t *testing.T) {
	options := Options{DataDir: t.TempDir()}
	d := newDriver(t, options)
	d.click("Settings")
	d.click("Keys")
	d.click("Space")
	d.press(ebiten.KeyC)
	d.await("C was in use for “Hold”")
	d.click("Z")
	d.press(ebiten.KeyEscape) // cancels, and is never bound
	if keys := d.prefs.Solo.Keys; keys[game.Hard][0] != "C" || keys[game.Hold][0] != "" || keys[game.CCW][0] != "Z" {
		t.Fatalf("keys are %v", keys)
	}
	d.close()

	d = newDriver(t, options)
	p := d.start("modern", game.Marathon, "I")
	d.press(ebiten.KeyC)
	wantRows(t, p, "...IIII...")
}

func TestHandlingCanBeTriedAndReachesAPausedGame(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "")
	d.press(ebiten.KeyEscape)
	d.click("Settings")
	d.click("Handling")
	d.click("Preset")
	d.expect("Fast")
	d.click("Try it")
	d.wait(time.Second)
	before := d.picture()
	d.press(ebiten.KeySpace)
	if d.wait(time.Second); d.picture() == before {
		t.Error("the small board did not take the key")
	}
	d.expect("Done")
	d.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEscape)
	if h := p.first().Handling(); h.DAS != 100*game.Millisecond || h.ARR != 0 {
		t.Errorf("the game has handling %+v", h)
	}
}

func TestFlagsAreNotSaved(t *testing.T) {
	d := newDriver(t, Options{Lang: "zh", Mute: true})
	d.expect("开始游戏")
	if saved := d.store.Settings(); saved.Language != "" || saved.Muted {
		t.Errorf("saved language %q and muted %v", saved.Language, saved.Muted)
	}
	d.press(ebiten.KeyL, ebiten.KeyM)
	if d.expect("Play"); d.prefs.Silent() {
		t.Error("M did not unmute")
	}
}

func TestBadSettingIsNamed(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"tiles":"glass"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	newDriver(t, Options{DataDir: dir}).await("“tiles”")
}

func TestDroppedFiles(t *testing.T) {
	d := newDriver(t, Options{})
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 40, 30))); err != nil {
		t.Fatal(err)
	}
	d.drop("notes.png", []byte("just some words, and no picture"))
	d.await("notes.png: it is not a PNG")
	d.drop("half.png", picture.Bytes()[:40])
	d.await("half.png: the picture is damaged")
	d.drop("album/1.png", picture.Bytes())
	d.await("album: it is a folder")
	if d.prefs.Background != "dusk" {
		t.Fatalf("a bad file changed the background to %q", d.prefs.Background)
	}
	d.drop("照片.MP3", picture.Bytes())
	d.await("照片.MP3 is now the background")
	if kept, _ := d.store.LoadFile(store.OwnBackground); d.prefs.Background != store.Own || !bytes.Equal(kept, picture.Bytes()) || !d.store.HasFile(store.OwnBackground) || d.store.HasFile(store.OwnMusic) {
		t.Error("the picture was not kept")
	}

	d.start("modern", game.Marathon, "")
	file := replay.Encode(d.topOut())
	d.drop("cut.lfr", file[:len(file)-3])
	d.await("cut.lfr: the replay is damaged")
	d.drop("game.lfr", file)
	d.until("the viewer opens", func() bool { return d.screenName() == "study.viewer" })
}
