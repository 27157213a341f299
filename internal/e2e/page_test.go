//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"linefall/game"
	"linefall/internal/rig"
	"linefall/internal/rig/chromium"
	"linefall/internal/tools/release"
)

// probePage runs the input probe in a browser that does not tell the layout, with an unknown gamepad whose hat is its last axis.
const probePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
	delete Navigator.prototype.keyboard;
	if (location.search === "?safari") {
		Object.defineProperties(navigator, {platform: {value: "MacIntel"}, vendor: {value: "Apple Computer, Inc."}});
	}
	var pad = {index: 0, id: "Test pad", mapping: "", axes: [0, 0, -1, 9 / 7], buttons: Array.from({length: 13}, () => ({pressed: false}))};
	navigator.getGamepads = () => [pad];
	var output = "";
	fs.writeSync = (_, bytes) => { output += new TextDecoder().decode(bytes); return bytes.length; };
	function key(type, code, key, more) {
		return document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, {code, key, bubbles: true, cancelable: true, ...more}));
	}
	const tap = (...how) => [key("keydown", ...how), key("keyup", ...how)][0];
	const go = new Go();
	WebAssembly.instantiateStreaming(fetch("probe.wasm"), go.importObject).then(({instance}) => go.run(instance));
</script>`

func serveProbe(t *testing.T) (url string) {
	browser, dir := release.Target{OS: "js", Arch: "wasm"}, t.TempDir()
	program, err := browser.Build(inputProbe, "")
	must(t, err)
	root, err := browser.Go("env", "GOROOT")
	must(t, err)
	glue, err := os.ReadFile(filepath.Join(root, "lib/wasm/wasm_exec.js"))
	must(t, err)
	for name, data := range map[string][]byte{"index.html": []byte(probePage), "wasm_exec.js": glue, "probe.wasm": program} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(server.Close)
	return server.URL
}

func TestDevicesOfThePage(t *testing.T) {
	t.Parallel()
	need(t, "chromium")
	url := serveProbe(t)
	page := chromium.Start(t).Timeout(2 * rig.Patience).WithPanic(func(cause any) { t.Fatal(cause) }).MustPage()
	page.MustSetViewport(64, 64, 1, false)
	run := func(script string) string { return page.MustEval("() => {" + script + "}").Str() }
	open := func(query string) *transcript {
		page.MustNavigate(url + query).MustWaitLoad()
		s := &transcript{t: t, output: func() string { return run("return output") }}
		s.awaitFocus("true")
		return s
	}
	file := filepath.Join(t.TempDir(), "a 录像.lfr")
	must(t, os.WriteFile(file, []byte("moves"), 0o644))
	choose := func(s *transcript) {
		pick := page.MustHandleFileDialog()
		must(t, page.Keyboard.Type(input.F3))
		pick(file)
		s.expect("a chosen file", `a 录像.lfr: "moves" <nil>`)
	}

	s := open("")
	for _, c := range []struct {
		script string
		want   []string
	}{
		{`tap("KeyZ", "Y", {shiftKey: true}); tap("Semicolon", "ö"); tap("Semicolon", ":", {shiftKey: true}); tap("F2", "F2")`,
			append(taps("Z:y", "Semicolon:_", "Semicolon:_"), "Y,Ö,Ctrl,F11")},
		{`tap("KeyZ", "я"); tap("KeyQ", ";"); tap("KeyQ", "a"); tap("KeyM", ",")`, taps("Z:z", "Q:q", "Q:a", "M:_")},
		{`tap("CapsLock", "Escape"); tap("CapsLock", "Control"); tap("Numpad4", "ArrowLeft")`, taps("Escape:_", "ControlLeft:_", "Numpad4:_")},
		{`key("keydown", "ControlLeft", "Control", {ctrlKey: true}); tap("KeyC", "c")`, taps("ControlLeft:_", "C:c")},
		// Dvorak has R where others have O, and P where they have R.
		{`output += [["KeyO", "r"], ["BracketRight", "+"], ["KeyR", "p"]].map(how => tap(...how, {ctrlKey: true})) + "\n"`,
			append([]string{"true,true,false"}, taps("R:p")...)},
		{`pad.buttons[1].pressed = pad.buttons[12].pressed = true; pad.axes = [-1, 0, -1, -1]`, []string{"+B", "+↑", "+←", "+#13"}},
		{`pad = null`, []string{"-B", "-↑", "-←", "-#13"}},
	} {
		run(c.script)
		s.expect(c.script, c.want...)
	}
	run(`output += "typed from here\n";
		tap("KeyA", "a", {ctrlKey: true}); tap("KeyA", "a", {altKey: true}); tap("KeyQ", "@", {ctrlKey: true, altKey: true});
		tap("Backspace", "Backspace"); tap("KeyE", "É")`)
	s.expect("typing", taps("A:a", "A:a", "Q:_", "Backspace:_", "E:_")...)
	_, typing, _ := strings.Cut(s.output(), "typed from here")
	equal(t, "what was typed", fmt.Sprint(regexp.MustCompile(`typed .|\+Backspace`).FindAllString(typing, -1)), "[typed @ +Backspace typed É]")
	must(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(page))
	page.Touch.MustStart(&proto.InputTouchPoint{X: 9, Y: 9}).MustCancel()
	s.expect("a cancelled touch", "cancel")
	must(t, proto.EmulationSetTouchEmulationEnabled{}.Call(page))
	choose(s)
	must(t, page.Keyboard.Type(input.F3))
	s.expect("a headless browser to cancel the dialog", "no files: <nil>")

	s = open("?safari")
	run(`const held = {metaKey: true};
		key("keydown", "MetaLeft", "Meta", held); key("keydown", "KeyF", "f", held); key("keyup", "MetaLeft", "Meta"); tap("F2", "F2")`)
	s.expect("Cmd+F on a Mac", "+MetaLeft:_", "+F11:_", "-F11:_", "-MetaLeft:_", "Z,;,Cmd,Cmd+F")
	choose(s)
}

// asOverPlainHTTP also shows the test the page's sound.
const asOverPlainHTTP = `
	delete Navigator.prototype.clipboard;
	const resume = AudioContext.prototype.resume;
	AudioContext.prototype.resume = function () { window.sound = this; return resume.call(this); };`

func (b tab) holds(script string) func() bool {
	return func() bool { return b.MustEval("() => Boolean(" + script + ")").Bool() }
}

func (b tab) withCtrl(key input.Key) { b.KeyActions().Press(input.ControlLeft).Type(key).MustDo() }

// TestThePageAroundTheGame opens a link as it might be passed on.
func TestThePageAroundTheGame(t *testing.T) {
	screen := smallWindow()
	b := newTab(t, screen)
	b.MustEvalOnNewDocument(asOverPlainHTTP)
	p := newPlayer(t, b)
	b.open("?Mode=Practice&amp;lang=en-GB?utm_source=x&rules=Modern.")
	equal(t, "mode", p.running().Mode(), game.Practice)

	copyText(b.Page, "v115@bhD8BeD8JeAgH")
	var tried game.Time
	p.await("a paste", func(m *game.Match) bool { // again, if a slow frame has paused the game
		pasted := fmt.Sprint(m.Player(0).Board().Rows(10)) == "[XXXX..XXXX]"
		if !pasted && m.Now() != tried {
			tried = m.Now()
			b.withCtrl(input.KeyV)
		}
		return pasted
	})
	copyText(b.Page, "something else")
	b.MustEval(`() => addEventListener("paste", e => window.pasted = e.clipboardData.getData("text/plain"))`)
	p.playOn("a copy", func() bool {
		b.withCtrl(input.KeyC)
		b.withCtrl(input.KeyV)
		return strings.HasPrefix(b.MustEval(`() => window.pasted`).Str(), "v115@bhD8BeD8")
	})

	until(t, "sound", b.holds(`window.sound?.state === "running"`))
	b.MustEval(`() => sound.suspend()`)
	b.press(0, game.Left)
	until(t, "the sound to come back", b.holds(`sound.state === "running"`))

	p.playOn("full screen", func() bool {
		if b.holds("document.fullscreenElement")() || p.inMenu() {
			return !p.inMenu()
		}
		must(t, b.Keyboard.Type(input.F11))
		until(t, "the browser's answer", b.holds("document.fullscreenElement"))
		return false
	})
	b.MustEval(`() => document.exitFullscreen()`)
	until(t, "leaving full screen to pause", p.inMenu)

	b.MustEval(`() => { delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen; }`)
	must(t, b.Keyboard.Type(input.F11))

	screen.DeviceScaleFactor = 0.75
	must(t, b.SetViewport(&screen))
	until(t, "the canvas to follow the zoom", b.holds(`document.querySelector("canvas").width === 360`))
	paused := p.awaitPause()
	var clicked time.Time
	until(t, "a click on Resume", func() bool { // again, if a slow frame has paused the game
		if button, found := rig.FindButton(b.screen()); found && time.Since(clicked) > standstill {
			b.Mouse.MustMoveTo(float64(button.X)/screen.DeviceScaleFactor, float64(button.Y)/screen.DeviceScaleFactor).MustClick(proto.InputMouseButtonLeft)
			// The pointer tints the button, so it leaves, but not before a frame has read where it clicked.
			b.MustEval(`async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame); }`)
			b.Mouse.MustMoveTo(0, 0)
			clicked = time.Now()
		}
		return p.current().End != paused.End
	})

	p.playOn("a save as the page closes", func() bool { // a game that is paused has nothing new to save
		p.running()
		return b.MustEval(closePage).Bool()
	})
	equal(t, "the game is running", b.MustHas("#cover.lifted"), true)
}

const closePage = `async () => {
	await new Promise(requestAnimationFrame);
	localStorage.removeItem("linefall/current.lfr");
	dispatchEvent(new PageTransitionEvent("pagehide"));
	return localStorage.getItem("linefall/current.lfr") !== null;
}`

func copyText(page *rod.Page, text string) {
	page.MustEvaluate(rod.Eval(`text => {
		document.addEventListener("copy", e => { e.clipboardData.setData("text/plain", text); e.preventDefault(); }, {once: true});
		document.execCommand("copy");
	}`, text).ByUser())
}
