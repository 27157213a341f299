// Package score reads the text notation that the built-in music is written in,
// and writes it out as notes a bar at a time. docs/scores.md describes the notation.
package score

import (
	"cmp"
	"slices"

	"linefall/audio/internal/scale"
	"linefall/audio/internal/synth"
)

// A step, the unit of time in a score, is a sixteenth note.
const stepsPerBeat = 4

// Score is a piece of music.
type Score struct {
	Key scale.Key

	tempo, swing float64
	barSteps     int
	sections     []section
	ending       section
}

// Beat returns the seconds in a beat.
func (s *Score) Beat() float64 { return 60 / s.tempo }

// BarLength returns the seconds in a bar.
func (s *Score) BarLength() float64 { return s.seconds(s.barSteps) }

// Bars returns the number of bars up to the repeat.
func (s *Score) Bars() (bars int) {
	for _, section := range s.sections {
		bars += len(section.chords) / s.barSteps
	}
	return bars
}

// Bar writes over notes those that the layers play in a bar, in order and timed from its start.
// Bars count from 0, and the one after the last closes a piece that does not repeat.
func (s *Score) Bar(notes []synth.Note, bar int, layers Layers) []synth.Note {
	notes = notes[:0]
	section, first := s.sectionAt(bar * s.barSteps)
	for i := range section.lines {
		if l := &section.lines[i]; l.part.layers&layers != 0 {
			notes = s.appendLine(notes, l, first, section.chords[first:])
		}
	}
	slices.SortFunc(notes, func(a, b synth.Note) int { return cmp.Compare(a.Start, b.Start) })
	return notes
}

// sectionAt returns the section in which a step of the piece lies, and how far into it.
func (s *Score) sectionAt(step int) (*section, int) {
	for i := range s.sections {
		if step < len(s.sections[i].chords) {
			return &s.sections[i], step
		}
		step -= len(s.sections[i].chords)
	}
	return &s.ending, 0
}

// appendLine adds the bar of a line that starts at a step of its section, and has these chords.
func (s *Score) appendLine(notes []synth.Note, l *line, first int, chords []chord) []synth.Note {
	offset := first % l.steps
	for _, stroke := range l.strokes {
		step := stroke.step - offset
		if step < 0 || step >= s.barSteps {
			continue
		}
		for _, t := range stroke.tones {
			n, pitch := l.part.sound, t.over(chords[step], l.part.lowest)+l.part.shift
			n.Start, n.Pitch = s.seconds(step), float64(pitch)
			n.Length = (s.seconds(step+stroke.steps) - n.Start) * l.part.hold
			// No two strokes are quite alike, though every performance is.
			n.Gain *= cmp.Or(stroke.force, stress(step)) * (1 - 0.012*float64(((first+step)*7+pitch*3)%11))
			notes = append(notes, n)
		}
	}
	return notes
}

// seconds returns the time of a step. Swing delays every second one.
func (s *Score) seconds(step int) float64 {
	return (float64(step) + s.swing*float64(step%2)) * s.Beat() / stepsPerBeat
}

// stress leans on the bar and the beat, as a player would.
func stress(step int) float64 {
	switch {
	case step == 0:
		return 1
	case step%stepsPerBeat == 0:
		return 0.93
	case step%2 == 0:
		return 0.85
	}
	return 0.75
}
