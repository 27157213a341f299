package platform

import "syscall/js"

// pasted is the property of the document that holds the text of a paste event until it is read.
const pasted = "linefallPasted"

// HearPastes lets [ReadClipboard] return what Ctrl+V has just brought, which needs no
// permission and works in a frame and over plain HTTP. That key press must not be cancelled.
func HearPastes() {
	document := js.Global().Get("document")
	Listen("beforepaste", func(e js.Value) { e.Call("preventDefault") }) // or Safari pastes only into text fields
	Listen("paste", func(e js.Value) { document.Set(pasted, e.Get("clipboardData").Call("getData", "text/plain")) })
	for _, mayChangeIt := range []string{"blur", "copy"} {
		Listen(mayChangeIt, func(js.Value) { document.Delete(pasted) })
	}
}

// ReadClipboard returns the clipboard's text. It blocks while the browser asks
// for permission, so call it in a goroutine.
func ReadClipboard() (string, error) {
	document := js.Global().Get("document")
	if text := document.Get(pasted); !text.IsUndefined() {
		document.Delete(pasted)
		return text.String(), nil
	}
	text, err := askClipboard("readText", js.Undefined())
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// WriteClipboard puts text on the clipboard. It blocks, so call it in a goroutine.
func WriteClipboard(text string) error {
	js.Global().Get("document").Delete(pasted)
	if copyByEvent(text) {
		return nil
	}
	_, err := askClipboard("writeText", js.ValueOf(text))
	return err
}

// copyByEvent works on any page, for a few seconds after a click or key press.
func copyByEvent(text string) (copied bool) {
	fill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		copied = true
		return nil
	})
	defer fill.Release()
	document := js.Global().Get("document")
	document.Call("addEventListener", "copy", fill)
	defer document.Call("removeEventListener", "copy", fill)
	return document.Call("execCommand", "copy").Bool() && copied
}

func askClipboard(method string, argument js.Value) (js.Value, error) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get(method).Truthy() {
		return js.Undefined(), ErrNoClipboard
	}
	result, err := Await(clipboard.Call(method, argument))
	if err != nil {
		return js.Undefined(), ErrNoClipboard
	}
	return result, nil
}
