//go:build !js

// Package chromium gives tests a headless browser that can reach only this machine.
package chromium

import (
	"os"
	"os/exec"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"
)

// Start opens a browser with a fresh profile and WebGL, for as long as the test
// runs. Without Chromium it skips the test, or under CI=true fails it.
func Start(t testing.TB) *rod.Browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("chromium is not installed")
	} else if err != nil {
		t.Fatal(err)
	}
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0)
	for _, name := range []flags.Flag{
		"enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run",
	} {
		l.Set(name)
	}
	address, err := l.Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.Kill()
		l.Cleanup()
	})
	browser := rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		t.Fatal(err)
	}
	return browser
}
