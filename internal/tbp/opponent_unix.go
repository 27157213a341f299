//go:build unix

package tbp

import (
	"os/exec"
	"syscall"
)

// startFamily starts a program in a process group of its own, and returns what kills that group.
func startFamily(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = familyAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Either fails only if there is nothing left to kill.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
