package platform

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole lets a program that has no console of its own print to the
// terminal that started it. Streams redirected to a file or pipe stay as they
// are. It replaces os.Stdin, os.Stdout and os.Stderr, so call it first.
//
// Ebitengine's start-up only frees a console that the process itself opened,
// so it does not undo this.
func AttachConsole() {
	const parentProcess = 0xffffffff
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	streams := []struct {
		file      **os.File
		id        uint32
		device    string
		connected bool
	}{
		{file: &os.Stdin, id: windows.STD_INPUT_HANDLE, device: "CONIN$"},
		{file: &os.Stdout, id: windows.STD_OUTPUT_HANDLE, device: "CONOUT$"},
		{file: &os.Stderr, id: windows.STD_ERROR_HANDLE, device: "CONOUT$"},
	}
	for i, s := range streams {
		handle, _ := windows.GetStdHandle(s.id)
		kind, _ := windows.GetFileType(handle)
		streams[i].connected = kind != windows.FILE_TYPE_UNKNOWN
	}
	if attached, _, _ := attach.Call(parentProcess); attached == 0 {
		return // started by a double click, or there is a console already
	}
	for _, s := range streams {
		if s.connected {
			continue
		}
		if console, err := os.OpenFile(s.device, os.O_RDWR, 0); err == nil {
			*s.file = console
		}
	}
}
