//go:build !js

package store

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"

	"linefall/internal/rig/chromium"
)

const testPage = `<script src="wasm_exec.js"></script><script>
const go = new Go();
const ready = new Promise(resolve => { window.started = resolve; });
WebAssembly.instantiateStreaming(fetch("page.wasm"), go.importObject).then(r => go.run(r.instance));
</script>`

func servePage(t *testing.T) (url string) {
	site := t.TempDir()
	build := exec.Command("go", "build", "-o", filepath.Join(site, "page.wasm"), "./testdata/page")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	put(t, site, "wasm_exec.js", content(t, strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec.js"))
	put(t, site, "index.html", testPage)
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	return server.URL
}

// tab is a copy of the game in the browser.
type tab struct {
	t    *testing.T
	page *rod.Page
}

// openTab runs a script before each load of the page.
func openTab(t *testing.T, profile *rod.Browser, url, script string) tab {
	page := profile.MustPage()
	page.MustEvalOnNewDocument(script)
	page.MustNavigate(url).MustWaitLoad()
	return tab{t, page}
}

func (p tab) act(name string, seed int) string {
	return p.page.MustEval(`(name, seed) => ready.then(() => act(name, seed))`, name, seed).Str()
}

func (p tab) expect(name string, seed int, want string) {
	p.t.Helper()
	equal(p.t, p.act(name, seed), want)
}

// await is for what another tab did, which takes a moment to arrive.
func (p tab) await(name, want string) {
	p.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); p.act(name, 0) != want && time.Now().Before(deadline); {
		time.Sleep(50 * time.Millisecond)
	}
	p.expect(name, 0, want)
}

func (p tab) reload() { p.page.MustReload().MustWaitLoad() }

const (
	withoutLocks = "delete Navigator.prototype.locks"
	fillStorage  = `for (let size = 1 << 22, i = 0; size >= 1; ) {
			try { localStorage.setItem(i++, "x".repeat(size)); } catch { size /= 2; } }`
)

func TestInChromium(t *testing.T) {
	browser := chromium.Start(t).Timeout(3 * time.Minute)
	url := servePage(t)
	run := func(name string, test func(t *testing.T, open func(script string) tab)) {
		t.Run(name, func(t *testing.T) {
			profile := browser.MustIncognito()
			defer profile.MustClose()
			must(t, rod.Try(func() { test(t, func(script string) tab { return openTab(t, profile, url, script) }) }))
		})
	}
	run("reload", func(t *testing.T, open func(string) tab) {
		p := open("")
		p.expect("lose", 1, "replays 1, games 1, level 0")
		p.expect("star", 0, "replays 1*, games 1, level 0")
		p.act("lose", 2)
		p.expect("delete", 0, "replays 1*, games 2, level 0")
		p.expect("save music", 0, "<nil>")
		p.act("play", 3)
		p.act("save as the tab closes", 3)
		p.reload()
		p.await("look", "replays 1*, games 2, level 7, seed 3 at piece 4")
		p.expect("load music", 0, "true <nil>")

		p.page.MustEval(`() => { localStorage["linefall/current-2.lfr"] = "?"; }`)
		p.act("take", 3)
		p.expect("lose", 3, "replays 3 1*, games 3, level 7, notice 2 \"current-2.lfr.bad\"")
	})
	run("a long game", func(t *testing.T, open func(string) tab) {
		p := open("")
		want := p.act("play for hours", 1)
		equal(t, p.page.MustEval(`() => Object.keys(localStorage).some(key => key.endsWith(".part-9"))`).Bool(), true)
		p.reload()
		p.await("sum", want)
	})
	run("to and from the desktop", func(t *testing.T, open func(string) tab) {
		desk, p := openIn(t, t.TempDir()), open("")
		desk.Finish(lost(1))
		desk.SaveNotes(unfinished(2, 4), []byte("pages"))
		must(t, desk.SaveFile(OwnBackground, []byte("\xff")))
		p.act("lose", 3)
		p.page.MustEval(`text => { window.backup = text; }`, base64.StdEncoding.EncodeToString(backUp(t, desk)))

		p.page.MustEval(`() => { ` + fillStorage + ` }`)
		p.expect("restore", 0, "0 0 0 [] true")
		p.page.MustEval(`() => Object.keys(localStorage).filter(key => !key.includes("/")).forEach(key => localStorage.removeItem(key))`)
		p.expect("look", 0, "replays 3, games 1, level 0")

		p.expect("restore", 0, "1 1 1 [background] false")
		p.expect("restore", 0, "0 0 0 [] false")
		p.expect("take", 2, `piece 4, notes "pages"`)
		data, err := base64.StdEncoding.DecodeString(p.act("back up", 0))
		must(t, err)
		equal(t, restore(t, desk, data), "1 games, 1 replays, 0 unfinished")
		equal(t, desk.Totals().Games, 2)
	})
	run("a tab that slept through its lease", func(t *testing.T, open func(string) tab) {
		asleep := open(withoutLocks + "; window.setInterval = () => 0")
		asleep.act("play", 1)
		asleep.page.MustEval(`() => { localStorage["linefall/leases/current.lfr"] = "1"; }`)
		other := open(withoutLocks)
		other.expect("take", 1, `piece 3, notes ""`)
		asleep.await("lost", "true")
		asleep.act("leave", 1)
		other.reload()
		other.await("look", "replays, games 0, level 0, seed 1 at piece 3")
	})
	for name, script := range map[string]string{"two tabs": "", "two tabs without Web Locks": withoutLocks} {
		run(name, func(t *testing.T, open func(string) tab) {
			one := open(script)
			one.act("lose", 1)
			one.act("play", 2)
			other := open(script)
			other.expect("look", 0, "replays 1, games 1, level 0")
			other.expect("lose", 3, "replays 3 1, games 2, level 0")
			one.await("look", "replays 3 1, games 2, level 0, seed 2 at piece 3")
			one.page.MustClose()
			other.await("look", "replays 3 1, games 2, level 0, seed 2 at piece 3")
		})
		run(name+" take turns", func(t *testing.T, open func(string) tab) {
			const offered = "replays, games 0, level 0, seed 1 at piece 5"
			one, other := open(script), open(script)
			one.act("note", 1)
			one.expect("leave", 1, offered)
			other.await("look", offered)
			other.expect("take", 1, `piece 5, notes "\x00\xff"`)
			one.await("look", "replays, games 0, level 0")
			one.expect("take", 1, ErrElsewhere.Error())
			other.act("lose", 1)
			one.await("look", "replays 1, games 1, level 0")
			one.expect("take", 1, ErrEnded.Error())

			other.expect("rank", 40, "1")
			other.act("look", 0)
			one.page.MustWait(`() => JSON.parse(localStorage["linefall/records.json"]).totals.games === 2`)
			one.expect("rank", 30, "2")
		})
	}
	const block = `Object.defineProperty(window, "NAME", {get() { throw new DOMException("blocked", "SecurityError"); }})`
	for name, script := range map[string]string{
		"localStorage blocked": strings.Replace(block, "NAME", "localStorage", 1),
		"IndexedDB blocked":    strings.Replace(block, "NAME", "indexedDB", 1),
		"localStorage full":    fillStorage,
	} {
		run(name, func(t *testing.T, open func(string) tab) {
			p := open(script)
			p.expect("lose", 1, `replays 1, games 1, level 0, notice 0 ""`)
			p.expect("play", 2, "replays 1, games 1, level 0, seed 2 at piece 3")
		})
	}
}
