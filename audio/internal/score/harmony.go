package score

import (
	"errors"
	"fmt"
	"strings"

	"linefall/audio/internal/scale"
)

const octave = 12

// cutNoteName reads a letter and its accidental, as semitones above C.
func cutNoteName(word string) (semitones int, rest string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, word, false
	}
	semitones = strings.IndexByte("C D EF G A B", word[0])
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return semitones + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return semitones - 1, rest, true
	}
	return semitones, word[1:], true
}

// parsePitch turns a name such as F#5 into its MIDI number.
func parsePitch(word string) (int, error) {
	semitones, rest, ok := cutNoteName(word)
	if !ok || len(rest) != 1 || rest[0] < '0' || rest[0] > '8' {
		return 0, fmt.Errorf("%q is not a note", word)
	}
	return semitones + octave*int(rest[0]-'0'+1), nil
}

// parseKey reads a tonic, then "major" or "minor", then perhaps "pentatonic".
func parseKey(tonic string, words []string) (scale.Key, error) {
	semitones, rest, ok := cutNoteName(tonic)
	kind, pentatonic := strings.CutSuffix(strings.Join(words, " "), " pentatonic")
	if !ok || rest != "" || kind != "major" && kind != "minor" {
		return scale.Key{}, errors.New("a key is a note, then major or minor, then perhaps pentatonic")
	}
	return scale.Key{Tonic: (semitones + octave) % octave, Minor: kind == "minor", Pentatonic: pentatonic}, nil
}

type chord struct {
	root      int   // semitones above C
	intervals []int // root, third, fifth, and any others
}

var chordKinds = map[string][]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "sus2": {0, 2, 7}, "sus4": {0, 5, 7}, "dim": {0, 3, 6}, "aug": {0, 4, 8},
	"6": {0, 4, 7, 9}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}, "add9": {0, 4, 7, 2}, "m7b5": {0, 3, 6, 10},
}

// parseProgression returns the chord at each step. A bar's chords share it equally.
func parseProgression(words []string, barSteps int) ([]chord, error) {
	var steps []chord
	for i, bar := range bars(words) {
		if len(bar) == 0 || barSteps%len(bar) != 0 {
			return nil, fmt.Errorf("bar %d cannot be shared by %d chords", i+1, len(bar))
		}
		for _, word := range bar {
			root, kind, ok := cutNoteName(word)
			intervals := chordKinds[kind]
			if !ok || intervals == nil {
				return nil, fmt.Errorf("%q is not a chord", word)
			}
			for range barSteps / len(bar) {
				steps = append(steps, chord{root, intervals})
			}
		}
	}
	if len(steps) == 0 {
		return nil, errors.New("there are no chords")
	}
	return steps, nil
}

// above returns how far a pitch is above the nearest root at or below it.
func (c chord) above(pitch int) int {
	return ((pitch-c.root)%octave + octave) % octave
}

// voice returns the nth note of the chord counting up from lowest. Staying in
// one register makes each chord the inversion nearest to the last.
func (c chord) voice(n, lowest int) int {
	for pitch := lowest; ; pitch++ {
		for _, interval := range c.intervals {
			if c.above(pitch) == interval {
				n--
			}
		}
		if n == 0 {
			return pitch
		}
	}
}

// bassSymbols are the root, third, fifth, octave and low fifth.
const bassSymbols = "rtfol"

// bass returns the note for one of bassSymbols, with the root at or above lowest.
func (c chord) bass(symbol byte, lowest int) int {
	root := lowest + (octave-c.above(lowest))%octave
	intervals := [...]int{0, c.intervals[1], c.intervals[2], octave, c.intervals[2] - octave}
	return root + intervals[strings.IndexByte(bassSymbols, symbol)]
}
