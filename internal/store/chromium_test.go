//go:build !js

package store

import (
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
func (p tab) await(want string) {
	p.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); p.act("look", 0) != want && time.Now().Before(deadline); {
		time.Sleep(50 * time.Millisecond)
	}
	p.expect("look", 0, want)
}

func (p tab) reload() { p.page.MustReload().MustWaitLoad() }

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
		p.await("replays 1*, games 2, level 7, seed 3 at piece 4")
		p.expect("load music", 0, "true <nil>")

		p.page.MustEval(`() => { localStorage["linefall/current-2.lfr"] = "?"; }`)
		p.expect("lose", 3, "replays 3 1*, games 3, level 7, notice 2 \"current-2.lfr.bad\"")
	})
	for name, script := range map[string]string{"two tabs": "", "two tabs without Web Locks": "delete Navigator.prototype.locks"} {
		run(name, func(t *testing.T, open func(string) tab) {
			one := open(script)
			one.act("lose", 1)
			one.act("play", 2)
			other := open(script)
			other.expect("look", 0, "replays 1, games 1, level 0")
			other.expect("lose", 3, "replays 3 1, games 2, level 0")
			one.await("replays 3 1, games 2, level 0, seed 2 at piece 3")
			one.page.MustClose()
			other.await("replays 3 1, games 2, level 0, seed 2 at piece 3")
		})
	}
	const block = `Object.defineProperty(window, "NAME", {get() { throw new DOMException("blocked", "SecurityError"); }})`
	for name, script := range map[string]string{
		"localStorage blocked": strings.Replace(block, "NAME", "localStorage", 1),
		"IndexedDB blocked":    strings.Replace(block, "NAME", "indexedDB", 1),
		"localStorage full": `for (let size = 1 << 22, i = 0; size >= 1; ) {
			try { localStorage.setItem(i++, "x".repeat(size)); } catch { size /= 2; } }`,
	} {
		run(name, func(t *testing.T, open func(string) tab) {
			p := open(script)
			p.expect("lose", 1, `replays 1, games 1, level 0, notice 0 ""`)
			p.expect("play", 2, "replays 1, games 1, level 0, seed 2 at piece 3")
		})
	}
}
