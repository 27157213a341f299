// Package effect says what the game's events sound like, as notes for the
// synthesiser. The tuned effects are in C major, which suits all of the music.
package effect

import (
	"cmp"
	"slices"

	"linefall/audio/internal/synth"
)

// Kind is one sound effect.
type Kind uint8

// The effects.
const (
	Move Kind = iota
	Turn
	Twist // a turn that will count as a spin
	Hold
	Lock
	HardDrop
	Clear
	Spin
	BackToBack
	Perfect
	LevelUp
	Attack
	Cancel
	Garbage
	Wipe
	GameOver
	RoundWon
	Win
	MenuMove
	MenuSelect
	MenuBack
	Count
	Go
	Best
	Fault
	kindCount
)

// Effect is a sound to play.
type Effect struct {
	Kind  Kind
	Lines int  // for Clear
	Combo int  // for Clear
	Rival bool // from the other board: quieter, and to the right
}

// Notes appends the notes of effects that start together, and puts all in order.
func Notes(notes []synth.Note, effects ...Effect) []synth.Note {
	for _, e := range effects {
		notes = e.appendNotes(notes)
	}
	slices.SortStableFunc(notes, func(a, b synth.Note) int { return cmp.Compare(a.Start, b.Start) })
	return notes
}

func (e Effect) appendNotes(notes []synth.Note) []synth.Note {
	first := len(notes)
	if e.Kind == Clear {
		notes = appendClear(notes, e.Lines, e.Combo)
	} else {
		for _, s := range strokes[e.Kind] {
			notes = append(notes, s.note())
		}
	}
	if e.Rival {
		for i := range notes[first:] {
			notes[first+i].Gain *= 0.4
			notes[first+i].Pan = 0.6
		}
	}
	return notes
}

// stroke is a note, written compactly. Times are in milliseconds.
type stroke struct {
	at, length int
	instrument synth.Instrument
	pitch      int
	gain       float64
}

func (s stroke) note() synth.Note {
	return synth.Note{
		Instrument: s.instrument, Pitch: float64(s.pitch), Gain: s.gain,
		Start: float64(s.at) / 1000, Length: float64(s.length) / 1000,
	}
}

// highestCombo is where a clear stops rising, before it turns shrill.
const highestCombo = 10

// clearSteps are the arpeggios for one to four lines, in steps of the scale
// above C5. More lines start higher and climb further.
var clearSteps = [...][]int{{4, 7}, {5, 7, 9}, {7, 9, 11, 14}, {7, 9, 11, 14, 16, 18}}

// appendClear plays the arpeggio one step higher for each clear of a combo.
func appendClear(notes []synth.Note, lines, combo int) []synth.Note {
	const gap, c5 = 45, 72
	scale := [...]int{0, 2, 4, 5, 7, 9, 11}
	lines, combo = min(max(lines, 1), len(clearSteps)), min(max(combo, 0), highestCombo)
	notes = append(notes, stroke{0, 40 * lines, synth.Swish, 100 + 2*lines, .06}.note())
	if lines == len(clearSteps) {
		notes = append(notes, stroke{0, 160, synth.Bass, 48, .14}.note())
	}
	steps := clearSteps[lines-1]
	for i, step := range steps {
		step += combo
		pitch := c5 + 12*(step/len(scale)) + scale[step%len(scale)]
		// The ear is keener towards the top, so high notes are played softer.
		n := stroke{gap * i, 140 + 30*lines, synth.Chime, pitch, .29 - .007*float64(step)}.note()
		n.Pan = 0.5*float64(i)/float64(len(steps)-1) - 0.25
		notes = append(notes, n)
	}
	return notes
}
