package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// tone is a fixed pitch, or a symbol that takes its pitch from the chord.
type tone struct {
	symbol byte
	pitch  int
}

func parseTone(word string) (tone, error) {
	if len(word) == 1 && strings.Contains("123456789"+bassSymbols, word) {
		return tone{symbol: word[0]}, nil
	}
	pitch, err := parsePitch(word)
	return tone{pitch: pitch}, err
}

func (t tone) over(c chord, lowest int) int {
	switch {
	case t.symbol == 0:
		return t.pitch
	case t.symbol <= '9':
		return c.voice(int(t.symbol-'0'), lowest)
	}
	return c.bass(t.symbol, lowest)
}

// stroke is one or more tones struck together.
type stroke struct {
	step, steps int
	tones       []tone
}

type phrase struct {
	strokes []stroke
	steps   int
}

func parsePhrase(words []string, barSteps int) (phrase, error) {
	var p phrase
	steps := stepsPerBeat
	for i, bar := range bars(words) {
		for _, word := range bar {
			word, length, changes := strings.Cut(word, ":")
			if changes {
				var err error
				if steps, err = strconv.Atoi(length); err != nil || steps < 1 || steps > barSteps {
					return p, fmt.Errorf("bar %d: %q is not a length", i+1, length)
				}
			}
			if err := p.add(word, steps); err != nil {
				return p, fmt.Errorf("bar %d: %w", i+1, err)
			}
		}
		if got := p.steps - i*barSteps; got != barSteps {
			return p, fmt.Errorf("bar %d has %d steps, not %d", i+1, got, barSteps)
		}
	}
	if p.steps == 0 {
		return p, errors.New("the phrase is empty")
	}
	return p, nil
}

func (p *phrase) add(word string, steps int) error {
	switch last := len(p.strokes) - 1; word {
	case "-":
	case "~":
		if last < 0 || p.strokes[last].step+p.strokes[last].steps != p.steps {
			return errors.New("a tie must follow a note")
		}
		p.strokes[last].steps += steps
	default:
		s := stroke{step: p.steps, steps: steps}
		for name := range strings.SplitSeq(word, "+") {
			t, err := parseTone(name)
			if err != nil {
				return err
			}
			s.tones = append(s.tones, t)
		}
		p.strokes = append(p.strokes, s)
	}
	p.steps += steps
	return nil
}

// drumLine is one drum's pattern, a character to a step.
type drumLine struct {
	part    part
	pattern string
}

// drumMarks are a rest, then hits from soft to hard.
const drumMarks = ".oxX"

var drumForces = [len(drumMarks)]float64{0, 0.4, 0.7, 1}

// parseDrums reads the names of parts, each followed by its bars.
func (p *parser) parseDrums(words []string) ([]drumLine, error) {
	var lines []drumLine
	for _, word := range words {
		if part, ok := p.parts[word]; ok {
			lines = append(lines, drumLine{part: part})
			continue
		}
		if len(lines) == 0 || len(word) != p.barSteps || strings.Trim(word, drumMarks) != "" {
			return nil, fmt.Errorf("%q is neither a part nor a bar of %d drum steps", word, p.barSteps)
		}
		lines[len(lines)-1].pattern += word
	}
	return lines, nil
}
