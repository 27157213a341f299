// Package platform hides what differs between Windows, macOS, Linux and the
// browser: the console, message boxes, restarting, the language, the
// clipboard, saving a file for the player, and installed fonts.
package platform

import (
	"errors"
	"runtime"
	"strings"
)

// Browser reports whether the game runs in a web page.
const Browser = runtime.GOOS == "js"

// ErrNoClipboard means that there is no way to reach the clipboard: on Linux,
// none of xclip, xsel and wl-clipboard is installed; in the browser, the page
// was not served over HTTPS.
var ErrNoClipboard = errors.New("no clipboard is available")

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
