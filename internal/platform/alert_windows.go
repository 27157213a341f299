package platform

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Alert shows a message outside the game's window, and waits until it is dismissed.
func Alert(title, text string) {
	wide := func(s string) *uint16 { return windows.StringToUTF16Ptr(strings.ReplaceAll(s, "\x00", "")) }
	windows.MessageBox(0, wide(text), wide(title), windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
