//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"linefall/internal/rig/chromium"
)

const (
	probe  = "./internal/tools/web/testdata/probe"
	folder = "/games/line fall/"
)

// A host serves a site from a sub-folder, as carelessly as a real one might:
// with the wrong type for WebAssembly, and leave to cache everything for a year.
type host struct {
	url       string
	files     atomic.Pointer[http.Dir]
	down      atomic.Bool
	holdsPage sync.Mutex // while locked, requests for the page wait
	movedTo   atomic.Pointer[string]
	cutShort  atomic.Pointer[string] // a file whose connection drops after a few bytes
	downloads atomic.Int32           // of the program
}

func newHost(t *testing.T, program, version string) *host {
	t.Chdir("../../..")
	h := &host{}
	h.publish(t, program, version)
	server := httptest.NewServer(http.StripPrefix(folder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if url := h.movedTo.Load(); url != nil {
			http.Redirect(w, r, *url, http.StatusFound)
			return
		}
		if r.URL.Path == "" {
			h.holdsPage.Lock()
			defer h.holdsPage.Unlock()
		}
		if name := h.cutShort.Load(); name != nil && *name == r.URL.Path {
			w.Write([]byte("\x00asm"))
			w.(http.Flusher).Flush()
			panic(http.ErrAbortHandler)
		}
		if r.URL.Path == "linefall.wasm" {
			h.downloads.Add(1)
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		w.Header().Set("Cache-Control", "max-age=31536000")
		r.Header.Del("If-Modified-Since") // two versions may be written within a second
		http.FileServer(h.files.Load()).ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	h.url = server.URL + strings.ReplaceAll(folder, " ", "%20")
	return h
}

func (h *host) publish(t *testing.T, program, version string) {
	dir := http.Dir(t.TempDir())
	if err := writeSite(string(dir), program, version); err != nil {
		t.Fatal(err)
	}
	h.files.Store(&dir)
}

// A tab is a page in a fresh Chromium. Its Must methods fail the test.
type tab struct {
	*rod.Page
	t *testing.T

	mutex             sync.Mutex
	console, requests []string
}

func newTab(t *testing.T) *tab {
	fail := func(cause any) { t.Helper(); t.Fatal(cause) }
	browser := chromium.Start(t).Timeout(4 * time.Minute).WithPanic(fail)
	b := &tab{Page: browser.MustPage().WithPanic(fail), t: t}
	note := func(list *[]string, entry string) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		*list = append(*list, entry)
	}
	go b.EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) {
			for _, arg := range e.Args {
				note(&b.console, arg.Value.Str())
			}
		},
		func(e *proto.NetworkRequestWillBeSent) { note(&b.requests, e.Request.URL) },
	)()
	t.Cleanup(func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if t.Failed() {
			t.Logf("console:\n%s", strings.Join(b.console, "\n"))
		}
	})
	return b
}

// visit loads an address and waits until the program runs or the page gives up.
func (b *tab) visit(url string) {
	b.t.Helper()
	b.MustNavigate("about:blank").MustNavigate(url)
	b.until(`document.querySelector("#cover.lifted, #again:not([hidden])")`)
}

// until waits for a script, which may use await, to give a true value.
func (b *tab) until(script string) {
	b.t.Helper()
	holds := func() bool {
		result, err := b.Eval("async () => Boolean(" + script + ")") // which fails while the page replaces itself
		return err == nil && result.Value.Bool()
	}
	for giveUp := time.Now().Add(90 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(giveUp) {
			b.t.Fatalf("never true: %s\nthe page says: %s", script, b.value("document.body.innerText"))
		}
	}
}

func (b *tab) value(script string) string {
	b.t.Helper()
	return b.MustEval("async () => String(await (" + script + "))").Str()
}

func (b *tab) expect(script, want string) {
	b.t.Helper()
	if got := b.value(script); got != want {
		b.t.Errorf("%.200s is %q, want %q", script, got, want)
	}
}

// goOffline takes away the host and the browser's ordinary cache, leaving only the service worker's.
func (b *tab) goOffline(h *host) {
	h.down.Store(true)
	b.clearCache()
}

func (b *tab) clearCache() {
	if err := (proto.NetworkClearBrowserCache{}).Call(b); err != nil {
		b.t.Fatal(err)
	}
}
