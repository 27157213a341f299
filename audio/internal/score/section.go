package score

import (
	"fmt"
	"strings"
)

// play appends a section, as long as its chords. Each word is either the name
// of some drums or PART=PHRASE, and both repeat until the section is full.
func (p *parser) play(progression string, words []string) error {
	chords, ok := p.progressions[progression]
	if !ok {
		return fmt.Errorf("unknown chords %q", progression)
	}
	for _, word := range words {
		var err error
		if part, phrase, ok := strings.Cut(word, "="); ok {
			err = p.playPhrase(part, phrase, chords)
		} else {
			err = p.playDrums(word, len(chords))
		}
		if err != nil {
			return err
		}
	}
	p.step += len(chords)
	return nil
}

// playPhrase plays an octave higher for each ' after the phrase's name, and lower for each comma.
func (p *parser) playPhrase(partName, marked string, chords []chord) error {
	part, ok := p.parts[partName]
	if !ok {
		return fmt.Errorf("unknown part %q", partName)
	}
	name := strings.TrimRight(marked, "',")
	shift := octave * (strings.Count(marked, "'") - strings.Count(marked, ","))
	phrase, ok := p.phrases[name]
	if !ok {
		return fmt.Errorf("unknown phrase %q", name)
	}
	if len(chords)%phrase.steps != 0 {
		return fmt.Errorf("the %d bars of %q do not fit a section of %d", phrase.steps/p.barSteps, name, len(chords)/p.barSteps)
	}
	for start := 0; start < len(chords); start += phrase.steps {
		for _, s := range phrase.strokes {
			step := start + s.step
			for _, t := range s.tones {
				p.strike(part, step, s.steps, t.over(chords[step], part.lowest)+shift, p.stress(step))
			}
		}
	}
	return nil
}

func (p *parser) playDrums(name string, steps int) error {
	lines, ok := p.beats[name]
	if !ok {
		return fmt.Errorf("unknown drums %q", name)
	}
	for _, line := range lines {
		for step := 0; step < steps && line.pattern != ""; step++ {
			if mark := strings.IndexByte(drumMarks, line.pattern[step%len(line.pattern)]); mark > 0 {
				p.strike(line.part, step, 1, line.part.lowest, drumForces[mark])
			}
		}
	}
	return nil
}

// stress leans on the bar and the beat, as a player would.
func (p *parser) stress(step int) float64 {
	switch {
	case step%p.barSteps == 0:
		return 1
	case step%stepsPerBeat == 0:
		return 0.93
	case step%2 == 0:
		return 0.85
	}
	return 0.75
}

func (p *parser) strike(part part, step, steps, pitch int, force float64) {
	step += p.step
	n := part.sound
	n.Start, n.Pitch = p.seconds(step), float64(pitch)
	n.Length = (p.seconds(step+steps) - n.Start) * part.hold
	// No two strokes are quite alike, though every performance is.
	n.Gain *= force * (1 - 0.012*float64((step*7+pitch*3)%11))
	p.notes = append(p.notes, n)
}
