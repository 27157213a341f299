// Command probe opens a window as the game does, and prints a line for each thing that the input package reports.
// F2 prints some labels, and F3 asks for a file. With the argument "deaf", no second connection to X can be made.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/input"
)

type probe struct {
	devices *input.Devices
	labels  input.Labels
	focused bool
}

func main() {
	ebiten.SetWindowTitle("Linefall")
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&probe{devices: input.Open()}); err != nil {
		log.Fatal(err)
	}
}

func (p *probe) Update() error {
	if ebiten.Tick() == 0 && slices.Contains(os.Args, "deaf") {
		os.Unsetenv("DISPLAY")
	}
	f := p.devices.Poll(1)
	p.labels.Learn(f.Events)
	for _, e := range f.Events {
		if text := p.describe(e); text != "" {
			fmt.Printf("%s\t%d\t%v\n", text, e.At.Milliseconds(), f.Ordered)
		}
	}
	if p.focused == f.Unfocused {
		p.focused = !f.Unfocused
		fmt.Printf("focus=%v\n", p.focused)
	}
	return nil
}

func (p *probe) describe(e input.Event) string {
	sign := map[bool]string{true: "+", false: "-"}[e.Down]
	switch {
	case e.Type == input.Character:
		return "typed " + string(e.Rune)
	case e.Type == input.Cancel:
		return "cancel"
	case e.Type == input.Release:
		return "release"
	case e.Type == input.Pad:
		return sign + input.PadLabel(e.Button)
	case e.Type != input.Key:
	case e.Key == ebiten.KeyF2 && e.Down:
		p.labels.Forget()
		return fmt.Sprintf("%s,%s,%s,%s", p.labels.Of(ebiten.KeyZ), p.labels.Of(ebiten.KeySemicolon), p.labels.Command(), p.labels.Of(ebiten.KeyF11))
	case e.Key == ebiten.KeyF3 && e.Down:
		go printFiles(input.Choose("Open a replay", "lfr", ".png"))
	case e.Key != ebiten.KeyF2 && e.Key != ebiten.KeyF3:
		return fmt.Sprintf("%s%v:%c", sign, e.Key, cmp.Or(e.Letter, '_'))
	}
	return ""
}

func printFiles(drop input.Drop) {
	files, err := drop()
	if len(files) == 0 {
		fmt.Println("no files:", err)
	}
	for _, file := range files {
		data, err := file.Read()
		fmt.Printf("%s: %q %v\n", file.Name, data, err)
	}
}

func (*probe) Draw(*ebiten.Image) {}

func (*probe) Layout(int, int) (int, int) { return 16, 16 }
