package platform

import (
	"fmt"
	"runtime"
	"strings"
	"structs"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// openFileName is OPENFILENAMEW.
type openFileName struct {
	_             structs.HostLayout
	size          uint32
	owner         windows.HWND
	_             uintptr
	filter, _     *uint16
	_, _          uint32
	file          *uint16
	fileLength    uint32
	_             *uint16
	_             uint32
	_, title      *uint16
	flags         uint32
	_, _          uint16
	_, _, _, _, _ uintptr
	_, _          uint32
}

// ChooseFile shows the system's dialog, for files with extensions such as ".lfr"
// or, if there are none, for any. It waits for a path, which is "" if the player cancels.
func ChooseFile(title string, extensions []string) (path string, err error) {
	dialogs := windows.NewLazySystemDLL("comdlg32.dll")
	open := dialogs.NewProc("GetOpenFileNameW")
	if open.Find() != nil {
		return "", ErrNoFileDialog
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) == nil {
		defer windows.CoUninitialize()
	}

	filter := "*.*\x00*.*\x00" // pairs of a name and patterns
	if len(extensions) > 0 {
		filter = strings.Repeat("*"+strings.Join(extensions, ";*")+"\x00", 2) + filter
	}
	wide := func(s string) *uint16 { return &utf16.Encode([]rune(s + "\x00"))[0] }
	const hideReadOnly, keepFolder, mustExist = 0x4, 0x8, 0x1000
	chosen := make([]uint16, windows.MAX_LONG_PATH)
	request := openFileName{
		size: uint32(unsafe.Sizeof(openFileName{})), owner: ownForegroundWindow(), filter: wide(filter), title: wide(title),
		file: &chosen[0], fileLength: uint32(len(chosen)), flags: hideReadOnly | keepFolder | mustExist,
	}
	if ok, _, _ := open.Call(uintptr(unsafe.Pointer(&request))); uint32(ok) != 0 {
		return windows.UTF16ToString(chosen), nil
	}
	if code, _, _ := dialogs.NewProc("CommDlgExtendedError").Call(); uint32(code) != 0 {
		return "", fmt.Errorf("the file dialog failed with code %#x", uint32(code))
	}
	return "", nil
}

// ownForegroundWindow is the owner that keeps a dialog above the game, or 0.
func ownForegroundWindow() windows.HWND {
	var process uint32
	window := windows.GetForegroundWindow()
	if _, err := windows.GetWindowThreadProcessId(window, &process); err != nil || process != windows.GetCurrentProcessId() {
		return 0
	}
	return window
}
