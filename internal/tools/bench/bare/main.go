// Command bare is the least that an Ebitengine window can be: the yardstick of
// the budgets. It has the game's size and frame settings, and paints once.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type window struct{ painted *ebiten.Image }

func (w *window) Update() error { return nil }

// Draw uses the colour of the title's button, so that one test sees either window appear.
func (w *window) Draw(screen *ebiten.Image) {
	if screen != w.painted {
		w.painted = screen
		screen.Fill(color.RGBA{0xff, 0xc8, 0x6b, 0xff})
	}
}

func (w *window) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1100, 760)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&window{}); err != nil {
		log.Fatal(err)
	}
}
