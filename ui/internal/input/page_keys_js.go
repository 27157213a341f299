package input

import (
	"slices"
	"strings"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/platform"
)

// pageKeys reads the page's keyboard events.
type pageKeys struct {
	*keyboard
	foreignLayout bool // by the last letter typed
}

func (p *pageKeys) hearPress(e js.Value, at time.Duration) {
	p.checkCommandKeys(e, at)
	s := p.strokeOf(e, at)
	command := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()
	forBrowser := isBrowserKey(s.key) || command && isBrowserChord(s, e.Get("key").String())
	if forBrowser || command && s.letter == 'v' {
		e.Call("stopPropagation") // or Ebitengine would cancel it, and with it the paste event
	}
	if !forBrowser && s.key != NoKey && !e.Get("repeat").Truthy() {
		p.take(s)
	}
}

// typed returns the character that a press types, or 0. Ebitengine would also type the A of Ctrl+A,
// and put a frame's characters after its Backspace.
func (p *pageKeys) typed(e js.Value) rune {
	name := e.Get("key").String()
	r, size := utf8.DecodeRuneInString(name)
	control, alt := e.Get("ctrlKey").Truthy(), e.Get("altKey").Truthy()
	// Windows makes AltGr of Ctrl and Alt together, and a Mac's Option types too.
	chord := e.Get("metaKey").Truthy() || control && (!alt || p.mac) || alt && !control && !p.mac
	if chord || size == 0 || size < len(name) {
		return 0
	}
	return r
}

func isBrowserKey(key ebiten.Key) bool {
	return key == ebiten.KeyF5 || key == ebiten.KeyF12 || key == ebiten.KeyF11 && !platform.CanFullscreen()
}

// isBrowserChord reports whether a key with Ctrl reloads, goes to the address bar or another tab, or zooms.
func isBrowserChord(s stroke, typed string) bool {
	return s.letter == 'r' || s.letter == 'l' || strings.ContainsRune("+=-0", onlyCharacter(typed)) || s.key >= ebiten.KeyDigit0 && s.key <= ebiten.KeyDigit9
}

func (p *pageKeys) hearRelease(e js.Value, at time.Duration) {
	if position, _ := identify(e); position != NoKey {
		if p.mac && slices.Contains(metaKeys, position) {
			// A Mac sends no release for other keys while Cmd is down.
			p.releaseIf(at, func(key ebiten.Key) bool { return !isModifier(key) })
		}
		p.release(at, position)
	}
	p.checkCommandKeys(e, at)
}

// checkCommandKeys lets go of a Ctrl or Cmd whose release went to a prompt or a menu.
func (p *pageKeys) checkCommandKeys(e js.Value, at time.Duration) {
	control, meta := e.Get("ctrlKey").Truthy(), e.Get("metaKey").Truthy()
	p.releaseIf(at, func(key ebiten.Key) bool {
		return !control && slices.Contains(controlKeys, key) || !meta && slices.Contains(metaKeys, key)
	})
}

func isModifier(key ebiten.Key) bool {
	return IsCommand(key) || key == ebiten.KeyShiftLeft || key == ebiten.KeyShiftRight || key == ebiten.KeyAltLeft || key == ebiten.KeyAltRight
}

func (p *pageKeys) strokeOf(e js.Value, at time.Duration) stroke {
	s := stroke{at: at, down: true}
	s.position, s.key = identify(e)
	name := e.Get("key").String()
	if name == "Dead" {
		return s
	}
	s.printed = onlyCharacter(name)
	if isLetterKey(s.key) && !e.Get("altKey").Truthy() && (isForeign(s.printed) || s.printed >= 'a' && s.printed <= 'z') {
		p.foreignLayout = isForeign(s.printed)
	}
	s.letter = letterOf(s.key, s.printed, p.foreignLayout)
	// What a key types with Shift or Alt is no label for it, unless that is only a capital.
	shifted := e.Get("shiftKey").Truthy() && s.letter == 0
	if shifted || e.Get("altKey").Truthy() || e.Call("getModifierState", "AltGraph").Truthy() {
		s.printed = 0
	}
	return s
}

// identify goes by an event's key where that types nothing, since that is how systems remap them, and otherwise by its code.
func identify(e js.Value) (position, key ebiten.Key) {
	code, name := e.Get("code").String(), e.Get("key").String()
	position, _ = ParseKey(strings.TrimPrefix(code, "Key"))
	switch {
	case strings.HasPrefix(code, name), strings.HasPrefix(code, "Numpad"), onlyCharacter(name) != 0:
		return position, position
	case name == "Meta" && e.Get("shiftKey").Truthy():
		return position, position // Linux makes that of Shift and Alt
	}
	const onTheRight = 2
	side := "Left"
	if e.Get("location").Equal(js.ValueOf(onTheRight)) {
		side = "Right"
	}
	key, known := ParseKey(name)
	if !known && slices.Contains([]string{"Shift", "Control", "Alt", "Meta"}, name) {
		key, known = ParseKey(name + side)
	}
	switch {
	case !known:
		return position, position
	case position == NoKey:
		return key, key
	}
	return position, key
}
