package platform

import (
	"fmt"
	"os/exec"
	"strings"
)

// ChooseFile shows the system's dialog, and waits for a path, which is "" if the player cancels.
// It offers any file, since the dialog filters by registered types and has no way back to all of them.
func ChooseFile(title string, extensions []string) (path string, err error) {
	// The title is the script's argument, never part of it. -128 is Cancel.
	out, err := exec.Command("/usr/bin/osascript",
		"-e", "on run argv",
		"-e", "activate",
		"-e", "try",
		"-e", "return POSIX path of (choose file with prompt (item 1 of argv))",
		"-e", "on error number -128",
		"-e", `return ""`,
		"-e", "end try",
		"-e", "end run",
		"--", title).Output()
	if err != nil {
		return "", fmt.Errorf("osascript: %w", err)
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}
