package widget

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/ui/internal/input"
)

// Shortcut is a key, and the gamepad button that does the same. A letter key
// stands for that letter, wherever the player's layout has it.
type Shortcut struct {
	Key     ebiten.Key
	Pad     input.PadButton
	Command bool // with Ctrl, or a Mac's command key
}

// Key returns a shortcut without Ctrl.
func Key(key ebiten.Key, pad input.PadButton) Shortcut { return Shortcut{Key: key, Pad: pad} }

// WithCtrl returns a shortcut that only a keyboard has.
func WithCtrl(key ebiten.Key) Shortcut { return Shortcut{Key: key, Pad: input.NoButton, Command: true} }

func isLetter(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

func (s Shortcut) hasKey(e input.Event) bool {
	if isLetter(s.Key) {
		return e.Letter == 'a'+rune(s.Key-ebiten.KeyA)
	}
	return e.Key == s.Key
}

// Reserved is the keys and gamepad buttons that a game being played keeps for itself.
type Reserved struct {
	Keys [ebiten.KeyMax + 1]bool
	Pad  [input.PadButtons]bool
}

// Chorded reports whether Ctrl is down, other than to play with.
func (r *Reserved) Chorded(held *input.Held) bool {
	for key, down := range held.Keys {
		if down && input.IsCommand(ebiten.Key(key)) && (r == nil || !r.Keys[key]) {
			return true
		}
	}
	return false
}

// shadows reports whether a shortcut's key plays the game instead.
func (r *Reserved) shadows(s Shortcut, labels *input.Labels) bool {
	if r == nil {
		return false
	}
	if s.Command {
		return r.Keys[ebiten.KeyControlLeft] && r.Keys[ebiten.KeyControlRight]
	}
	for key, reserved := range r.Keys {
		if reserved && (isLetter(s.Key) && labels.Of(ebiten.Key(key)) == s.Key.String() || !isLetter(s.Key) && ebiten.Key(key) == s.Key) {
			return true
		}
	}
	return false
}
