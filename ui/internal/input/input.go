// Package input turns the keyboard, gamepads, mouse and touch screen into one list of timed events.
package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Type says what an [Event] is.
type Type uint8

// The types of event. The comments name the fields that each one fills.
const (
	Nothing   Type = iota
	Key            // Key, Down, Letter
	Pad            // ID, Button, Down
	Press          // X, Y, Touch, ID, Second
	Move           // X, Y, Touch, ID
	Release        // X, Y, Touch, ID
	Cancel         // Touch, ID: the system has taken the finger, which must not act as a release would
	Wheel          // Y, in notches up
	Character      // Rune
)

// PadButton is a button of the standard layout, or a further one numbered beyond those. The left stick acts as the direction pad.
type PadButton = ebiten.StandardGamepadButton

// The buttons, by their names on the commonest pad.
const (
	NoButton   PadButton = -1
	A                    = ebiten.StandardGamepadButtonRightBottom
	B                    = ebiten.StandardGamepadButtonRightRight
	X                    = ebiten.StandardGamepadButtonRightLeft
	Y                    = ebiten.StandardGamepadButtonRightTop
	LB                   = ebiten.StandardGamepadButtonFrontTopLeft
	RB                   = ebiten.StandardGamepadButtonFrontTopRight
	LT                   = ebiten.StandardGamepadButtonFrontBottomLeft
	RT                   = ebiten.StandardGamepadButtonFrontBottomRight
	Select               = ebiten.StandardGamepadButtonCenterLeft
	Start                = ebiten.StandardGamepadButtonCenterRight
	LeftStick            = ebiten.StandardGamepadButtonLeftStick
	RightStick           = ebiten.StandardGamepadButtonRightStick
	PadUp                = ebiten.StandardGamepadButtonLeftTop
	PadDown              = ebiten.StandardGamepadButtonLeftBottom
	PadLeft              = ebiten.StandardGamepadButtonLeftLeft
	PadRight             = ebiten.StandardGamepadButtonLeftRight
)

// A gamepad with no standard layout may have further buttons, up to Ebitengine's 32 in all.
const firstFurtherButton = ebiten.StandardGamepadButtonMax + 1

// PadButtons is the number of buttons that a gamepad can have.
const PadButtons = firstFurtherButton + 32 - buttonsInOrder

// MaxPads is the number of gamepads that can be in use at once.
const MaxPads = 4

// Event is one thing that the player did. Positions are in pixels.
type Event struct {
	At     time.Duration // since the game was opened
	Type   Type
	Down   bool
	Key    ebiten.Key
	Letter rune // a to z: what the layout gives the key, by which shortcuts go; or 0
	Button PadButton
	ID     int // which gamepad, or which finger
	X, Y   float32
	Touch  bool
	Second bool // the right mouse button
	Stick  bool // the direction came from the stick
	Rune   rune

	printed rune // what the key typed, where that is fit for its label
}

// Frame is what has happened since the frame before.
type Frame struct {
	Now       time.Duration
	Events    []Event
	Ordered   bool // the frame has keys or touches in their true order, which must be kept
	Pads      [MaxPads]bool
	Unfocused bool
	Minimised bool
	ByTouch   bool // the device is mainly worked by touch
	Slept     bool // the machine was suspended, which Now does not count on every system
	Dropped   Drop // nil unless files were dropped on the window, or opened from a Mac's Finder

	LeftFullscreen bool // a page has just left full screen, which Esc makes it do unheard
	Uncovered      bool // part of the window has lost its picture, as happens on X11 without a compositor
}

// Held is which keys and gamepad buttons are down.
type Held struct {
	Keys [ebiten.KeyMax + 1]bool
	Pads [MaxPads][PadButtons]bool
}

// Track takes an event into account.
func (h *Held) Track(e Event) {
	switch e.Type {
	case Key:
		h.Keys[e.Key] = e.Down
	case Pad:
		h.Pads[e.ID][e.Button] = e.Down
	}
}

var (
	controlKeys = []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight}
	metaKeys    = []ebiten.Key{ebiten.KeyMetaLeft, ebiten.KeyMetaRight}
	commandKeys = slices.Concat(controlKeys, metaKeys)
)

// IsCommand reports whether a key is Ctrl, or a Mac's command key.
func IsCommand(key ebiten.Key) bool { return slices.Contains(commandKeys, key) }

// Command reports whether such a key is down.
func (h *Held) Command() bool {
	return slices.ContainsFunc(commandKeys, func(key ebiten.Key) bool { return h.Keys[key] })
}
