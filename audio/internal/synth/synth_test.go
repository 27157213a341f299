package synth

import (
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/measure"
)

func play(seconds float64, notes ...Note) []float32 {
	var p Performer
	p.Restart(notes)
	return measure.Record(&p, seconds)
}

func TestInstrumentsAreInTune(t *testing.T) {
	for instrument := Flute; instrument <= Blip; instrument++ {
		for pitch, want := range map[float64]float64{45: 110, 60: 261.63, 69: 440, 91: 1567.98} {
			played := play(0.4, Note{Instrument: instrument, Pitch: pitch, Gain: 1, Length: 1})
			got := measure.Strongest(played, want*0.98, want*1.02, 2)
			if cents := 1200 * math.Log2(got/want); math.Abs(cents) > 6 {
				t.Errorf("%s plays %.1f Hz for %g", patches[instrument].name, got, want)
			}
		}
	}
}

func TestHighNotesDoNotAlias(t *testing.T) {
	played := play(0.2, Note{Instrument: Blip, Pitch: 105, Gain: 1, Length: 1})
	if third := measure.Tone(played, 0, 3*3520); third < 0.03 {
		t.Errorf("the third harmonic is at %g", third)
	}
	for _, folded := range []float64{48000 - 7*3520, 48000 - 9*3520, 48000 - 11*3520} {
		if level := measure.Tone(played, 0, folded); level > 1e-4 {
			t.Errorf("%g Hz is at %g", folded, level)
		}
	}
}

func TestNotesStartAndEndGentlyUnderTheirCeiling(t *testing.T) {
	for instrument := Flute; instrument <= Cymbal; instrument++ {
		notes := []Note{{Instrument: instrument, Pitch: 72, Gain: 0.5, Length: 0.2}, {Instrument: instrument, Start: 0.1, Pitch: 84, Gain: 0.4, Length: 0.2}}
		played, name := play(10, notes...), patches[instrument].name
		if len(played) == 20*Rate || played[0] != 0 || measure.Peak(played[len(played)-20:]) > 0.001 {
			t.Errorf("%s clicks, or never ends", name)
		}
		for _, from := range []float64{0, 0.05, 0.15, 0.4} {
			if peak, ceiling := measure.Peak(measure.Between(played, from, 10)), Ceiling(notes, from, 2); peak > ceiling {
				t.Errorf("%s reaches %g after %g s, over its ceiling of %g", name, peak, from, ceiling)
			}
		}
	}
}

func TestPan(t *testing.T) {
	played := play(0.1, Note{Instrument: Blip, Pitch: 69, Gain: 1, Length: 1, Pan: 0.75})
	if ratio := measure.Tone(played, 0, 440) / measure.Tone(played, 1, 440); math.Abs(ratio-0.25) > 0.001 {
		t.Errorf("left is %g of right, want 0.25", ratio)
	}
}

func inRoom(beat float64, notes ...Note) *Performer {
	p := InRoom()
	p.Continue(notes, beat)
	return p
}

// Two bars join without a seam if they are the very same sound as one written out twice.
func TestBarsJoinWithoutASeam(t *testing.T) {
	once := []Note{
		{Instrument: Bass, Pitch: 45, Gain: 0.3, Length: 0.5},
		{Instrument: Pad, Start: 0.8, Pitch: 69, Gain: 0.3, Length: 0.5, Echo: 0.5},
	}
	twice := slices.Repeat(once, 2)
	twice[2].Start, twice[3].Start = 1, 1.8
	p := inRoom(0.5, once...)
	joined := measure.Record(p, 1)
	p.Continue(once, 0.5)
	if joined = append(joined, measure.Record(p, 1)...); !slices.Equal(joined, measure.Record(inRoom(0.5, twice...), 2)) {
		t.Error("the sound differs")
	}
	if measure.Tone(measure.Between(joined, 1, 1.2), 0, 440) < 0.02 {
		t.Error("the last note does not ring over the bar line")
	}
}

func TestEchoDiesAway(t *testing.T) {
	played := measure.Record(inRoom(0.6, Note{Instrument: Blip, Pitch: 69, Gain: 1, Length: 0.02, Echo: 0.5}), 3)
	if echo := measure.Peak(measure.Between(played, 0.45, 0.5)); echo < 0.15 {
		t.Errorf("the first echo peaks at %g", echo)
	}
	if end := measure.Peak(measure.Between(played, 2.6, 3)); end > 0.01 {
		t.Errorf("ends at %g", end)
	}
}

func TestNotesDuckUnderAKick(t *testing.T) {
	played := play(1.2, Note{Instrument: Pulse, Pitch: 93, Gain: 0.5, Length: 2, Duck: 0.7}, Note{Instrument: Punch, Start: 0.7})
	level := func(at float64) float64 { return measure.RMS(measure.Between(played, at, at+0.02)) }
	if dip, after := level(0.67)-level(0.71), level(0.67)-level(1.15); dip < 6 || after > 1 {
		t.Errorf("down by %.1f dB under the kick, and by %.1f after it", dip, after)
	}
}

func TestLimiterTouchesOnlyWhatIsTooLoud(t *testing.T) {
	played := play(1, Note{Instrument: Blip, Pitch: 69, Gain: 2, Length: 1})
	limited := slices.Clone(played)
	new(Limiter).Apply(limited, 1, 0.5)
	tail := func(samples []float32) float64 { return measure.RMS(measure.Between(samples, 0.6, 1)) }
	if peak := measure.Peak(limited); peak > 0.5001 || math.Abs(tail(played)-tail(limited)) > 0.01 {
		t.Errorf("peak %g, and a tail of %.2f dBFS for %.2f", peak, tail(limited), tail(played))
	}
}

func TestSizeOfReadsChangesNothing(t *testing.T) {
	notes := []Note{{Instrument: Flute, Pitch: 69, Gain: 1, Length: 1}}
	var p Performer
	p.Restart(notes)
	pieces := make([]float32, 9600)
	for piece := range slices.Chunk(pieces, 74) {
		p.Fill(piece)
	}
	if !slices.Equal(pieces, play(0.1, notes...)) {
		t.Error("the sound differs")
	}
}
