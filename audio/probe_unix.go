//go:build !js && !windows

package audio

import "os/exec"

// Only Windows opens consoles, and only there does the driver hide a missing device.

func hideConsole(*exec.Cmd) {}

func knownAbsent() bool { return false }
