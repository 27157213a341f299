package platform

import "os/exec"

// Alert shows a message outside the game's window, and waits until it is dismissed.
func Alert(title, text string) {
	// The words are the script's arguments, never part of it.
	exec.Command("/usr/bin/osascript",
		"-e", "on run argv",
		"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical",
		"-e", "end run",
		"--", title, text).Run()
}
