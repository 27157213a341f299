package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Time is game time, in whole microseconds.
type Time int64

// Units of time, and the deadline that does not come.
const (
	Millisecond Time = 1000
	Second           = 1000 * Millisecond
	Never       Time = math.MaxInt64
)

// Button is something that a player can press.
type Button uint8

// The buttons. Buttons is their number.
const (
	Left Button = iota
	Right
	Soft
	Hard
	CW
	CCW
	Half
	Hold
	Buttons
)

var buttonNames = [Buttons]string{"left", "right", "soft", "hard", "cw", "ccw", "half", "hold"}

// String returns the name by which files know the button.
func (b Button) String() string {
	if b >= Buttons {
		return "?"
	}
	return buttonNames[b]
}

// ParseButton is the reverse of [Button.String].
func ParseButton(name string) (Button, error) {
	i := slices.Index(buttonNames[:], name)
	if i < 0 {
		return 0, fmt.Errorf("unknown button %.40q: use %s", name, strings.Join(buttonNames[:], ", "))
	}
	return Button(i), nil
}

// quarters returns how far a turning button turns, clockwise.
func (b Button) quarters() uint8 { return [...]uint8{1, 3, 2}[b-CW] }

type buttonSet uint8

func setOf(buttons ...Button) (s buttonSet) {
	for _, b := range buttons {
		s |= 1 << b
	}
	return s
}

func (s buttonSet) has(b Button) bool { return s>>b&1 != 0 }

// Input is one press or release.
type Input struct {
	At     Time
	Player uint8
	Button Button
	Down   bool
}

// Handling is how held keys behave.
type Handling struct {
	DAS  Time // from a press to its first repeat
	ARR  Time // between repeats; 0 slides to the wall
	Soft int  // soft drop's multiple of gravity; 0 goes straight to the floor
	Cut  Time // holds back a repeat after a spawn or a turn
}

// DefaultHandling returns the handling that a new player has.
func DefaultHandling() Handling {
	return Handling{DAS: 167 * Millisecond, ARR: 33 * Millisecond, Soft: 20}
}

func (h Handling) validate() error {
	const longest, fastestSoft = 10 * Second, 1000
	switch {
	case h.DAS < 0 || h.DAS > longest:
		return fmt.Errorf("handling.das: must be from 0 to %d ms", longest/Millisecond)
	case h.ARR < 0 || h.ARR > longest:
		return fmt.Errorf("handling.arr: must be from 0 to %d ms", longest/Millisecond)
	case h.Cut < 0 || h.Cut > longest:
		return fmt.Errorf("handling.cut: must be from 0 to %d ms", longest/Millisecond)
	case h.Soft < 0 || h.Soft > fastestSoft:
		return fmt.Errorf("handling.soft: must be from 0 to %d", fastestSoft)
	}
	return nil
}
