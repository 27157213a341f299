//go:build unix && !darwin

package input

import (
	"structs"

	"github.com/ebitengine/purego"
)

// xlib is the part of libX11 that the listener calls. Ebitengine has loaded the library already.
type xlib struct {
	openDisplay             func(name *byte) uintptr
	closeDisplay            func(display uintptr) int32
	connectionNumber        func(display uintptr) int32
	getInputFocus           func(display uintptr, window *uint, revertTo *int32) int32
	selectInput             func(display uintptr, window uint, mask int) int32
	queryKeymap             func(display uintptr, keys *keyBits) int32
	pending                 func(display uintptr) int32
	nextEvent               func(display uintptr, event *xEvent) int32
	refreshKeyboardMapping  func(event *xEvent) int32
	setDetectableAutoRepeat func(display uintptr, detectable int32, supported *int32) int32
	keycodeToKeysym         func(display uintptr, code uint32, group, level int32) uint
	getMap                  func(display uintptr, which, device uint32) *xkbDescription
	getNames                func(display uintptr, which uint32, description *xkbDescription) int32
	freeKeyboard            func(description *xkbDescription, which uint32, all int32)
}

func (x *xlib) load() error {
	library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return err
	}
	bind(library, "XOpenDisplay", &x.openDisplay)
	bind(library, "XCloseDisplay", &x.closeDisplay)
	bind(library, "XConnectionNumber", &x.connectionNumber)
	bind(library, "XGetInputFocus", &x.getInputFocus)
	bind(library, "XSelectInput", &x.selectInput)
	bind(library, "XQueryKeymap", &x.queryKeymap)
	bind(library, "XPending", &x.pending)
	bind(library, "XNextEvent", &x.nextEvent)
	bind(library, "XRefreshKeyboardMapping", &x.refreshKeyboardMapping)
	bind(library, "XkbSetDetectableAutoRepeat", &x.setDetectableAutoRepeat)
	bind(library, "XkbKeycodeToKeysym", &x.keycodeToKeysym)
	bind(library, "XkbGetMap", &x.getMap)
	bind(library, "XkbGetNames", &x.getNames)
	bind(library, "XkbFreeKeyboard", &x.freeKeyboard)
	return nil
}

func bind[F any](library uintptr, name string, function *F) {
	purego.RegisterLibFunc(function, library, name)
}

// From X.h and XKB.h.
const (
	xKeyPress, xKeyRelease = 2, 3
	xFocusIn, xFocusOut    = 9, 10
	xKeymapNotify          = 11
	xExpose                = 12
	xMappingNotify         = 34

	xKeyPressMask, xKeyReleaseMask     = 1 << 0, 1 << 1
	xKeymapStateMask, xFocusChangeMask = 1 << 14, 1 << 21
	xExposureMask                      = 1 << 15

	xNotifyPointer  = 5
	xkbUseCoreKbd   = 0x100
	xkbKeyNamesMask = 1 << 9
)

// xEvent is a union of the types below and others. Go's int is as wide as C's long here.
type xEvent [24]int

type xAnyEvent struct {
	_       structs.HostLayout
	kind    int32
	serial  uint
	sent    int32
	display uintptr
	window  uint
}

type xKeyEvent struct {
	_ structs.HostLayout
	xAnyEvent
	_      [2]uint
	millis uint
	_      [5]int32
	code   uint32
}

type xFocusEvent struct {
	_ structs.HostLayout
	xAnyEvent
	mode, detail int32
}

type xKeymapEvent struct {
	_ structs.HostLayout
	xAnyEvent
	keys keyBits
}

// keyBits has a bit for each key code.
type keyBits [32]byte

// set reports whether the bit has changed.
func (b *keyBits) set(code uint8, down bool) bool {
	changed := b[code/8]>>(code%8)&1 == 1 != down
	if changed {
		b[code/8] ^= 1 << (code % 8)
	}
	return changed
}

type xkbDescription struct {
	_                structs.HostLayout
	_                uintptr
	_                [2]uint16
	minCode, maxCode uint8
	_                [4]uintptr
	names            *xkbNames
}

type xkbNames struct {
	_    structs.HostLayout
	_    [57]uint // atoms
	keys *[4]byte // one for each key code
}
