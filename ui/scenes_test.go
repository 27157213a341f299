package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/scenery/scene"
)

// awaitPicture takes in the first one, as a window would.
func (d *driver) awaitPicture() {
	d.until("the picture loads", func() bool {
		d.backdrop.Receive(image.Pt(110, 76))
		return d.backdrop.Changed(false)
	})
}

func TestEverySceneHasANameAndLendsItsAccent(t *testing.T) {
	d, names := newDriver(t, Options{}), readTables(t, "en")
	for _, id := range store.Backgrounds() {
		d.prefs.Background = id
		d.send()
		if want := scene.Named(id).Accent; d.Accent != want || d.Look.Accent != want || names["background."+id] == "" {
			t.Errorf("%s is named %q, with the accents %x and %x", id, names["background."+id], d.Accent, d.Look.Accent)
		}
	}
}

func TestANewLevelBringsTheNextSceneUntilTheMenus(t *testing.T) {
	d := newDriver(t, Options{})
	await := func(id string) {
		d.until("the scene is "+id, func() bool {
			d.backdrop.Receive(image.Pt(110, 76))
			d.send()
			return d.Accent == scene.Named(id).Accent
		})
	}
	d.awaitPicture()
	d.start("modern", game.Marathon, strings.Repeat("I", 3), slices.Repeat([]string{"XXXXX.XXXX"}, 13)...)
	for range 3 {
		await("dusk")
		d.press(ebiten.KeyArrowUp, ebiten.KeySpace)
		d.wait(40 * frameTime)
	}
	await("aurora")
	d.home()
	await("dusk")
}
