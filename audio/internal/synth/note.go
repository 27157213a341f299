// Package synth turns notes into sound as it is needed, a millisecond or so at
// a time. Music and effects share it, and nothing is rendered ahead.
package synth

import "math"

// Rate is the number of stereo frames in a second.
const Rate = 48000

// blockFrames is how often notes start and envelopes move: every 1.3 ms.
const blockFrames = 64

// Note is one sound of one instrument. Times are in seconds.
type Note struct {
	Instrument Instrument
	Start      float64
	Length     float64 // until it is released; drums and bells ring out regardless
	Pitch      float64 // as in MIDI: 69 is the A at 440 Hz
	Gain       float64
	Pan        float64 // from -1, left, to 1, right
	Echo       float64 // the share that is sent to the echo and the room
	Duck       float64 // the share by which it gives way to each kick
}

func hertz(pitch float64) float64 {
	return 440 * math.Exp2((pitch-69)/12)
}

// Ceiling returns a level that notes, played without echo, never exceed from
// the given time on. It spares itself the work of telling levels above most apart.
func Ceiling(notes []Note, from, most float64) float64 {
	// Between the starts of notes every envelope only falls.
	ceiling := levelAt(notes, from)
	for _, n := range notes {
		if n.Start > from && ceiling < most {
			ceiling, from = max(ceiling, levelAt(notes, n.Start)), n.Start
		}
	}
	return min(ceiling, most)
}

// levelAt adds up the envelopes at one time, as if every attack were instant.
func levelAt(notes []Note, at float64) float64 {
	const slack = 2.0 * blockFrames / Rate // starts and releases are rounded to blocks
	var sum float64
	for _, n := range notes {
		if n.Start > at {
			break
		}
		age := max(at-n.Start-slack, 0)
		for i := range patches[n.Instrument].layers {
			l := &patches[n.Instrument].layers[i]
			level := l.sustain + (1-l.sustain)*math.Exp(-age/l.decay)
			if l.release > 0 && age > n.Length {
				level *= math.Exp((n.Length - age) / l.release)
			}
			sum += n.Gain * l.gain * level
		}
	}
	return sum
}
