package input

import "math"

// The first buttons of most gamepads are in the standard layout's order, as far as R3.
const buttonsInOrder = RightStick + 1

const mostAxes = 16

// clockwise is the order of a hat's directions.
var clockwise = [...]PadButton{PadUp, PadRight, PadDown, PadLeft}

// guess lays the numbered buttons and axes of an unknown gamepad onto the standard layout.
// A control counts only once it has been seen at rest, so that a switch or a pedal holds nothing down.
type guess struct {
	hatIsButtons bool // as on the desktop; a browser makes one or two axes of it

	released [PadButtons]bool
	axes     [mostAxes]struct {
		centred bool
		analog  bool // seen part of the way
		compass bool // seen beyond the end of its range, where a hat on one axis rests
	}
}

func (g *guess) read(buttons []bool, axes []float64) (s padState) {
	g.readButtons(&s, buttons)
	g.readAxes(&s, axes[:min(len(axes), mostAxes)])
	return s
}

func (g *guess) readButtons(s *padState, buttons []bool) {
	// Ebitengine lists a hat as four more buttons, and does not tell whether there is one.
	const fewestBesideAHat = 10
	hat := len(buttons)
	if g.hatIsButtons && hat >= fewestBesideAHat+len(clockwise) {
		hat -= len(clockwise)
	}
	for number, pressed := range buttons {
		button := PadButton(number)
		if number >= hat {
			button = clockwise[number-hat]
		} else if button >= buttonsInOrder {
			button += firstFurtherButton - buttonsInOrder
		}
		if button < PadButtons {
			g.released[button] = g.released[button] || !pressed
			s.pressed[button] = pressed && g.released[button]
		}
	}
}

func (g *guess) readAxes(s *padState, values []float64) {
	const fewestWithAHat = 6
	for i, value := range values {
		axis, reach := &g.axes[i], math.Abs(value)
		axis.centred = axis.centred || reach < stickReleased
		axis.analog = axis.analog || reach > 0.01 && reach < 0.99
		axis.compass = axis.compass || value > 1.1
		switch fromEnd := len(values) - i; {
		case axis.compass:
			pointHat(s, value)
		case !axis.centred:
		case i == 0:
			s.stickX = value
		case i == 1:
			s.stickY = value
		case g.hatIsButtons || len(values) < fewestWithAHat || axis.analog || reach < stickPressed:
		case fromEnd == 2:
			s.pressed[PadLeft], s.pressed[PadRight] = value < 0, value > 0
		case fromEnd == 1:
			s.pressed[PadUp], s.pressed[PadDown] = value < 0, value > 0
		}
	}
}

// pointHat reads a hat whose eight directions run clockwise from up, at -1, to 1.
func pointHat(s *padState, value float64) {
	if eighth := int(math.Round((value + 1) * 3.5)); eighth >= 0 && eighth < 8 {
		s.pressed[clockwise[eighth/2]], s.pressed[clockwise[(eighth+1)/2%4]] = true, true
	}
}
