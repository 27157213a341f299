//go:build !windows && !darwin && !js

package platform

import (
	"html"
	"os"
	"os/exec"
	"strings"
)

// Alert shows a message outside the game's window, if the system has a way to.
// On Windows and macOS it waits until the message is dismissed. Here the
// message outlives the game, so that a script still gets its exit status at once.
func Alert(title, text string) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return
	}
	// Each form keeps the words from being read as an option or as markup.
	for _, command := range [][]string{
		{"zenity", "--error", "--no-markup", "--width=420", "--title=" + title, "--text=" + text},
		{"kdialog", "--title=" + title, "--error=<qt>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</qt>"},
		{"xmessage", "-center", " " + title + "\n\n" + text},
	} {
		if dialog := exec.Command(command[0], command[1:]...); dialog.Start() == nil {
			go dialog.Wait()
			return
		}
	}
}
