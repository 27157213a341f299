package score

import (
	"errors"
	"fmt"
	"strings"

	"linefall/audio/internal/synth"
)

// part is one player in the band.
type part struct {
	sound  synth.Note // instrument, gain, pan, echo and duck
	layers Layers     // it plays while any of these is on
	lowest int        // where its chord tones start
	shift  int        // semitones that it plays above what is written
	hold   float64    // the share of each note that it holds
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
	p := part{sound: synth.Note{Instrument: instrument, Gain: 0.2}, layers: Menu | Stages, lowest: middleC, hold: 0.92}
	for _, word := range words[1:] {
		var err error
		switch key, value, _ := strings.Cut(word, "="); key {
		case "gain":
			p.sound.Gain, err = number(key, value, 0, 1)
		case "pan":
			p.sound.Pan, err = number(key, value, -1, 1)
		case "echo":
			p.sound.Echo, err = number(key, value, 0, 1)
		case "duck":
			p.sound.Duck, err = number(key, value, 0, 1)
		case "hold":
			p.hold, err = number(key, value, 0, 4)
		case "octave":
			var octaves float64
			octaves, err = number(key, value, -2, 2)
			p.shift = octave * int(octaves)
		case "from":
			p.lowest, err = parsePitch(value)
		case "in":
			p.layers, err = parseLayers(value)
		default:
			err = fmt.Errorf("unknown setting %q", key)
		}
		if err != nil {
			return part{}, err
		}
	}
	return p, nil
}
