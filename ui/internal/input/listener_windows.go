package input

import (
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/windows"
)

// listener subclasses the game's window, and so sees each key message just before Ebitengine.
// A message's time moves in the system's ticks, of up to 16 ms.
type listener struct {
	inbox
	keys map[int]ebiten.Key // by scan code

	passOn, messageTime, mapVirtualKey *windows.LazyProc
}

// scanCodes has 0x100 added for an extended key.
var scanCodes = map[int]string{
	0x01: "Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace Tab",
	0x10: "Q W E R T Y U I O P BracketLeft BracketRight Enter ControlLeft",
	0x1e: "A S D F G H J K L Semicolon Quote Backquote ShiftLeft Backslash",
	0x2c: "Z X C V B N M Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock",
	0x3b: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Pause ScrollLock",
	0x47: "Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal",
	0x54: "PrintScreen - IntlBackslash F11 F12 NumpadEqual",
	0x64: "F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 - - - - - - - F24",

	0x11c: "NumpadEnter ControlRight",
	0x135: "NumpadDivide ShiftRight PrintScreen AltRight",
	0x145: "NumLock Pause Home ArrowUp PageUp - ArrowLeft - ArrowRight - End ArrowDown PageDown Insert Delete",
	0x15b: "MetaLeft MetaRight ContextMenu",
}

// start reports false if it is worth another try.
func (l *listener) start() (settled bool) {
	user, controls := windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("comctl32.dll")
	subclass := controls.NewProc("SetWindowSubclass")
	l.passOn, l.messageTime, l.mapVirtualKey = controls.NewProc("DefSubclassProc"), user.NewProc("GetMessageTime"), user.NewProc("MapVirtualKeyW")
	if subclass.Find() != nil || l.passOn.Find() != nil {
		return true
	}
	ebiten.RunOnMainThread(func() {
		// Only a window of the asking thread is ever the answer.
		window, _, _ := user.NewProc("GetActiveWindow").Call()
		if settled = window != 0; settled {
			l.keys = keyCodes(scanCodes)
			subclass.Call(window, windows.NewCallback(l.hearMessage), 0, 0)
		}
	})
	return settled
}

func (l *listener) hearMessage(window, message, wParam, lParam, _, _ uintptr) uintptr {
	const keyDown, keyUp, systemKeyDown, systemKeyUp = 0x100, 0x101, 0x104, 0x105
	const wasDown = 1 << 30
	switch message {
	case keyDown, systemKeyDown:
		if lParam&wasDown == 0 {
			l.hearKey(wParam, lParam, true)
		}
	case keyUp, systemKeyUp:
		l.hearKey(wParam, lParam, false)
	}
	result, _, _ := syscall.SyscallN(l.passOn.Addr(), window, message, wParam, lParam)
	return result
}

func (l *listener) hearKey(virtualKey, details uintptr, down bool) {
	code := details >> 16 & 0x1ff
	if code == 0 { // as from an on-screen keyboard
		code, _, _ = syscall.SyscallN(l.mapVirtualKey.Addr(), virtualKey, 0)
	}
	key, ok := l.keys[int(code)]
	if !ok {
		return
	}
	millis, _, _ := syscall.SyscallN(l.messageTime.Addr())
	s := stroke{at: time.Duration(uint32(millis)) * time.Millisecond, position: key, key: key, down: down}

	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch last := len(l.waiting) - 1; {
	case key == ebiten.KeyAltRight && last >= 0 && l.waiting[last].key == ebiten.KeyControlLeft && l.waiting[last].at == s.at:
		l.waiting = l.waiting[:last] // AltGr brings a left Ctrl that nobody pressed
	case key == ebiten.KeyPrintScreen && !down:
		l.waiting = append(l.waiting, stroke{at: s.at, position: key, key: key, down: true}) // which is never sent
	}
	l.waiting = append(l.waiting, s)
}
