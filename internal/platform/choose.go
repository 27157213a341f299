//go:build !windows && !darwin && !js

package platform

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// ChooseFile shows the system's dialog, for files with extensions such as ".lfr"
// or, if there are none, for any. It waits for a path, which is "" if the player cancels.
func ChooseFile(title string, extensions []string) (path string, err error) {
	patterns := "*"
	if len(extensions) > 0 {
		patterns = "*" + strings.Join(extensions, " *")
	}
	eitherCase := patterns + " " + strings.ToUpper(patterns) // cameras write .JPG
	commands := [][]string{
		{"zenity", "--file-selection", "--title=" + title, "--file-filter=" + patterns + " | " + eitherCase, "--file-filter=*"},
		{"kdialog", "--title=" + title, "--getopenfilename", ".", eitherCase + "|" + patterns + "\n*|*"},
	}
	if strings.Contains(os.Getenv("XDG_CURRENT_DESKTOP"), "KDE") {
		slices.Reverse(commands)
	}
	for _, command := range commands {
		out, err := exec.Command(command[0], command[1:]...).Output()
		const cancelled = 1
		switch exit, ended := errors.AsType[*exec.ExitError](err); {
		case err == nil:
			return strings.TrimSuffix(string(out), "\n"), nil
		case ended && exit.ExitCode() == cancelled:
			return "", nil
		case !errors.Is(err, exec.ErrNotFound):
			return "", fmt.Errorf("%s: %w", command[0], err)
		}
	}
	return "", ErrNoFileDialog
}
