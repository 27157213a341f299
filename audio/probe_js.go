package audio

import "syscall/js"

func probe() bool {
	found := js.Global().Get("AudioContext").Truthy()
	if found {
		onNextContext(keepAwake)
	}
	return found
}

// wake starts the driver if the page has been used already. The driver waits
// for the release of a key or button, and that has gone by if it was a click
// that unmuted the game.
func wake() {
	activation := js.Global().Get("navigator").Get("userActivation")
	if activation.Truthy() && activation.Get("hasBeenActive").Bool() {
		js.Global().Get("document").Call("dispatchEvent", js.Global().Get("MouseEvent").New("mouseup"))
	}
}
