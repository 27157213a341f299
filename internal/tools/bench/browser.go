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

// inChromium serves the web build on loopback, and measures it with a fresh browser. A Must method that fails ends only the measurement.
func (b *bench) inChromium(measure func(browser *rod.Browser, url string) error) error {
	if b.site == "" {
		b.site = filepath.Join(b.dir, "site")
		if _, err := (release.Target{}).Go("run", "./internal/tools/web", "-out", b.site); err != nil {
			return err
		}
	}
	if _, err := os.Stat(filepath.Join(b.site, "linefall.wasm")); err != nil {
		return err
	}
	server := httptest.NewServer(http.FileServer(http.Dir(b.site)))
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
