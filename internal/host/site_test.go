//go:build linux

package host

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"linefall/internal/link"
)

// webBuild has the real page, a stand-in for the game, and files that are none of the build's.
func webBuild(t *testing.T) (folder string, game []byte) {
	page, err := os.ReadFile("../../assets/web/index.html")
	must(t, err)
	folder, game = filepath.Join(t.TempDir(), "web"), bytes.Repeat([]byte("\x00asm"), 5000)
	must(t, os.Mkdir(folder, 0o755))
	for name, data := range map[string][]byte{
		"index.html": bytes.ReplaceAll(page, []byte("{{.Build}}"), []byte("b17d")), "linefall.wasm": game,
		"secret.txt": []byte("secret"), "../linefall.wasm": []byte("secret"),
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return folder, game
}

func get(t *testing.T, s *Server, path string, header ...string) (*http.Response, string) {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, s.Local().String()+path, nil)
	must(t, err)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := (&http.Transport{DisableCompression: true, DisableKeepAlives: true}).RoundTrip(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return response, string(body)
}

func TestThePageIsAtTheRootAndAtEveryRoom(t *testing.T) {
	folder, _ := webBuild(t)
	s := onLoopback(t, Config{Web: folder})
	for _, path := range []string{"/", "/index.html", "/?mode=sprint", "/r/ACDEFGHJK", "/R/acdefghjk/", "/r/mistyped)."} {
		response, page := get(t, s, path)
		base, firstFile := strings.Index(page, `<base href="/">`), strings.Index(page, "<link")
		if response.StatusCode != 200 || base < 0 || base > firstFile || !strings.Contains(page, link.PageMark) {
			t.Errorf("%s: %s, %.300q", path, response.Status, page)
		}
		if got := response.Header.Get("Cache-Control"); got != "no-cache" {
			t.Errorf("%s may be kept: %s", path, got)
		}
	}
}

func TestTheGameIsCompressedAndCacheable(t *testing.T) {
	folder, game := webBuild(t)
	s := onLoopback(t, Config{Web: folder})
	unpacked := func(path string) (http.Header, []byte) {
		response, body := get(t, s, path, "Accept-Encoding", "br, gzip;q=0.5")
		reader, err := gzip.NewReader(strings.NewReader(body))
		must(t, err)
		data, err := io.ReadAll(reader)
		must(t, err)
		return response.Header, data
	}
	header, data := unpacked("/linefall.wasm?v=b17d")
	if !bytes.Equal(data, game) || header.Get("Content-Encoding") != "gzip" || header.Get("Content-Type") != "application/wasm" ||
		!strings.Contains(header.Get("Cache-Control"), "immutable") {
		t.Errorf("%d bytes, with %v", len(data), header)
	}
	if again, _ := get(t, s, "/linefall.wasm", "Accept-Encoding", "gzip", "If-None-Match", header.Get("ETag")); again.StatusCode != http.StatusNotModified {
		t.Errorf("asking again gave %s", again.Status)
	}
	for _, accepted := range []string{"", "br", "gzip; q=0.0"} {
		if _, body := get(t, s, "/linefall.wasm", "Accept-Encoding", accepted); body != string(game) {
			t.Errorf("accepting %q gave %d bytes", accepted, len(body))
		}
	}

	must(t, os.WriteFile(filepath.Join(folder, "linefall.wasm"), []byte("newer"), 0o644))
	if header, data := unpacked("/linefall.wasm?v=b17"); string(data) != "newer" || header.Get("Cache-Control") != "no-cache" {
		t.Errorf("under another build's name: %.20q, with %v", data, header)
	}
}

func TestNothingElseIsServed(t *testing.T) {
	folder, _ := webBuild(t)
	s := onLoopback(t, Config{Web: folder})
	for _, path := range []string{"/secret.txt", "/../linefall.wasm", "/%2e%2e/linefall.wasm", "/..%2flinefall.wasm", "//linefall.wasm", "/web/", "/sw.js", "/linefall.wasm%00"} {
		if response, body := get(t, s, path); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s, %.20q", path, response.Status, body)
		}
	}
	response, err := http.Post(s.Local().String(), "text/plain", nil)
	must(t, err)
	if response.Body.Close(); response.StatusCode != http.StatusMethodNotAllowed {
		t.Errorf("POST: %s", response.Status)
	}
}

func TestWithoutAWebBuildThePageSaysSo(t *testing.T) {
	s := onLoopback(t, Config{})
	if _, page := get(t, s, "/r/ACDEFGHJK"); s.HasWeb() || !strings.Contains(page, "no web build") {
		t.Errorf("the page is %.300q", page)
	}
	if response, _ := get(t, s, "/healthz"); response.StatusCode != http.StatusOK {
		t.Errorf("/healthz: %s", response.Status)
	}
	if _, err := Start(Config{Listen: "127.0.0.1:0", Web: t.TempDir()}); !errors.Is(err, ErrNoWeb) {
		t.Errorf("an empty folder gave %v", err)
	}
}
