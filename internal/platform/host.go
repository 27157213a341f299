//go:build !js

package platform

import (
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

// Mac reports whether the keyboard is Apple's, with shortcuts on Cmd.
func Mac() bool { return runtime.GOOS == "darwin" }

// CanFullscreen reports whether the game may fill the screen, which here it always may.
func CanFullscreen() bool { return true }

// KeepStorage does nothing: only a browser evicts the player's data.
func KeepStorage() {}

// Reveal does nothing: only a page covers the game until its first frame.
func Reveal() {}

// OnHidden does nothing: only a page can lose its frames without warning.
func OnHidden(func()) {}

// CatchQuit keeps Ctrl+C, a log-out and a closed terminal from ending the program, and returns a
// function that waits for one of them. After that, only a further hang-up is still caught:
// a shell or a log-out sends one on the heels of the first signal.
func CatchQuit() (wait func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	return func() {
		<-signals
		signal.Reset(os.Interrupt, syscall.SIGTERM)
	}
}

// PageAddress returns nothing: only a page has an address.
func PageAddress() string { return "" }
