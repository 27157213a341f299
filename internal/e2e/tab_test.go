//go:build linux

package e2e

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/rig"
	"linefall/internal/rig/chromium"
)

// tab is a seat at the game in Chromium, with a keyboard.
type tab struct {
	*rod.Page
	t   *testing.T
	url string
}

// coarseness is the width of a screen's pixel in the page's pixels. Software WebGL pays for each one.
const coarseness = 2

// newTab also fails the test if the page asks any other host for anything.
func newTab(t *testing.T, screen proto.EmulationSetDeviceMetricsOverride) tab {
	t.Parallel()
	need(t, "chromium")
	site, err := built.site()
	must(t, err)
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	page := chromium.Start(t).WithPanic(func(cause any) { t.Fatal(cause) }).MustPage()
	screen.DeviceScaleFactor = 1.0 / coarseness
	must(t, page.SetViewport(&screen))

	var mutex sync.Mutex
	var own int
	var foreign []string
	note := func(url string) {
		mutex.Lock()
		defer mutex.Unlock()
		if strings.HasPrefix(url, server.URL+"/") {
			own++
		} else {
			foreign = append(foreign, url)
		}
	}
	go page.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) { note(e.Request.URL) },
		func(e *proto.NetworkWebSocketCreated) { note(e.URL) },
	)()
	t.Cleanup(func() {
		mutex.Lock()
		defer mutex.Unlock()
		if own == 0 || len(foreign) > 0 {
			t.Errorf("the page made %d requests to its host, and these to others: %q", own, foreign)
		}
	})
	return tab{page, t, server.URL + "/"}
}

// open loads the page, afresh if it is already there, and waits for the game.
func (b tab) open(query string) {
	b.MustNavigate(b.url + query).MustWaitLoad()
	until(b.t, "the game to load", func() bool { return b.MustHas("#cover.lifted") })
}

func (b tab) decode(text string) *replay.Replay {
	data, err := base64.StdEncoding.DecodeString(text)
	must(b.t, err)
	r, err := replay.Decode(data)
	must(b.t, err)
	return r
}

func (b tab) stored(name string) string {
	return b.MustEval(`name => localStorage.getItem("linefall/" + name) ?? ""`, name).Str()
}

func (b tab) current() *replay.Replay {
	if text := b.stored("current.lfr"); text != "" {
		return b.decode(text)
	}
	return nil
}

func (b tab) records() []byte { return []byte(b.stored("records.json")) }

// readReplays must not be what creates the database.
const readReplays = `async () => {
	const result = request => new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
	if (!(await indexedDB.databases()).some(database => database.name === "linefall")) return [];
	const database = await result(indexedDB.open("linefall"));
	const files = await result(database.transaction("files").objectStore("files").getAll());
	database.close();
	return files.map(bytes => btoa(String.fromCharCode(...bytes)));
}`

func (b tab) finished() (games []*replay.Replay) {
	for _, text := range b.MustEval(readReplays).Arr() {
		games = append(games, b.decode(text.Str()))
	}
	return games
}

func (b tab) screen() image.RGBA64Image {
	shot, err := proto.PageCaptureScreenshot{OptimizeForSpeed: true}.Call(b)
	must(b.t, err)
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	must(b.t, err)
	return picture.(image.RGBA64Image)
}

func (b tab) accept() { must(b.t, b.Keyboard.Type(input.Enter)) }

func (b tab) press(_ int, buttons ...game.Button) {
	keys := [game.Buttons]input.Key{
		game.Left: input.ArrowLeft, game.Right: input.ArrowRight, game.Hard: input.Space,
		game.CW: input.KeyX, game.CCW: input.KeyZ, game.Hold: input.KeyC,
	}
	for _, button := range buttons {
		must(b.t, b.Keyboard.Type(keys[button]))
	}
}

// phone is a tab with only a touch screen.
type phone struct{ tab }

// gesture sets a finger down, moves it and lifts it. The events carry their own
// times, so that a flick is a flick however late the browser gets them.
func (b phone) gesture(from, by image.Point) {
	lifted := time.Now()
	send := func(kind proto.InputDispatchTouchEventType, when time.Time, fingers ...image.Point) {
		event := proto.InputDispatchTouchEvent{
			Type: kind, TouchPoints: []*proto.InputTouchPoint{}, Timestamp: proto.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6),
		}
		for _, at := range fingers {
			event.TouchPoints = append(event.TouchPoints, &proto.InputTouchPoint{X: float64(at.X), Y: float64(at.Y)})
		}
		must(b.t, event.Call(b))
	}
	send(proto.InputDispatchTouchEventTypeTouchStart, lifted.Add(-60*time.Millisecond), from)
	if by != (image.Point{}) {
		send(proto.InputDispatchTouchEventTypeTouchMove, lifted, from.Add(by))
	}
	send(proto.InputDispatchTouchEventTypeTouchEnd, lifted)
}

func (b phone) accept() {
	if at, found := rig.FindButton(b.screen()); found {
		b.gesture(at.Mul(coarseness), image.Point{})
	}
}

// press plays high on the board, where no menu has a button.
func (b phone) press(_ int, buttons ...game.Button) {
	for _, button := range buttons {
		by := [game.Buttons]image.Point{game.Left: {X: -36}, game.Right: {X: 36}, game.Hard: {Y: 100}, game.Hold: {Y: -100}}[button]
		b.gesture(image.Pt(200, 130), by)
	}
}

// gamepad is a tab with only a gamepad.
type gamepad struct{ tab }

// fakeGamepad holds a button for exactly one of the game's polls, and then lets go for one.
const fakeGamepad = `{
	const waiting = [];
	window.pad = {plugged: false, press: button => new Promise(done => waiting.push({button}, {done}))};
	navigator.getGamepads = () => {
		const {button, done} = waiting.shift() ?? {};
		done?.();
		const buttons = Array.from({length: 17}, (_, i) => ({pressed: i === button, value: Number(i === button)}));
		return [pad.plugged ? {index: 0, id: "Test pad", connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons} : null];
	};
}`

// Buttons of the standard layout.
const (
	padA, padB, padY, padLB = 0, 1, 3, 4
	padLeft, padRight       = 14, 15
)

func (b gamepad) plug(in bool) { b.MustEval(`plugged => { pad.plugged = plugged; }`, in) }

func (b gamepad) push(button int) {
	b.Timeout(rig.Patience).MustEval(`button => pad.press(button)`, button)
}

func (b gamepad) accept() { b.push(padA) }

func (b gamepad) press(_ int, buttons ...game.Button) {
	for _, button := range buttons {
		b.push([game.Buttons]int{game.Left: padLeft, game.Right: padRight, game.Hard: padY, game.CW: padB, game.CCW: padA, game.Hold: padLB}[button])
	}
}
