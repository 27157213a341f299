// Package platform hides what differs between Windows, macOS, Linux and the
// browser: the console, message boxes, restarting, the language, the
// clipboard, choosing a file or saving one for the player, and installed fonts.
package platform

import (
	"errors"
	"runtime"
	"strings"
)

// Browser reports whether the game runs in a web page.
const Browser = runtime.GOOS == "js"

// ErrNoClipboard means that there is no way to reach the clipboard: on Linux,
// none of xclip, xsel and wl-clipboard is installed; in the browser, the page may
// not read it unasked, as in a frame or over plain HTTP, and only Ctrl+V pastes.
var ErrNoClipboard = errors.New("no clipboard is available")

// ErrNoFileDialog means that there is no way to ask for a file: on Linux, neither zenity
// nor kdialog is installed; in the browser, the request did not follow a click, tap or key press.
var ErrNoFileDialog = errors.New("no dialog for choosing a file is available")

// Language returns "zh" or "en", whichever comes first among the user's
// preferred languages, and "en" if neither does.
func Language() string {
	for _, tag := range preferredLanguages() {
		if code, _, _ := strings.Cut(strings.ToLower(tag), "-"); code == "zh" || code == "en" {
			return code
		}
	}
	return "en"
}
