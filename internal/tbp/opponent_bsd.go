//go:build unix && !linux

package tbp

import "syscall"

// familyAttributes cannot tie the program's life to ours here. If this process
// dies, the program sees the end of its input.
func familyAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
