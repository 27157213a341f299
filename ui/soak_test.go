package ui

import (
	"flag"
	"go/ast"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/learn/progress"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/learn"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/shell"
)

var soakRounds = flag.Int("soak-rounds", 1, "how often the soak takes each way in")

func TestSoak(t *testing.T) {
	const inputsATurn, inputsARun = 250, 2500
	// Keep exports and the clipboard away from whoever runs the tests.
	t.Setenv("HOME", t.TempDir())
	t.Setenv("USERPROFILE", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("PATH", "")
	d, random := newDriver(t, Options{}), rand.New(rand.NewPCG(1, 2))
	d.progress.Introduce(progress.Begun)
	visits, ways := map[string]int{}, waysIn(t)
	for i := range *soakRounds * len(ways) * inputsATurn {
		if turn := i / inputsATurn; i%inputsATurn == 0 {
			d.startAfresh(turn, random)
			ways[turn%len(ways)](d)
		} else {
			d.poke(random)
		}
		name := d.screenName()
		if visits[name] == 0 {
			d.checkLayout(name)
		}
		if visits[name]++; visits[name]%150 == 1 {
			d.checkEscLeaves()
		}
		if (i+1)%inputsARun == 0 {
			d = d.reload()
		}
	}
	t.Log(visits)
	if missed := slices.DeleteFunc(screensInTheSource(t), func(name string) bool { return visits[name] > 0 }); len(missed) > 0 {
		t.Errorf("never visited: %v", missed)
	}
}

// screensInTheSource lists the types that have a View method, and so are screens.
func screensInTheSource(t *testing.T) (names []string) {
	for path, file := range source(t) {
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv != nil && f.Name.Name == "View" && !strings.HasPrefix(path, "..") {
				names = append(names, file.Name.Name+"."+strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*"))
			}
		}
	}
	slices.Sort(names)
	return names
}

// startAfresh goes to the title with new settings, and no key held.
func (d *driver) startAfresh(turn int, random *rand.Rand) {
	rules, opponents := game.RuleIDs(), store.Opponents()
	d.prefs.Settings = store.DefaultSettings()
	d.prefs.Rules, d.prefs.Opponent, d.prefs.TouchButtons = rules[random.IntN(len(rules))], opponents[random.IntN(len(opponents))], turn%5 == 0
	d.Held, d.frame.Unfocused = input.Held{}, false
	d.Resize(1100, 760, 1)
	d.home()
	d.send()
}

// tallEnough is a height at which no menu has to be scrolled.
const tallEnough = 2600

// waysIn lead to each menu, to a game of each mode, and to what lies behind a game or a room. Left alone, random keys would stay in a few screens.
func waysIn(t *testing.T) (ways []func(*driver)) {
	for _, path := range crawlMenus(t) {
		ways = append(ways, func(d *driver) {
			d.prefs.Settings = store.DefaultSettings()
			d.Resize(1100, tallEnough, 1)
			d.follow(path)
		})
	}
	for _, mode := range slices.Repeat(game.Modes(), 3) {
		ways = append(ways, func(d *driver) { d.Do(screen.Introduce{Plan: d.launcher.ChosenIn(mode)}) })
	}
	for turn := range 5 {
		ways = append(ways, func(d *driver) { d.visitCustomScreen(turn) })
	}
	for turn := range 8 {
		ways = append(ways, func(d *driver) { d.visitOnlineScreen(turn) })
	}
	for _, row := range []string{"Name", "Usual gravity", "No handicap"} {
		ways = append(ways, func(d *driver) {
			d.Do(screen.TwoPlayers{})
			d.follow([]string{row})
		})
	}
	return append(ways,
		func(d *driver) { d.Do(shell.Open(&learn.Summary{Title: "Summary"})) },
		func(d *driver) {
			d.start("modern", game.Practice, "")
			d.press(ebiten.KeyT)
			d.follow([]string{"Share as a puzzle"})
		},
		func(d *driver) {
			d.prefs.Settings = store.DefaultSettings()
			d.start("modern", game.Sprint, "")
			d.Do(shell.FromTitle(screen.Play{Plan: play.Race(d.topOut())}))
		},
	)
}

// follow clicks texts in turn, as far as they are there.
func (d *driver) follow(path []string) {
	for _, text := range path {
		d.frame.Now += 600 * time.Millisecond // or it might be half of a double click
		d.send()
		if where, ok := d.find(text); ok {
			d.clickAt(where)
		}
	}
}

// crawlMenus clicks every text of every menu, and returns the shortest path from the title to each screen that it finds.
func crawlMenus(t *testing.T) (paths [][]string) {
	d := newDriver(t, Options{})
	d.progress.Introduce(progress.Begun) // or a path would depend on the title's first offer
	d.Resize(1100, tallEnough, 1)
	restart := func(path []string) {
		d.prefs.Settings = store.DefaultSettings()
		d.home()
		d.follow(path)
	}
	found, tried := map[string]bool{}, map[[2]string]bool{}
	for waiting := [][]string{nil}; len(waiting) > 0; waiting = waiting[1:] {
		restart(waiting[0])
		name := d.screenName()
		if !found[name] {
			found[name], paths = true, append(paths, waiting[0])
		}
		if name == "playing.Screen" {
			continue
		}
		for _, shown := range d.read() {
			if step := [2]string{name, shown.text}; !tried[step] {
				tried[step], waiting = true, append(waiting, append(slices.Clip(waiting[0]), shown.text))
			}
		}
	}
	return paths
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
	case roll < 710:
		d.checkDoubleClick(x, y)
	case roll < 712:
		d.checkKeysInFlight(random)
	case roll < 800:
		touch := random.IntN(2) == 0
		d.pointer(input.Press, x, y, touch)
		d.pointer(input.Release, x, y, touch)
	case roll < 900:
		d.pointer([]input.Type{input.Press, input.Move, input.Move, input.Release, input.Cancel}[random.IntN(5)], x, y, random.IntN(2) == 0)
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
		d.Resize(360+random.IntN(1200), 360+random.IntN(900), 1+float32(random.IntN(2))/4)
		d.send()
	}
}

// checkDoubleClick sees that a second click does nothing on a screen that the first has opened.
func (d *driver) checkDoubleClick(x, y float32) {
	before, at := d.Top(), canvas.Rect{X: x, Y: y}
	d.clickAt(at)
	if opened, name := d.Top(), d.screenName(); opened != before && name != "playing.Screen" {
		settings := d.prefs.Settings
		if d.clickAt(at); d.Top() != opened && d.screenName() != "study.viewer" || d.prefs.Settings != settings {
			d.t.Fatalf("a double click went through %s to %s", name, d.screenName())
		}
	}
}

// checkKeysInFlight sees that game keys which follow a pause at once leave its menu alone.
func (d *driver) checkKeysInFlight(random *rand.Rand) {
	p, ok := d.Top().(*playing.Screen)
	if !ok {
		return
	}
	if d.press(ebiten.KeyEscape); d.screenName() != "playing.pauseMenu" {
		return
	}
	for range 6 {
		if key := likelyKeys[random.IntN(len(likelyKeys))]; p.Plays(keyEvent(key, true)) {
			d.press(key)
		}
	}
	if d.on("playing.pauseMenu"); d.focus() != 0 {
		d.t.Fatal("a game key moved the pause menu's focus")
	}
}

// reload closes the game and opens it again. The settings, and a game that was being played, must be there.
func (d *driver) reload() *driver {
	var was *replay.Replay
	for _, s := range d.Screens() {
		if p, ok := s.(*playing.Screen); ok && p.Game.Policy().Stored && p.Game.Ending() == nil {
			was = p.Game.Replay()
		}
	}
	d.close()
	next := newDriver(d.t, Options{DataDir: d.store.Dir()})
	if next.prefs.Settings != d.prefs.Settings {
		d.t.Fatalf("the settings were\n%+v\nand are\n%+v", d.prefs.Settings, next.prefs.Settings)
	}
	if was == nil || was.Result.Players[0].Pieces == 0 {
		return next
	}
	// One that was continued but not played on keeps its place in the line.
	for passed, games := 0, 1; passed < games; passed++ {
		var is *replay.Replay
		if is, games = next.store.UnfinishedAfter(passed); is != nil && is.Result == was.Result {
			return next
		}
	}
	d.t.Fatalf("the game that stood at %+v is gone", was.Result)
	return nil
}

// checkEscLeaves allows a few presses: one may end a key capture, move to Exit, or close a replay that has just loaded.
func (d *driver) checkEscLeaves() {
	from := d.Top()
	d.Exiting = false
	if d.wait(700 * time.Millisecond); d.Top() != from {
		return
	}
	if p, ok := from.(*playing.Screen); ok && p.Game.Ending() != nil {
		d.wait(3 * time.Second)
	}
	for range 5 {
		if d.Top() != from || d.Exiting {
			return
		}
		d.press(ebiten.KeyEscape)
	}
	if d.Top() == from && !d.Exiting {
		d.t.Fatalf("Esc does not leave %T", from)
	}
}
