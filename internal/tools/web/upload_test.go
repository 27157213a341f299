//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"
)

// interrupt leaves a file as an upload has it halfway, and the host sends that as if nothing were wrong.
func (h *host) interrupt(t *testing.T, name string, keep func(whole []byte) []byte) (finish func()) {
	path := filepath.Join(string(*h.files.Load()), name)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	write := func(data []byte) {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write(keep(whole))
	return func() { write(whole) }
}

func half(whole []byte) []byte { return whole[:len(whole)/2] }

// nothing is a script without a syntax error.
func nothing([]byte) []byte { return nil }

// oneMoreSection is a program that compiles, as that of another build does.
func oneMoreSection(whole []byte) []byte { return append(whole, 0, 2, 1, 'x') }

var unfinishedFiles = []struct {
	name string
	keep func([]byte) []byte
}{
	{"loader.js", half}, {"loader.js", nothing}, {"wasm_exec.js", half}, {"linefall.wasm", half}, {"linefall.wasm", oneMoreSection},
}

func TestTryingAgainWorksOnceAnUploadHasFinished(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	if _, err := b.EvalOnNewDocument("delete Navigator.prototype.serviceWorker"); err != nil { // so that each visit is a first one
		t.Fatal(err)
	}
	for _, file := range unfinishedFiles {
		b.clearCache()
		finish := h.interrupt(t, file.name, file.keep)
		b.visit(h.url + "?lang=en")
		b.expect(message+`.startsWith("The game could not be loaded.")`, "true")
		finish()
		b.MustElement("#again").MustClick()
		b.until(`globalThis.started === "1.0.0 [--lang=en]"`)
	}
}

func TestAPageWithoutItsLoaderSpeaksOneLanguage(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	h.interrupt(t, "loader.js", half)
	for language, want := range map[string]string{
		"en": "The game could not be loaded. Check your connection.",
		"zh": "游戏加载失败，请检查网络连接。",
	} {
		b.visit(h.url + "?lang=" + language)
		b.expect(message, want)
	}
}

// update has the browser fetch the service worker, and waits until that has taken over or failed.
const update = `navigator.serviceWorker.ready.then((registration) => registration.update()).then(({installing}) => new Promise((ended) => {
	if (!installing) return ended(true);
	installing.onstatechange = () => ["redundant", "activated"].includes(installing.state) && ended(true);
}))`

func TestAnUnfinishedUploadIsNeitherRunNorKept(t *testing.T) {
	b, h := newTab(t), newHost(t, probe, "1.0.0")
	b.visit(h.url)
	b.until("navigator.serviceWorker.controller")
	h.publish(t, probe, "2.0.0")
	expectTheOldCopy := func() {
		t.Helper()
		b.until(update)
		h.down.Store(true)
		b.visit(h.url)
		b.expect("globalThis.started", "1.0.0 []")
	}

	finish := h.interrupt(t, "index.html", func(whole []byte) []byte { return whole[:len(whole)-600] })
	expectTheOldCopy()
	for _, file := range unfinishedFiles {
		finish()
		finish = h.interrupt(t, file.name, file.keep)
		h.down.Store(false)
		b.clearCache()
		b.visit(h.url)
		b.expect("globalThis.started", "1.0.0 []")
		expectTheOldCopy()
	}
	finish()
	h.down.Store(false)
	b.visit(h.url)
	b.expect("globalThis.started", "2.0.0 []")
}
