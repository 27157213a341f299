package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"linefall/internal/tools/release"
)

// A site maps file names to their contents.
type site map[string][]byte

// writeSite builds the main package in program, and writes it to dir with its page.
func writeSite(dir, program, version string) error {
	s, err := gather(program, version)
	if err != nil {
		return err
	}
	if err := s.stamp(); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// The page comes last, since a running host takes it to mean that the rest is there.
	const page = "index.html"
	for _, name := range append(slices.DeleteFunc(slices.Collect(maps.Keys(s)), func(name string) bool { return name == page }), page) {
		if err := os.WriteFile(filepath.Join(dir, name), s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func gather(program, version string) (site, error) {
	browser := release.Target{OS: "js", Arch: "wasm"}
	root, err := browser.Go("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	s := site{}
	for _, source := range []string{
		"assets/web/index.html", "assets/web/loader.js", "assets/web/sw.js", "assets/web/manifest.json",
		"assets/pictures/icon-32.png", "assets/pictures/icon-192.png", "assets/pictures/icon-512.png", "assets/pictures/icon-maskable.png",
		filepath.Join(root, "lib/wasm/wasm_exec.js"),
	} {
		if s[filepath.Base(source)], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	if s["linefall.wasm"], err = browser.Build(program, version); err != nil {
		return nil, err
	}
	s["LICENSES.txt"], err = browser.Licences(program)
	return s, err
}

// stamp names the build after the content of all its files, so that any change
// at all reaches players who have an offline copy.
func (s site) stamp() error {
	build := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		build.Write(s[name])
	}
	values := struct {
		Build    string
		WasmSize int
	}{
		Build:    hex.EncodeToString(build.Sum(nil)[:8]),
		WasmSize: len(s["linefall.wasm"]),
	}
	for _, name := range []string{"index.html", "sw.js"} {
		t, err := template.New(name).Funcs(template.FuncMap{"digest": s.digest}).Parse(string(s[name]))
		if err != nil {
			return err
		}
		var filled bytes.Buffer
		if err := t.Execute(&filled, values); err != nil {
			return err
		}
		s[name] = filled.Bytes()
	}
	return nil
}

// digest is in the form that a request's integrity takes.
func (s site) digest(name string) string {
	sum := sha256.Sum256(s[name])
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
