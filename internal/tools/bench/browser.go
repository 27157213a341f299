//go:build linux

package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"linefall/internal/rig"
	"linefall/internal/rig/chromium"
	"linefall/internal/tools/release"
)

// hostDelay stands for a new HTTPS connection, which is three round trips of 50 ms.
const hostDelay = 150 * time.Millisecond

// serve builds a program for the browser the first time that it is wanted, and serves it on loopback as a distant host would.
func (b *bench) serve(pkg string) (*httptest.Server, error) {
	site := filepath.Join(b.dir, "site-"+filepath.Base(pkg))
	if b.site != "" && pkg == gameProgram {
		site = b.site
	} else if _, err := os.Stat(site); err != nil {
		if _, err := (release.Target{}).Go("run", "./internal/tools/web", "-program", pkg, "-out", site); err != nil {
			return nil, err
		}
	}
	if _, err := os.Stat(filepath.Join(site, "linefall.wasm")); err != nil {
		return nil, err
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(hostDelay)
		w.Header().Set("Cache-Control", "no-cache")
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	})), nil
}

// inChromium measures the web build with a fresh browser. A Must method that fails ends only the measurement.
func (b *bench) inChromium(measure func(browser *rod.Browser, url string) error) error {
	server, err := b.serve(gameProgram)
	if err != nil {
		return err
	}
	defer server.Close()
	browser, stop, err := chromium.Launch("PULSE_SERVER=" + b.speakers.Address())
	if err != nil {
		return err
	}
	defer stop()
	failure := rod.Try(func() { err = measure(browser, server.URL) })
	return errors.Join(failure, err)
}

// openTitle loads the game with these settings and nothing else stored.
func openTitle(page *rod.Page, url, settings string) error {
	return rod.Try(func() {
		page.MustSetViewport(800, 600, 0.25, false) // software WebGL pays for each pixel
		page.MustNavigate(url + "/wasm_exec.js").MustWaitLoad()
		page.MustEval(`text => { localStorage.clear(); localStorage.setItem("linefall/settings.json", text) }`, settings)
		page.MustNavigate(url).Timeout(rig.Patience).MustElement("#cover.lifted")
	})
}

// pageCPU returns the processor time that the busiest renderer process, which is the game's, uses during some work.
func pageCPU(browser *rod.Browser, work func()) (time.Duration, error) {
	before, errBefore := proto.SystemInfoGetProcessInfo{}.Call(browser)
	work()
	after, errAfter := proto.SystemInfoGetProcessInfo{}.Call(browser)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return 0, err
	}
	used, seconds := map[int]float64{}, 0.0
	for _, p := range before.ProcessInfo {
		used[p.ID] = p.CPUTime
	}
	for _, p := range after.ProcessInfo {
		if p.Type == "renderer" {
			seconds = max(seconds, p.CPUTime-used[p.ID])
		}
	}
	return time.Duration(seconds * float64(time.Second)), nil
}
