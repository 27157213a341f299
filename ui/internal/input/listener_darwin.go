package input

import (
	"time"

	"github.com/ebitengine/purego/objc"
	"github.com/hajimehoshi/ebiten/v2"
)

// listener is a local event monitor: it sees the keys that are sent to this program, and passes them on unchanged.
type listener struct {
	inbox
	keys map[int]ebiten.Key // by virtual key code
}

var virtualKeyCodes = map[int]string{
	0x00: "A S D F H G Z X C V IntlBackslash B Q W E R",
	0x10: "Y T 1 2 3 4 6 5 Equal 9 7 Minus 8 0 BracketRight O",
	0x20: "U BracketLeft I P Enter L J Quote K Semicolon Backslash Comma Slash N M Period",
	0x30: "Tab Space Backquote Backspace - Escape MetaRight MetaLeft ShiftLeft CapsLock AltLeft ControlLeft ShiftRight AltRight ControlRight",
	0x40: "F17 NumpadDecimal - NumpadMultiply - NumpadAdd - NumLock - - - NumpadDivide NumpadEnter - NumpadSubtract F18",
	0x50: "F19 NumpadEqual Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 F20 Numpad8 Numpad9",
	0x60: "F5 F6 F7 F3 F8 F9 - F11 - PrintScreen F16 F14 - F10 ContextMenu F12",
	0x70: "- F15 Insert Home PageUp Delete F4 End F2 PageDown F1 ArrowLeft ArrowRight ArrowDown ArrowUp",
}

// modifierFlags has each modifier's bits in an event's flags: that of the pair, its own, and its twin's.
var modifierFlags = map[ebiten.Key]struct{ pair, own, twin uint }{
	ebiten.KeyCapsLock:  {pair: 1 << 16},
	ebiten.KeyShiftLeft: {1 << 17, 0x2, 0x4}, ebiten.KeyShiftRight: {1 << 17, 0x4, 0x2},
	ebiten.KeyControlLeft: {1 << 18, 0x1, 0x2000}, ebiten.KeyControlRight: {1 << 18, 0x2000, 0x1},
	ebiten.KeyAltLeft: {1 << 19, 0x20, 0x40}, ebiten.KeyAltRight: {1 << 19, 0x40, 0x20},
	ebiten.KeyMetaLeft: {1 << 20, 0x8, 0x10}, ebiten.KeyMetaRight: {1 << 20, 0x10, 0x8},
}

// Values of NSEventType.
const nsKeyDown, nsKeyUp, nsFlagsChanged = 10, 11, 12

func (l *listener) start() (settled bool) {
	l.keys = keyCodes(virtualKeyCodes)
	ebiten.RunOnMainThread(func() {
		handler := objc.NewBlock(func(_ objc.Block, event objc.ID) objc.ID {
			l.hear(event)
			return event
		})
		monitor := objc.ID(objc.GetClass("NSEvent")).Send(objc.RegisterName("addLocalMonitorForEventsMatchingMask:handler:"),
			uint(1<<nsKeyDown|1<<nsKeyUp|1<<nsFlagsChanged), handler)
		ask[objc.ID](monitor, "retain")
	})
	return true
}

func ask[T any](object objc.ID, selector string) T {
	return objc.Send[T](object, objc.RegisterName(selector))
}

func (l *listener) hear(event objc.ID) {
	key, ok := l.keys[int(ask[uint16](event, "keyCode"))]
	if !ok {
		return
	}
	s := stroke{at: time.Duration(ask[float64](event, "timestamp") * float64(time.Second)), position: key, key: key}
	switch ask[uint](event, "type") {
	case nsKeyDown:
		// Asking this of a change of flags would raise an exception.
		if s.down = true; ask[bool](event, "isARepeat") {
			return
		}
	case nsFlagsChanged:
		bits, isModifier := modifierFlags[key]
		if !isModifier {
			return
		}
		flags := ask[uint](event, "modifierFlags")
		s.down = flags&bits.pair != 0 && (flags&bits.own != 0 || flags&bits.twin == 0)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.waiting = append(l.waiting, s)
}
