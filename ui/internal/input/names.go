package input

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/platform"
)

// NoKey is an empty binding.
const NoKey ebiten.Key = -1

// Physical reports whether the key is a real one, not Ebitengine's name for either of a pair.
func Physical(key ebiten.Key) bool {
	return key != ebiten.KeyAlt && key != ebiten.KeyControl && key != ebiten.KeyShift && key != ebiten.KeyMeta
}

// ParseKey returns the physical key with that name, as [ebiten.Key.String] gives it.
func ParseKey(name string) (ebiten.Key, bool) {
	var key ebiten.Key
	if err := key.UnmarshalText([]byte(name)); err != nil || !Physical(key) {
		return NoKey, false
	}
	return key, true
}

// IsKeyName reports whether [ParseKey] knows a name.
func IsKeyName(name string) bool {
	_, ok := ParseKey(name)
	return ok
}

// Labels are what is printed on the keys of the player's keyboard.
type Labels struct {
	known [ebiten.KeyMax + 1]string
	typed [ebiten.KeyMax + 1]rune
}

// Forget makes the labels be looked up again, as the layout may have changed.
func (l *Labels) Forget() { l.known = [ebiten.KeyMax + 1]string{} }

// Learn notes what keys have typed, which is all that most browsers tell of the layout.
func (l *Labels) Learn(events []Event) {
	for _, e := range events {
		// Labels that changed script one by one would be worse than none.
		if e.printed != 0 && e.printed != l.typed[e.Key] && isCharacterKey(e.Key) && !isForeign(e.printed) {
			l.typed[e.Key], l.known[e.Key] = e.printed, ""
		}
	}
}

// Of returns a key's label.
func (l *Labels) Of(key ebiten.Key) string {
	if l.known[key] == "" {
		l.known[key] = label(key, cmp.Or(printedOn(key), l.typed[key]), platform.Mac())
	}
	return l.known[key]
}

// Command returns the label of the key that makes a shortcut of a letter: "Ctrl", or on a Mac "Cmd".
func (l *Labels) Command() string {
	if meta := l.Of(ebiten.KeyMetaLeft); meta == macLabels[ebiten.KeyMetaLeft] {
		return meta
	}
	return l.Of(ebiten.KeyControlLeft)
}

// A Mac keeps F11 for itself, so there Cmd with this letter counts as F11.
const macFullscreenLetter = 'f'

var macLabels = map[ebiten.Key]string{
	ebiten.KeyMetaLeft: "Cmd", ebiten.KeyMetaRight: "R Cmd", ebiten.KeyAltLeft: "Option", ebiten.KeyAltRight: "R Option",
	ebiten.KeyF11: "Cmd+F",
}

var fixedLabels = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeyDelete: "Del", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeyShiftLeft: "Shift", ebiten.KeyShiftRight: "R Shift", ebiten.KeyControlLeft: "Ctrl", ebiten.KeyControlRight: "R Ctrl",
	ebiten.KeyAltLeft: "Alt", ebiten.KeyAltRight: "R Alt", ebiten.KeyMetaLeft: "Meta", ebiten.KeyMetaRight: "R Meta",
}

// usLabels serve where the system does not tell the layout.
var usLabels = map[ebiten.Key]string{
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`, ebiten.KeyBackquote: "`",
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyIntlBackslash: "<",
}

func label(key ebiten.Key, printed rune, mac bool) string {
	if own, ok := macLabels[key]; ok && mac {
		return own
	}
	if pad, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "Num " + pad
	}
	if fixed, ok := fixedLabels[key]; ok {
		return fixed
	}
	if printed != 0 {
		return strings.ToUpper(string(printed))
	}
	if us, ok := usLabels[key]; ok {
		return us
	}
	return strings.TrimPrefix(key.String(), "Digit")
}

var padLabels = map[PadButton]string{
	A: "A", B: "B", X: "X", Y: "Y", LB: "LB", RB: "RB", LT: "LT", RT: "RT", Select: "Select", Start: "Start",
	LeftStick: "L3", RightStick: "R3", PadUp: "↑", PadDown: "↓", PadLeft: "←", PadRight: "→",
	ebiten.StandardGamepadButtonCenterCenter: "Home",
}

// furtherLabels are the buttons' own numbers, counted from 1.
var furtherLabels = strings.Fields("#13 #14 #15 #16 #17 #18 #19 #20 #21 #22 #23 #24 #25 #26 #27 #28 #29 #30 #31 #32")

// PadLabel returns a gamepad button's label.
func PadLabel(b PadButton) string {
	if b >= firstFurtherButton && b < PadButtons {
		return furtherLabels[b-firstFurtherButton]
	}
	return padLabels[b]
}
