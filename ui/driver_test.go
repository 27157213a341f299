package ui

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/practice"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/screen/study"
	"linefall/ui/internal/shell"
)

// driver works the screens without a window, on a clock of its own.
type driver struct {
	*app
	*shell.Shell
	t     testing.TB
	frame input.Frame
	texts []shownText

	network *fakeNetwork // so that no test opens a socket unless it says so
}

type shownText struct {
	text  string
	where canvas.Rect
	cut   bool
}

func newDriver(t testing.TB, options Options) *driver {
	t.Helper()
	if options.DataDir == "" {
		options.DataDir = t.TempDir()
	}
	if options.Lang == "" {
		options.Lang = "en"
	}
	network := &fakeNetwork{}
	a, err := newApp(options, true, network)
	if err != nil {
		t.Fatal(err)
	}
	d := &driver{app: a, Shell: a.shell, t: t, network: network}
	t.Cleanup(func() {
		if len(a.shell.Screens()) > 0 {
			a.close()
		}
	})
	d.send()
	return d
}

const frameTime = 16 * time.Millisecond

// send runs one frame with the given events.
func (d *driver) send(events ...input.Event) {
	d.frame.Now += frameTime
	for i := range events {
		events[i].At = d.frame.Now
	}
	d.frame.Events = events
	d.network.tick(d.frame.Now)
	d.step(&d.frame)
	d.frame.Dropped = nil
}

func (d *driver) wait(length time.Duration) {
	const stride = 100 * time.Millisecond
	for ; length > 0; length -= stride {
		d.frame.Now += min(length, stride) - frameTime
		d.send()
	}
}

// until runs frames, with the clock all but still, until work off the frame has brought something about.
func (d *driver) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("never happened: %s", what)
		}
		d.frame.Now -= frameTime - time.Microsecond
		d.send()
	}
}

func keyEvent(key ebiten.Key, down bool) input.Event {
	e := input.Event{Type: input.Key, Key: key, Down: down}
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		e.Letter = 'a' + rune(key-ebiten.KeyA)
	}
	return e
}

// press taps each key within a frame of its own.
func (d *driver) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.send(keyEvent(key, true), keyEvent(key, false))
	}
}

func (d *driver) pad(buttons ...input.PadButton) {
	for _, b := range buttons {
		d.send(input.Event{Type: input.Pad, Button: b, Down: true}, input.Event{Type: input.Pad, Button: b})
	}
}

func (d *driver) pointer(t input.Type, x, y float32, touch bool) {
	d.send(input.Event{Type: t, X: x * d.Scale(), Y: y * d.Scale(), Touch: touch})
}

// read returns the lines of text on the screen.
func (d *driver) read() []shownText {
	d.Compose()
	d.texts = nil
	d.OnText = func(text string, where canvas.Rect, cut bool) {
		if text != "" {
			d.texts = append(d.texts, shownText{text, where, cut})
		}
	}
	d.Compose()
	d.OnText = nil
	return d.texts
}

// shows reports whether a line on the screen has the given part.
func (d *driver) shows(part string) bool {
	return slices.ContainsFunc(d.read(), func(shown shownText) bool { return strings.Contains(shown.text, part) })
}

func (d *driver) await(part string) {
	d.t.Helper()
	d.until("the screen shows "+part, func() bool { return d.shows(part) })
}

func (d *driver) find(text string) (canvas.Rect, bool) {
	for _, shown := range d.read() {
		if shown.text == text {
			return shown.where, true
		}
	}
	return canvas.Rect{}, false
}

func (d *driver) expect(text string) canvas.Rect {
	d.t.Helper()
	where, ok := d.find(text)
	if !ok {
		d.t.Fatalf("%q is not on the %T screen, which has %v", text, d.Top(), d.texts)
	}
	return where
}

func (d *driver) click(text string) {
	d.t.Helper()
	d.wait(600 * time.Millisecond) // or it might be half of a double click
	d.clickAt(d.expect(text))
}

func (d *driver) clickAt(where canvas.Rect) {
	d.pointer(input.Press, where.MidX(), where.MidY(), false)
	d.pointer(input.Release, where.MidX(), where.MidY(), false)
}

// screenName is like "playing.pauseMenu".
func (d *driver) screenName() string { return strings.TrimPrefix(fmt.Sprintf("%T", d.Top()), "*") }

func (d *driver) on(name string) {
	d.t.Helper()
	if d.screenName() != name {
		d.t.Fatalf("on %s, want %s", d.screenName(), name)
	}
}

// table is the screen of a game, as tests look at it.
type table struct{ *playing.Screen }

func (d *driver) table() table {
	d.t.Helper()
	d.on("playing.Screen")
	return table{d.Top().(*playing.Screen)}
}

func (d *driver) home() { d.Do(shell.FromTitle(nil)) }

func (d *driver) startGame(setup game.Setup) {
	d.Do(shell.FromTitle(screen.Introduce{Plan: d.launcher.PlanFor(setup)}))
}

// start begins a game with the given pieces, and sits out the countdown.
func (d *driver) start(rules string, mode game.Mode, queue string, board ...string) table {
	d.t.Helper()
	setup, err := game.NewSetup(rules, mode)
	if err == nil {
		setup.Board, err = game.ParseBoard(board, game.RulesByID(rules).Width())
	}
	if err != nil {
		d.t.Fatal(err)
	}
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	d.startGame(setup)
	if d.screenName() == "versus.sides" {
		d.press(ebiten.KeyEnter)
	}
	d.wait(1600 * time.Millisecond)
	return d.table()
}

// topOut drops pieces until the game ends, and waits for the result.
func (d *driver) topOut() *replay.Replay {
	d.t.Helper()
	g := d.table().Game
	for i := 0; i < 400 && g.Ending() == nil; i++ {
		d.press(ebiten.KeySpace)
		d.wait(100 * time.Millisecond)
	}
	d.wait(3500 * time.Millisecond)
	d.on("playing.result")
	return g.Ending().Replay
}

// awaitSummary waits until the review has summed its game up.
func (d *driver) awaitSummary() {
	d.t.Helper()
	d.on("study.reviewScreen")
	d.until("the review ends", func() bool { return !d.shows(d.Say("review.working")) })
}

func (p table) first() *game.Player { return p.Game.Match().Player(0) }

func (p table) rows() []string { return p.first().Board().Rows(p.Game.Match().Rules().Width()) }

func (p table) board() field.View {
	view, _ := p.Stage.Board(0)
	return view
}

func (p table) bench() *practice.Bench { return p.Activity.(*study.Practice).Bench }

// picture returns the frame's triangles, to compare with another's.
func (d *driver) picture() string {
	return fmt.Sprint(reflect.ValueOf(d.Canvas).Elem().FieldByName("vertices"))
}

// focus returns the index of the control that has it.
func (d *driver) focus() int {
	return int(reflect.ValueOf(d.Kit).Elem().FieldByName("focus").Elem().FieldByName("Index").Int())
}
