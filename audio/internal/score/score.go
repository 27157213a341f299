// Package score reads the text notation that the built-in music is written in.
// docs/sound.md describes the notation.
package score

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"linefall/audio/internal/synth"
)

// A step, the unit of time in a score, is a sixteenth note.
const stepsPerBeat = 4

// part is one player in the band.
type part struct {
	sound  synth.Note // instrument, gain, pan and echo
	lowest int        // where its chord tones start
	hold   float64    // the share of each note that it holds
}

type parser struct {
	tempo, swing float64
	barSteps     int
	parts        map[string]part
	phrases      map[string]phrase
	progressions map[string][]chord // the chord at each step
	beats        map[string][]drumLine

	step  int // where the next section starts
	notes []synth.Note
}

// Parse reads a score. An error names the line on which its statement starts.
func Parse(text string) (synth.Song, error) {
	p := parser{
		tempo: 120, barSteps: 4 * stepsPerBeat,
		parts: map[string]part{}, phrases: map[string]phrase{},
		progressions: map[string][]chord{}, beats: map[string][]drumLine{},
	}
	for _, s := range statements(text) {
		if err := p.read(s.words); err != nil {
			return synth.Song{}, fmt.Errorf("line %d: %w", s.line, err)
		}
	}
	if len(p.notes) == 0 {
		return synth.Song{}, errors.New("the score plays nothing")
	}
	slices.SortFunc(p.notes, func(a, b synth.Note) int { return cmp.Compare(a.Start, b.Start) })
	return synth.Song{Notes: p.notes, Length: p.seconds(p.step), Beat: 60 / p.tempo}, nil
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
	case "part":
		p.parts[name], err = parsePart(rest)
	case "phrase":
		p.phrases[name], err = parsePhrase(rest, p.barSteps)
	case "chords":
		p.progressions[name], err = parseProgression(rest, p.barSteps)
	case "drums":
		p.beats[name], err = p.parseDrums(rest)
	case "play":
		err = p.play(name, rest)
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

// seconds returns the time of a step. Swing delays every second one.
func (p *parser) seconds(step int) float64 {
	return (float64(step) + p.swing*float64(step%2)) * 60 / p.tempo / stepsPerBeat
}

func number(what, word string, low, high float64) (float64, error) {
	v, err := strconv.ParseFloat(word, 64)
	if err != nil || !(v >= low && v <= high) {
		return 0, fmt.Errorf("%s must be from %g to %g, not %q", what, low, high, word)
	}
	return v, nil
}

func parsePart(words []string) (part, error) {
	if len(words) == 0 {
		return part{}, errors.New("a part needs an instrument")
	}
	instrument, ok := synth.InstrumentNamed(words[0])
	if !ok {
		return part{}, fmt.Errorf("unknown instrument %q", words[0])
	}
	const middleC = 60
	p := part{sound: synth.Note{Instrument: instrument, Gain: 0.2}, lowest: middleC, hold: 0.92}
	for _, word := range words[1:] {
		var err error
		switch key, value, _ := strings.Cut(word, "="); key {
		case "gain":
			p.sound.Gain, err = number(key, value, 0, 1)
		case "pan":
			p.sound.Pan, err = number(key, value, -1, 1)
		case "echo":
			p.sound.Echo, err = number(key, value, 0, 1)
		case "hold":
			p.hold, err = number(key, value, 0, 4)
		case "from":
			p.lowest, err = parsePitch(value)
		default:
			err = fmt.Errorf("unknown setting %q", key)
		}
		if err != nil {
			return part{}, err
		}
	}
	return p, nil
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
