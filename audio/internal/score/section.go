package score

import (
	"fmt"
	"strings"
)

// section is a stretch of music, as long as its chords.
type section struct {
	chords []chord // at each step
	lines  []line
}

// line is what one part repeats through a section.
type line struct {
	phrase
	part part
}

// parseSection reads words that are each either the name of some drums or PARTS=PHRASE.
func (p *parser) parseSection(progression string, words []string) (s section, err error) {
	if s.chords = p.progressions[progression]; s.chords == nil {
		return s, fmt.Errorf("unknown chords %q", progression)
	}
	for _, word := range words {
		if parts, phrase, ok := strings.Cut(word, "="); ok {
			err = p.addPhrase(&s, parts, phrase)
		} else if drums, ok := p.beats[word]; ok {
			s.lines = append(s.lines, drums...)
		} else {
			err = fmt.Errorf("unknown drums %q", word)
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

// addPhrase plays an octave higher for each ' after the phrase's name, and lower for each comma.
func (p *parser) addPhrase(s *section, parts, marked string) error {
	name := strings.TrimRight(marked, "',")
	phrase, ok := p.phrases[name]
	if !ok {
		return fmt.Errorf("unknown phrase %q", name)
	}
	if len(s.chords)%phrase.steps != 0 {
		return fmt.Errorf("the %d bars of %q do not fit a section of %d", phrase.steps/p.barSteps, name, len(s.chords)/p.barSteps)
	}
	for name := range strings.SplitSeq(parts, "+") {
		part, ok := p.parts[name]
		if !ok {
			return fmt.Errorf("unknown part %q", name)
		}
		part.shift += octave * (strings.Count(marked, "'") - strings.Count(marked, ","))
		s.lines = append(s.lines, line{phrase, part})
	}
	return nil
}
