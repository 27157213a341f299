//go:build !js

// Package chromium gives tests a headless browser that can reach only this machine.
package chromium

import (
	"errors"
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
	browser, stop, err := Launch()
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") != "true" {
		t.Skip("chromium is not installed")
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return browser
}

// Launch opens such a browser outside a test, with further variables in its environment.
func Launch(env ...string) (browser *rod.Browser, stop func(), err error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, nil, err
	}
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).Env(append(os.Environ(), env...)...)
	for _, name := range []flags.Flag{
		"enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run",
	} {
		l.Set(name)
	}
	address, err := l.Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Launch()
	if err != nil {
		return nil, nil, err
	}
	stop = func() {
		l.Kill()
		l.Cleanup()
	}
	browser = rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		stop()
		return nil, nil, err
	}
	return browser, stop, nil
}
