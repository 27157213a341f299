package score

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type parser struct {
	Score
	parts        map[string]part
	phrases      map[string]phrase
	progressions map[string][]chord // the chord at each step
	beats        map[string][]line
	throughout   []string // words that every later section also has
}

// Parse reads a score. An error names the line on which its statement starts.
func Parse(text string) (*Score, error) {
	p := parser{
		Score: Score{tempo: 120, barSteps: 4 * stepsPerBeat},
		parts: map[string]part{}, phrases: map[string]phrase{},
		progressions: map[string][]chord{}, beats: map[string][]line{},
	}
	for _, s := range statements(text) {
		if err := p.read(s.words); err != nil {
			return nil, fmt.Errorf("line %d: %w", s.line, err)
		}
	}
	if len(p.sections) == 0 {
		return nil, errors.New("the score plays nothing")
	}
	s := p.Score
	return &s, nil
}

type statement struct {
	line  int
	words []string
}

// statements drops comments, and joins each indented line to the one before.
func statements(text string) []statement {
	var all []statement
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "//")
		words := strings.Fields(line)
		switch {
		case len(words) == 0:
		case len(all) > 0 && (line[0] == ' ' || line[0] == '\t'):
			all[len(all)-1].words = append(all[len(all)-1].words, words...)
		default:
			all = append(all, statement{i + 1, words})
		}
	}
	return all
}

func (p *parser) read(words []string) (err error) {
	if len(words) < 2 {
		return fmt.Errorf("%q needs something after it", words[0])
	}
	name, rest := words[1], words[2:]
	switch words[0] {
	case "tempo", "swing", "beats":
		err = p.setTime(words[0], name)
	case "key":
		p.Key, err = parseKey(name, rest)
	case "part":
		p.parts[name], err = parsePart(rest)
	case "phrase":
		p.phrases[name], err = parsePhrase(rest, p.barSteps)
	case "chords":
		p.progressions[name], err = parseProgression(rest, p.barSteps)
	case "drums":
		p.beats[name], err = p.parseDrums(rest)
	case "throughout":
		p.throughout = append(p.throughout, words[1:]...)
	case "play":
		var s section
		s, err = p.parseSection(name, slices.Concat(rest, p.throughout))
		p.sections = append(p.sections, s)
	case "end":
		if p.ending, err = p.parseSection(name, rest); err == nil && len(p.ending.chords) != p.barSteps {
			err = errors.New("the end must be one bar")
		}
	default:
		err = fmt.Errorf("unknown statement %q", words[0])
	}
	return err
}

func (p *parser) setTime(setting, value string) (err error) {
	if len(p.parts) > 0 {
		return fmt.Errorf("%s must come before the parts", setting)
	}
	switch setting {
	case "tempo":
		p.tempo, err = number(setting, value, 40, 300)
	case "swing":
		p.swing, err = number(setting, value, 0, 0.5)
	case "beats":
		var beats float64
		beats, err = number(setting, value, 1, 12)
		p.barSteps = int(beats * stepsPerBeat)
	}
	return err
}

func number(what, word string, low, high float64) (float64, error) {
	v, err := strconv.ParseFloat(word, 64)
	if err != nil || !(v >= low && v <= high) {
		return 0, fmt.Errorf("%s must be from %g to %g, not %q", what, low, high, word)
	}
	return v, nil
}

// bars splits words at the bar lines.
func bars(words []string) [][]string {
	var all [][]string
	for len(words) > 0 {
		end := slices.Index(words, "|")
		if end < 0 {
			return append(all, words)
		}
		all, words = append(all, words[:end]), words[end+1:]
	}
	return all
}
