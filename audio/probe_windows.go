package audio

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

func hideConsole(child *exec.Cmd) {
	child.SysProcAttr = &syscall.SysProcAttr{HideWindow: true, CreationFlags: windows.CREATE_NO_WINDOW}
}

// knownAbsent counts the devices, because with none the driver pretends to play.
func knownAbsent() bool {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if count.Find() != nil {
		return false
	}
	devices, _, _ := count.Call()
	return uint32(devices) == 0
}
