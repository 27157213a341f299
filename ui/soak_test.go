package ui

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

func TestSoak(t *testing.T) {
	const inputs, screens = 100_000, 14
	// Keep exports and the clipboard away from whoever runs the tests.
	t.Setenv("HOME", t.TempDir())
	t.Setenv("USERPROFILE", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("PATH", "")
	d, random := newDriver(t, Options{}), rand.New(rand.NewPCG(1, 2))
	visits := map[string]int{}
	for i := range inputs {
		d.poke(random)
		name := fmt.Sprintf("%T", d.top())
		if visits[name]++; visits[name]%150 == 1 {
			d.checkEscLeaves()
		}
		if i%400 == 0 {
			d.jump(i/400, random)
		}
	}
	if len(visits) != screens {
		t.Errorf("visited %d screens, want all %d: %v", len(visits), screens, visits)
	}
}

// jump starts afresh in each part of the game in turn. Left alone, random keys would stay in a few screens.
func (d *driver) jump(turn int, random *rand.Rand) {
	d.home()
	d.settings = store.DefaultSettings()
	d.settings.Rules = game.RuleIDs()[random.IntN(7)]
	d.settings.Opponent, d.settings.TouchButtons = opponents[turn%3], turn%5 == 0
	menus := []scene{d.newSettings(), d.newRecords(), &replayList{screen: screen{app: d.app}}, &setupScreen{screen: screen{app: d.app}}, &rulesScreen{screen{app: d.app}}}
	if choice := turn % 14; choice < len(menus) {
		d.push(menus[choice])
	} else {
		d.settings.Mode = game.Modes()[min(choice-len(menus), 6)]
		d.startGame(d.chosenSetup())
	}
}

var likelyKeys = []ebiten.Key{
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyEnter,
	ebiten.KeySpace, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeyV, ebiten.KeyW, ebiten.KeyT, ebiten.KeyU, ebiten.KeyH,
}

// poke does one random thing.
func (d *driver) poke(random *rand.Rand) {
	x, y := random.Float32()*d.Bounds().W, random.Float32()*d.Bounds().H
	switch roll := random.IntN(1000); {
	case roll < 500:
		d.press(likelyKeys[random.IntN(len(likelyKeys))])
	case roll < 620:
		if key := ebiten.Key(random.IntN(int(ebiten.KeyMax))); input.Physical(key) {
			d.send(keyEvent(key, random.IntN(3) == 0))
		} else {
			d.press(ebiten.KeyEscape)
		}
	case roll < 700:
		button := input.PadButton(random.IntN(int(ebiten.StandardGamepadButtonMax) + 1))
		d.send(input.Event{Type: input.Pad, ID: random.IntN(2), Button: button, Down: random.IntN(2) == 0})
	case roll < 800:
		touch := random.IntN(2) == 0
		d.pointer(input.Press, x, y, touch)
		d.pointer(input.Release, x, y, touch)
	case roll < 900:
		d.pointer([]input.Type{input.Press, input.Move, input.Move, input.Release}[random.IntN(4)], x, y, random.IntN(2) == 0)
	case roll < 920:
		d.send(input.Event{Type: input.Wheel, Y: random.Float32()*2 - 1})
	case roll < 940:
		d.send(input.Event{Type: input.Character, Rune: []rune("iotszjlX.中\x00")[random.IntN(11)]})
	case roll < 996:
		d.frame.Now += time.Duration(random.IntN(900)) * time.Millisecond
		d.send()
	case roll < 997:
		d.frame.Now += 2 * time.Second
		d.send()
	case roll < 998:
		d.frame.Unfocused, d.frame.Pads[0] = !d.frame.Unfocused, random.IntN(2) == 0
		d.send()
	default:
		d.resize(360+random.IntN(1200), 360+random.IntN(900), 1+float32(random.IntN(2))/4)
		d.send()
	}
}

// checkEscLeaves allows a few presses: one may end a key capture, move to Exit, or close a replay that has just loaded.
func (d *driver) checkEscLeaves() {
	from := d.top()
	d.quitting = false
	if p, ok := from.(*playScene); ok && p.ending != nil {
		d.wait(endingShown)
	}
	for range 5 {
		if d.top() != from || d.quitting {
			return
		}
		d.press(ebiten.KeyEscape)
	}
	if d.top() == from && !d.quitting {
		d.t.Fatalf("Esc does not leave %T", from)
	}
}
