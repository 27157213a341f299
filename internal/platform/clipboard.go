//go:build !js

package platform

import "github.com/atotto/clipboard"

// ReadClipboard returns the clipboard's text. It may block, so call it in a goroutine.
func ReadClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", ErrNoClipboard
	}
	return clipboard.ReadAll()
}

// WriteClipboard puts text on the clipboard. It may block, so call it in a goroutine.
func WriteClipboard(text string) error {
	if clipboard.Unsupported {
		return ErrNoClipboard
	}
	return clipboard.WriteAll(text)
}
