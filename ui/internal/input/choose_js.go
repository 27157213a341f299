package input

import (
	"strings"
	"syscall/js"

	"linefall/internal/platform"
)

const chooserID = "linefall-chooser"

// Choose lets the player pick a file, for preference with one of the extensions, such as "lfr". Call it
// on the frame after a click or key press. The Drop blocks until they have, and has no files if they cancel.
func Choose(title string, extensions ...string) Drop {
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && !activation.Get("isActive").Bool() {
		// As after a gamepad's button in some browsers. The request would be ignored without a word.
		return func() ([]File, error) { return nil, platform.ErrNoFileDialog }
	}
	document := js.Global().Get("document")
	if earlier := document.Call("getElementById", chooserID); earlier.Truthy() {
		earlier.Call("oncancel") // which an older browser never tells
	}
	chooser := document.Call("createElement", "input")
	chooser.Set("type", "file")
	chooser.Set("id", chooserID)
	chooser.Set("title", title)
	chooser.Set("hidden", true)
	if !byTouch() { // a phone greys out every file if it does not know an extension
		chooser.Set("accept", strings.Join(withDots(extensions), ","))
	}
	var files []File
	done := make(chan struct{})
	var finish js.Func
	finish = js.FuncOf(func(js.Value, []js.Value) any {
		if file := chooser.Get("files").Index(0); file.Truthy() {
			files = []File{{file.Get("name").String(), func() ([]byte, error) { return readBlob(file, false) }}}
		}
		chooser.Set("onchange", nil)
		chooser.Set("oncancel", nil)
		chooser.Call("remove")
		finish.Release()
		close(done)
		return nil
	})
	chooser.Set("onchange", finish)
	chooser.Set("oncancel", finish)
	document.Get("body").Call("append", chooser) // iOS tells of no change otherwise
	if !isWebKit() {
		openChooser()
	}
	return func() ([]File, error) {
		<-done
		return files, nil
	}
}

func isWebKit() bool {
	return js.Global().Get("navigator").Get("vendor").String() == "Apple Computer, Inc."
}

// openChooser opens the one that [Choose] has made, once.
func openChooser() {
	const opened = "data-opened"
	chooser := js.Global().Get("document").Call("getElementById", chooserID)
	if chooser.Truthy() && !chooser.Call("hasAttribute", opened).Bool() {
		chooser.Call("setAttribute", opened, "")
		chooser.Call("click")
	}
}

// openChoosersInGestures is for WebKit, which opens one only within a gesture. A frame is
// no part of that, but a timer of under a second that the gesture has set is.
func openChoosersInGestures() {
	if !isWebKit() {
		return
	}
	open := js.FuncOf(func(js.Value, []js.Value) any {
		openChooser()
		return nil
	})
	for _, gesture := range []string{"touchend", "mouseup", "keydown"} {
		platform.Listen(gesture, func(js.Value) {
			for _, millis := range [...]int{60, 250, 900} {
				js.Global().Call("setTimeout", open, millis)
			}
		})
	}
}
