package score

import (
	"errors"
	"fmt"
	"slices"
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
	force       float64 // 0 leaves it to the place in the bar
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

// drumMarks are a rest, then hits from soft to hard.
const drumMarks = ".oxX"

var drumForces = [len(drumMarks)]float64{0, 0.4, 0.7, 1}

// parseDrums reads the names of parts, each followed by its bars, a character to a step.
func (p *parser) parseDrums(words []string) ([]line, error) {
	var lines []line
	for _, word := range words {
		if part, ok := p.parts[word]; ok {
			lines = append(lines, line{part: part})
			continue
		}
		if len(lines) == 0 || len(word) != p.barSteps || strings.Trim(word, drumMarks) != "" {
			return nil, fmt.Errorf("%q is neither a part nor a bar of %d drum steps", word, p.barSteps)
		}
		l := &lines[len(lines)-1]
		hit := []tone{{pitch: l.part.lowest}}
		for _, mark := range word {
			if force := drumForces[strings.IndexRune(drumMarks, mark)]; force > 0 {
				l.strokes = append(l.strokes, stroke{step: l.steps, steps: 1, tones: hit, force: force})
			}
			l.steps++
		}
	}
	if slices.ContainsFunc(lines, func(l line) bool { return l.steps == 0 }) {
		return nil, errors.New("a drum has no bars")
	}
	return lines, nil
}
