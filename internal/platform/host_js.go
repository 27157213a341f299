package platform

import (
	"strings"
	"syscall/js"
)

// Mac reports whether the keyboard is Apple's, with shortcuts on Cmd.
func Mac() bool {
	system := js.Global().Get("navigator").Get("platform").String()
	return strings.HasPrefix(system, "Mac") || strings.HasPrefix(system, "iP")
}

// CanFullscreen reports whether the game may fill the screen. It may not on an iPhone, nor in most frames.
func CanFullscreen() bool {
	document := js.Global().Get("document")
	page := document.Get("documentElement")
	return document.Get("fullscreenEnabled").Truthy() && page.Get("requestFullscreen").Truthy() ||
		document.Get("webkitFullscreenEnabled").Truthy() && page.Get("webkitRequestFullscreen").Truthy()
}

// KeepStorage asks the browser not to evict the player's data, once for each visit. It does not wait.
// Firefox passes the question on to the player, so call it when no game is running.
func KeepStorage() {
	const asked = "linefallAsked"
	storage := js.Global().Get("navigator").Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() || storage.Get(asked).Truthy() {
		return
	}
	storage.Set(asked, true)
	go Await(storage.Call("persist")) // there is nothing to be done about a refusal
}

// OnHidden has a function called, on a goroutine of its own, when the page is hidden or closed.
// No frame may follow, and only what is done without waiting for the browser is sure to happen.
func OnHidden(save func()) {
	Listen("pagehide", func(js.Value) { go save() })
	Listen("visibilitychange", func(js.Value) {
		if js.Global().Get("document").Get("hidden").Truthy() {
			go save()
		}
	})
}

// CatchQuit returns a function that waits for ever: a page gets no signals.
func CatchQuit() (wait func()) { return func() { select {} } }

// PageAddress returns the address of the game's page, without its query or a room's code.
func PageAddress() string {
	location := js.Global().Get("URL").New(js.Global().Get("document").Get("baseURI"))
	return location.Get("origin").String() + location.Get("pathname").String()
}
