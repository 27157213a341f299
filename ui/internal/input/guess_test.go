package input

import (
	"slices"
	"strings"
	"testing"
)

// moment is the numbers of the buttons that are down, and the axes.
type moment struct {
	down []int
	axes []float64
}

func TestUnknownGamepads(t *testing.T) {
	for name, c := range map[string]struct {
		desktop bool
		buttons int
		moments []moment
		want    string // at the last one
	}{
		"a hat after twelve buttons":        {true, 16, []moment{{}, {down: []int{0, 9, 12, 15}}}, "A Start ↑ ←"},
		"further buttons before a hat":      {true, 18, []moment{{}, {down: []int{12, 13, 16}}}, "↓ #13 #14"},
		"ten buttons and two axes":          {true, 10, []moment{{axes: []float64{0, 0}}, {[]int{8, 9}, []float64{1, 1}}}, "Select Start ↓ →"},
		"more buttons than there is room":   {true, 48, []moment{{}, {down: []int{31, 32}}}, "#32"},
		"a switch and a pedal":              {true, 4, []moment{{[]int{2}, []float64{-1, 1}}, {[]int{1, 2}, []float64{-1, 1}}}, "B"},
		"a hat on one axis":                 {false, 14, []moment{{axes: []float64{0, 0, 9. / 7}}, {[]int{13}, []float64{0, 0, 1}}}, "↑ ← #14"},
		"that hat at rest":                  {false, 14, []moment{{axes: []float64{0, 0, 23. / 7}}}, ""},
		"a hat on the last two axes":        {false, 12, []moment{{axes: make([]float64, 6)}, {axes: []float64{0, 0, 0, 0, 1, -1}}}, "↑ →"},
		"triggers there, pulled and let go": {false, 12, []moment{{axes: []float64{0, 0, 0, 0, 0.2, -0.3}}, {axes: []float64{0, 0, 0, 0, -1, -1}}}, ""},
	} {
		g, state := guess{hatIsButtons: c.desktop}, padState{}
		for _, m := range c.moments {
			buttons := make([]bool, c.buttons)
			for _, number := range m.down {
				buttons[number] = true
			}
			state = g.read(buttons, m.axes)
		}
		var f Frame
		new(pads).report(&f, 0, state)
		var labels []string
		for _, e := range f.Events {
			labels = append(labels, PadLabel(e.Button))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEachButtonHasALabelOfItsOwn(t *testing.T) {
	seen := []string{""}
	for button := range PadButtons {
		if slices.Contains(seen, PadLabel(button)) {
			t.Errorf("button %d is called %q", button, PadLabel(button))
		}
		seen = append(seen, PadLabel(button))
	}
}
