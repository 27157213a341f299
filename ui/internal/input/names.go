package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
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
type Labels struct{ known [ebiten.KeyMax + 1]string }

// Forget makes the labels be looked up again, as the layout may have changed.
func (l *Labels) Forget() { l.known = [ebiten.KeyMax + 1]string{} }

// Of returns a key's label.
func (l *Labels) Of(key ebiten.Key) string {
	if l.known[key] == "" {
		l.known[key] = label(key)
	}
	return l.known[key]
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
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "=",
}

func label(key ebiten.Key) string {
	if pad, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "Num " + pad
	}
	if fixed, ok := fixedLabels[key]; ok {
		return fixed
	}
	if printed := strings.TrimSpace(ebiten.KeyName(key)); printed != "" {
		return strings.ToUpper(printed)
	}
	if us, ok := usLabels[key]; ok {
		return us
	}
	return strings.TrimPrefix(key.String(), "Digit")
}

var padLabels = map[PadButton]string{
	A: "A", B: "B", X: "X", Y: "Y", LB: "LB", RB: "RB", LT: "LT", RT: "RT", Select: "Select", Start: "Start",
	LeftStick: "L3", RightStick: "R3", PadUp: "↑", PadDown: "↓", PadLeft: "←", PadRight: "→",
}

// PadLabel returns a gamepad button's label.
func PadLabel(b PadButton) string { return padLabels[b] }

// Command returns the label of the key that makes chords.
func (l *Labels) Command() string { return "Ctrl" }
