package platform

import (
	"os"
	"os/exec"
)

// Restart starts the program afresh and ends this process. The args leave out
// the program's name, and extraEnv holds KEY=value pairs that win over the
// current environment. It returns only if it fails, and runs no deferred call.
func Restart(args, extraEnv []string) error {
	path, err := os.Executable()
	if err != nil {
		return err
	}
	again := exec.Command(path, args...)
	again.Env = append(os.Environ(), extraEnv...)
	if err := again.Start(); err != nil {
		return err
	}
	os.Exit(0)
	return nil
}
