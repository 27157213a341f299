package platform

import "syscall/js"

// Prompt asks for a line of text in the browser's own box, and stops the page until it is answered or cancelled.
func Prompt(title, text string) (answer string, ok bool) {
	if value := js.Global().Call("prompt", title, text); value.Type() == js.TypeString {
		return value.String(), true
	}
	return "", false
}
