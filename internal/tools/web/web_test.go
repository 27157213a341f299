//go:build !js

package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

const (
	message = `document.getElementById("text").innerText`
	noWebGL = "HTMLCanvasElement.prototype.getContext = () => null"
)

func TestTheGameRunsOffline(t *testing.T) {
	b, h := newTab(t), newHost(t, ".", "1.0.0")
	b.MustSetViewport(640, 480, 1, false)
	b.visit(h.url + "?mute")
	b.until("navigator.serviceWorker.controller")
	b.goOffline(h)
	b.visit(h.url + "index.html?mute")
	b.expect("document.activeElement.tagName", "CANVAS")
	b.until(`getComputedStyle(document.getElementById("cover")).visibility === "hidden"`)
	for giveUp := time.Now().Add(time.Minute); colours(t, b.MustScreenshot()) < 1000; time.Sleep(200 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the game never drew its title screen")
		}
	}
	b.expect(`document.getElementById("cover").className`, "lifted")

	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, url := range b.requests {
		if !strings.HasPrefix(url, h.url) && !strings.HasPrefix(url, "blob:") && !strings.HasPrefix(url, "data:") {
			t.Errorf("a request outside the game's folder: %s", url)
		}
	}
}

func colours(t *testing.T, screenshot []byte) int {
	m, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[color.Color]bool{}
	for i := range m.Bounds().Dx() * m.Bounds().Dy() {
		seen[m.At(i%m.Bounds().Dx(), i/m.Bounds().Dx())] = true
	}
	return len(seen)
}

func TestANewVersionRunsOnTheNextVisit(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	b.visit(h.url)
	b.until("navigator.serviceWorker.controller")
	if n := h.downloads.Load(); n != 1 {
		t.Errorf("the first visit downloaded the program %d times", n)
	}
	b.expect(`document.getElementById("progress").value`, "1")
	b.expect("coverAtStart", "")
	if problems, err := (proto.PageGetInstallabilityErrors{}).Call(b); err != nil {
		t.Error(err)
	} else if len(problems.InstallabilityErrors) > 0 {
		t.Errorf("cannot be installed: %s", problems.InstallabilityErrors[0].ErrorID)
	}
	first := b.value("caches.keys()")

	h.holdsPage.Lock()
	b.visit(h.url)
	b.expect("started", "1.0.0 []")
	b.expect(`(([program, page]) => program.startTime < page.responseEnd)(
		["linefall.wasm", "?fresh"].map((name) => performance.getEntries().find((entry) => entry.name.includes(name))))`, "true")
	h.holdsPage.Unlock()

	b.goOffline(h)
	b.visit(h.url + "?seed=7")
	b.expect("started", "1.0.0 [--seed=7]")
	b.expect(`document.getElementById("progress").value`, "0") // the kept program is read only once
	restore, err := b.EvalOnNewDocument(noWebGL + "; failAtStart = true")
	if err != nil {
		t.Fatal(err)
	}
	b.visit(h.url + "?lang=en")
	b.until(message + `.startsWith("This browser has no WebGL 2")`)
	if err := restore(); err != nil {
		t.Fatal(err)
	}

	h.publish(t, probe, "2.0.0")
	h.down.Store(false)
	for _, name := range []string{"linefall.wasm", "loader.js"} {
		h.cutShort.Store(&name)
		b.clearCache()
		b.visit(h.url + "?seed=7")
		b.expect("globalThis.started + location.search", "1.0.0 [--seed=7]?seed=7")
	}
	h.cutShort.Store(nil)
	b.visit(h.url + "?seed=7#here")
	b.expect("started + location.search + location.hash", "2.0.0 [--seed=7]?seed=7#here")
	b.until(`!(await caches.has("` + first + `"))`)

	page := filepath.Join(string(*h.files.Load()), "index.html")
	text, err := os.ReadFile(page)
	if err == nil {
		err = os.WriteFile(page, bytes.Replace(text, []byte("<title>"), []byte(`<meta name="linefall-server"><title>`), 1), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	b.visit(h.url)
	b.expect("started + document.querySelectorAll(serverMark).length", "2.0.0 []1")

	b.goOffline(h)
	b.visit(h.url)
	b.expect("started", "2.0.0 []")

	h.down.Store(false)
	elsewhere := httptest.NewServer(http.FileServer(h.files.Load()))
	defer elsewhere.Close()
	h.movedTo.Store(&elsewhere.URL)
	b.visit(h.url)
	b.expect("location.origin", elsewhere.URL)
}

func TestThePageAndTheProgram(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	b.MustSetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "test", AcceptLanguage: "fr,zh-CN,en"})

	b.visit(h.url + "?mode=sprint&rules=wide&seed=7&level=3&lang=en&mute&data-dir=x")
	const started = "1.0.0 [--mode=sprint --rules=wide --seed=7 --level=3 --lang=en --mute]"
	b.expect("started", started)
	b.expect("systemLanguage(0)", "zh")
	checkPictures(b)

	b.expect(`copyAndPaste("refused").then((said) => said.endsWith("no clipboard is available"))`, "true")
	grant := proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}}
	if err := grant.Call(b.Browser()); err != nil {
		t.Fatal(err)
	}
	b.expect(`copyAndPaste("v115@暂存")`, "v115@暂存 <nil>")
	downloaded := b.Browser().MustWaitDownload()
	b.expect(`save("moves")`, "game.lfr <nil>")
	if data := downloaded(); string(data) != "moves" {
		t.Errorf("downloaded %q", data)
	}
	b.value(`fail("<i>plain</i>")`)
	b.until(message + ` === "<i>plain</i>"`)

	b.MustReload()
	b.until(`globalThis.started === "1.0.0 [--lang=en --mute]"`)

	for query, flags := range map[string]string{
		"?fbclid=x&Mode=Sprint&amp;lang=zh_CN?utm_source=y": "[--mode=sprint --lang=zh]",
		"?lang=fr&mute=Off&rules=Classic).":                 "[--rules=classic]",
	} {
		b.visit(h.url + query)
		b.expect("started", "1.0.0 "+flags)
	}
	b.expect(`(delete Navigator.prototype.clipboard, copyAndPaste("x"))`, " no clipboard is available\nno clipboard is available")
	b.expect(`(asked = 0, navigator.storage.persist = async () => ++asked, await keepStorage(0), await keepStorage(0), asked)`, "1")

	b.visit(h.url + "?mode=nonsense&lang=en")
	b.until(message + `.startsWith("The game has stopped.\nunknown mode <b>nonsense</b>")`)
	reloaded := b.MustWaitNavigation()
	b.MustElement("#again").MustClick()
	reloaded()
	b.until(`globalThis.started === "1.0.0 []"`)

	b.mutex.Lock()
	defer b.mutex.Unlock()
	if !slices.Contains(b.console, started) || !slices.Contains(b.console, "unknown mode <b>nonsense</b>") {
		t.Errorf("the console lacks standard output or standard error: %q", b.console)
	}
}

func checkPictures(b *tab) {
	call := func(function string, data []byte) string {
		return function + `(Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(data) + `"), (c) => c.charCodeAt(0)))`
	}
	decode := func(data []byte) string { return call("decode", data) }
	for name, want := range map[string]string{
		"progressive.jpg": "(64,32) 300 030 003 333",
		"cmyk.jpg":        "(64,32) 300 030 003 333",
		"turned.jpg":      "(32,64) 003 300 333 030",
		"alpha.png":       "(64,32) 300 030 003 000",
		"lossy.webp":      "(64,32) 300 030 003 333",
	} {
		data, err := os.ReadFile(filepath.Join("internal/picture/testdata", name))
		if err != nil {
			b.t.Fatal(err)
		}
		b.expect(decode(data), want)
		b.expect(call("smallCopy", data), "true true "+want)
		b.expect(decode(data[:40]), "damaged")
	}
	var wide bytes.Buffer
	if err := png.Encode(&wide, image.NewGray(image.Rect(0, 0, 7680, 20))); err != nil {
		b.t.Fatal(err)
	}
	b.expect(decode(wide.Bytes()), "(3840,10) 000 000 000 000")
	b.expect(call("smallCopy", wide.Bytes()), "false true (3840,10) 000 000 000 000")
}

func TestThePageExplainsWhatIsMissing(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	site := string(*h.files.Load())
	if err := os.Remove(filepath.Join(site, "linefall.wasm")); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ before, url, want string }{
		{"delete globalThis.WebAssembly", h.url + "?lang=en", "This browser has no WebAssembly"},
		{noWebGL, h.url + "?lang=en", "This browser has no WebGL 2"},
		{noWebGL, h.url + "?lang=zh", "需要 WebGL 2"},
		{"0", h.url + "?lang=en", "linefall.wasm: HTTP 404"},
		{"0", "file://" + site + "/index.html?lang=en", "Put the folder on a web server"},
	} {
		remove, err := b.EvalOnNewDocument(c.before)
		if err != nil {
			t.Fatal(err)
		}
		b.visit(c.url)
		if got := b.value(message); !strings.Contains(got, c.want) {
			t.Errorf("the page says %q, want %q", got, c.want)
		}
		if err := remove(); err != nil {
			t.Fatal(err)
		}
	}
}
