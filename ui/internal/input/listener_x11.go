//go:build unix && !darwin

package input

import (
	"strings"
	"time"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"
)

// listener has the X server send the keys of the game's window to a second connection too.
// It is read in each frame, after Ebitengine has read its own, and so is never behind.
type listener struct {
	x         xlib
	display   uintptr
	socket    [1]unix.PollFd
	listening bool
	drained   bool // the library holds no events that it read while waiting for an answer
	focused   bool
	uncovered bool
	down      keyBits
	positions [256]ebiten.Key // by key code
	event     xEvent
}

// start reports false if it is worth another try.
func (l *listener) start() (settled bool) {
	if l.display == 0 && !l.connect() {
		return true
	}
	// Ebitengine does not tell its window, only whether that is the one with the focus.
	window := l.focusedWindow()
	if !ebiten.IsFocused() || l.focusedWindow() != window {
		return false
	}
	l.x.selectInput(l.display, window, xKeyPressMask|xKeyReleaseMask|xKeymapStateMask|xFocusChangeMask|xExposureMask)
	l.x.queryKeymap(l.display, &l.down)
	l.listening, l.focused = true, l.focusedWindow() == window
	l.readPositions()
	return true
}

func (l *listener) connect() bool {
	if l.x.load() != nil {
		return false
	}
	if l.display = l.x.openDisplay(nil); l.display == 0 {
		return false
	}
	// Auto-repeat then comes as presses with no release between them.
	var supported int32
	if l.x.setDetectableAutoRepeat(l.display, 1, &supported); supported == 0 {
		l.x.closeDisplay(l.display)
		return false
	}
	l.socket[0] = unix.PollFd{Fd: l.x.connectionNumber(l.display), Events: unix.POLLIN}
	return true
}

func (l *listener) focusedWindow() (window uint) {
	l.x.getInputFocus(l.display, &window, new(int32))
	return window
}

func (l *listener) readPositions() {
	for code := range l.positions {
		l.positions[code] = NoKey
	}
	description := l.x.getMap(l.display, 0, xkbUseCoreKbd)
	if description == nil {
		return
	}
	defer l.x.freeKeyboard(description, 0, 1)
	if l.x.getNames(l.display, xkbKeyNamesMask, description) != 0 || description.names.keys == nil {
		return
	}
	for code, name := range unsafe.Slice(description.names.keys, int(description.maxCode)+1) {
		l.positions[code] = xkbPosition(strings.TrimRight(string(name[:]), "\x00"))
	}
}

func (l *listener) appendStrokes(strokes []stroke) []stroke {
	if !l.listening {
		return strokes
	}
	// A call into the library allocates, and this does not.
	if ready, _ := unix.Poll(l.socket[:], 0); ready == 0 && l.drained {
		return strokes
	}
	l.drained = true
	for l.x.pending(l.display) > 0 {
		l.x.nextEvent(l.display, &l.event)
		strokes = l.hear(strokes)
	}
	return strokes
}

func (l *listener) hear(strokes []stroke) []stroke {
	event := unsafe.Pointer(&l.event)
	switch kind := (*xAnyEvent)(event).kind; kind {
	case xKeyPress, xKeyRelease:
		e := (*xKeyEvent)(event)
		code, down := uint8(e.code), kind == xKeyPress
		// Without the focus, a window may still get the keys while the pointer is over it.
		if repeated := !l.down.set(code, down) && down; repeated || !l.focused {
			break
		}
		if position, key := l.identify(code); key != NoKey {
			at := time.Duration(e.millis) * time.Millisecond
			return append(strokes, stroke{at: at, position: position, key: key, down: down})
		}
	case xFocusIn:
		l.focused = (*xFocusEvent)(event).detail != xNotifyPointer
	case xFocusOut:
		// This comes too when a shortcut of the desktop grabs the keyboard, and with it the release of Ctrl.
		l.focused = false
		return append(strokes, stroke{at: untimed, position: allKeys})
	case xExpose:
		l.uncovered = true
	case xKeymapNotify:
		l.down = (*xKeymapEvent)(event).keys
	case xMappingNotify:
		l.x.refreshKeyboardMapping(&l.event)
		l.readPositions()
	}
	return strokes
}

func (l *listener) takeUncovered() (uncovered bool) {
	uncovered, l.uncovered = l.uncovered, false
	return uncovered
}

// identify goes by the symbol for a key that types nothing, since that is how X remaps them.
func (l *listener) identify(code uint8) (position, key ebiten.Key) {
	position, key = l.positions[code], keyOfSymbol(l.x.keycodeToKeysym(l.display, uint32(code), 0, 0))
	switch {
	case key == NoKey:
		return position, position
	case position == NoKey:
		return key, key
	}
	return position, key
}
