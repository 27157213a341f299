package store

import (
	"slices"
	"strconv"
	"strings"

	"linefall/game"
)

// padButtonNames is the standard layout, in the order in which browsers number it.
var padButtonNames = []string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down", "Left", "Right", "Home"}

const furtherButton = "Button"

// PadButtonName returns the name by which the settings know a gamepad's button, counted from 0.
func PadButtonName(button int) string {
	if button < len(padButtonNames) {
		return padButtonNames[button]
	}
	return furtherButton + strconv.Itoa(button+1)
}

// PadButtonNamed is the reverse of [PadButtonName].
func PadButtonNamed(name string) (button int, ok bool) {
	if i := slices.Index(padButtonNames, name); i >= 0 {
		return i, true
	}
	digits, ok := strings.CutPrefix(name, furtherButton)
	number, _ := strconv.Atoi(digits)
	return number - 1, ok && number > 0
}

func isPadButton(name string) bool {
	_, ok := PadButtonNamed(name)
	return ok
}

// StandardPad returns the default buttons of every gamepad.
func StandardPad() Keys {
	return Keys{
		game.Left: {"Left"}, game.Right: {"Right"}, game.Soft: {"Down"}, game.Hard: {"Up", "Y"},
		game.CW: {"B"}, game.CCW: {"A"}, game.Half: {"X"}, game.Hold: {"LB", "RB"},
		Pause: {"Start"}, Restart: {"Select"},
	}
}
