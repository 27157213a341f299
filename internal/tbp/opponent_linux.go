package tbp

import "syscall"

// familyAttributes also has the kernel kill the program if this process dies.
func familyAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
