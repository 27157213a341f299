package platform

import (
	"errors"
	"syscall/js"
)

// Alert shows a message in the page, in place of the game.
func Alert(title, text string) {
	// The game's own page defines showMessage; one that embeds the game may not.
	if show := js.Global().Get("showMessage"); show.Type() == js.TypeFunction {
		show.Invoke(title, text)
		return
	}
	js.Global().Call("alert", title+"\n\n"+text)
}

// Reveal has the page lift the cover that it shows while the game loads.
func Reveal() {
	if reveal := js.Global().Get("reveal"); reveal.Type() == js.TypeFunction {
		reveal.Invoke()
	}
}

// Restart reloads the page, and never returns. The flags come from the page's
// address as before, so both arguments are ignored.
func Restart(args, extraEnv []string) error {
	js.Global().Get("location").Call("reload")
	select {}
}

// Export gives the player a file as a download, and returns its name.
func Export(name string, data []byte) (where string, err error) {
	const keepMillis = 60_000 // some browsers read the address only after asking where to save
	urls := js.Global().Get("URL")
	address := urls.Call("createObjectURL", Blob(data, "application/octet-stream"))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keepMillis)
	return name, nil
}

// SystemFonts returns nothing: a page cannot read installed fonts.
func SystemFonts() []string { return nil }

// Blob copies data into a JavaScript Blob.
func Blob(data []byte, mediaType string) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return js.Global().Get("Blob").New([]any{array}, map[string]any{"type": mediaType})
}

// Await blocks until a JavaScript promise settles. It must not be called from a JavaScript callback.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// Listen hears an event anywhere in the page, ahead of its target's own listeners. The function must not block.
func Listen(event string, hear func(js.Value)) {
	const capturing = true
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), capturing)
}
