//go:build unix

package platform

import (
	"os"
	"os/exec"
	"syscall"
)

// Restart runs the program afresh, as the same process. The args leave out the
// program's name, and extraEnv holds KEY=value pairs that win over the current
// environment. It returns only if it fails, and runs no deferred call.
func Restart(args, extraEnv []string) error {
	path, err := os.Executable()
	if err != nil {
		return err
	}
	again := exec.Cmd{Env: append(os.Environ(), extraEnv...)} // Environ drops the overridden pairs
	return os.NewSyscallError("exec", syscall.Exec(path, append([]string{os.Args[0]}, args...), again.Environ()))
}
