//go:build !js

package input

import (
	"slices"
	"testing"
	"time"
)

func TestClockFindsTheTimesWithinFrames(t *testing.T) {
	var c clock
	for _, frame := range []struct {
		what        string
		now         time.Duration
		heard, want []time.Duration
	}{
		{"no keys", 100, nil, nil},
		{"the first keys keep their distance", 116, []time.Duration{9102, 9106}, []time.Duration{112, 116}},
		{"one just before a frame settles the offset", 132, []time.Duration{9132}, []time.Duration{132}},
		{"later ones are exact", 148, []time.Duration{9135, untimed, 9139}, []time.Duration{135, 135, 139}},
		{"the system's clock wraps around", 164, []time.Duration{9150, 1}, []time.Duration{164, 164}},
		{"and is followed", 180, []time.Duration{10, 14}, []time.Duration{164, 168}},
	} {
		var strokes []stroke
		for _, at := range frame.heard {
			strokes = append(strokes, stroke{at: at})
		}
		c.convert(strokes, frame.now)
		if !slices.EqualFunc(strokes, frame.want, func(s stroke, want time.Duration) bool { return s.at == want }) {
			t.Errorf("%s: got %v, want %v", frame.what, strokes, frame.want)
		}
	}
}
