package ui

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
)

// driver works the screens without a window, on a clock of its own.
type driver struct {
	*app
	t     testing.TB
	frame input.Frame
	texts []shownText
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
	a, err := newApp(options, true)
	if err != nil {
		t.Fatal(err)
	}
	d := &driver{app: a, t: t}
	t.Cleanup(func() {
		if len(a.stack) > 0 {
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
	return input.Event{Type: input.Key, Key: key, Down: down}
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
	d.send(input.Event{Type: t, X: x * d.scale, Y: y * d.scale, Touch: touch})
}

// read returns the lines of text on the screen.
func (d *driver) read() []shownText {
	d.texts = nil
	d.compose()
	d.OnText = func(text string, where canvas.Rect, cut bool) {
		if text != "" {
			d.texts = append(d.texts, shownText{text, where, cut})
		}
	}
	d.pass(input.Event{})
	d.OnText = nil
	return d.texts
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
		d.t.Fatalf("%q is not on the %T screen, which has %v", text, d.top(), d.texts)
	}
	return where
}

func (d *driver) click(text string) {
	d.t.Helper()
	where := d.expect(text)
	d.pointer(input.Press, where.MidX(), where.MidY(), false)
	d.pointer(input.Release, where.MidX(), where.MidY(), false)
}

func on[S scene](d *driver) S {
	d.t.Helper()
	s, ok := d.top().(S)
	if !ok {
		d.t.Fatalf("on %T, want %T", d.top(), s)
	}
	return s
}

// start begins a game with the given pieces, and sits out the countdown.
func (d *driver) start(rules string, mode game.Mode, queue string, board ...string) *playScene {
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
	if _, twoPlayers := d.top().(*versusKeys); twoPlayers {
		d.press(ebiten.KeyEnter)
	}
	d.wait(1600 * time.Millisecond)
	return on[*playScene](d)
}

// topOut drops pieces until the game ends, and waits for the result.
func (d *driver) topOut() *result {
	d.t.Helper()
	p := on[*playScene](d)
	for range 400 {
		if p.ending != nil {
			break
		}
		d.press(ebiten.KeySpace)
		d.wait(100 * time.Millisecond)
	}
	d.wait(2 * time.Second)
	return on[*result](d)
}

func (p *playScene) first() *game.Player { return p.stage.match.Player(0) }

func (p *playScene) rows() []string { return p.first().Board().Rows(p.stage.match.Rules().Width()) }
