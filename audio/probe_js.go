package audio

import "syscall/js"

// ProbeMain reports false: a browser needs no second process to look for sound.
func ProbeMain() bool { return false }

func probe() bool {
	return js.Global().Get("AudioContext").Truthy()
}

// wake asks the driver to start once the page has been used, and reports
// whether it has asked. The driver waits for the release of a key or button,
// which has already gone by if it was a click that unmuted the game.
func wake() bool {
	activation := js.Global().Get("navigator").Get("userActivation")
	if !activation.Truthy() || !activation.Get("hasBeenActive").Bool() {
		return false
	}
	js.Global().Get("document").Call("dispatchEvent", js.Global().Get("MouseEvent").New("mouseup"))
	return true
}
