package effect

import (
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/synth"
	"linefall/game"
)

func render(e Effect) []float32 {
	var p synth.Performer
	p.Restart(Notes(nil, e))
	return measure.Record(&p, 5)
}

// every returns each effect, with clears of one to four lines up to a combo.
func every(combos int) []Effect {
	var all []Effect
	for kind := range kindCount {
		if kind != Clear {
			all = append(all, Effect{Kind: kind})
		}
	}
	for i := range 4 * (combos + 1) {
		all = append(all, Effect{Kind: Clear, Lines: 1 + i%4, Combo: i / 4})
	}
	return all
}

func TestEffectsAreAudibleAndEnd(t *testing.T) {
	for _, e := range every(12) {
		played := render(e)
		if peak := measure.Peak(played); peak < 0.1 || peak > 0.6 || len(played) > 2*4*synth.Rate {
			t.Errorf("%+v: peak %.2f, %d samples", e, peak, len(played))
		}
		// These two follow a clear, and wait for it to be heard.
		if e.Kind != LevelUp && e.Kind != BackToBack && measure.Peak(measure.Between(played, 0, 0.01)) < 0.02 {
			t.Errorf("%+v is slow to start", e)
		}
	}
}

// spectrogram has a level for each semitone in each 40 ms, scaled to a length of 1.
func spectrogram(samples []float32) []float64 {
	samples = append(samples, make([]float32, synth.Rate)...)
	var levels []float64
	var sum float64
	for slice := range 12 {
		for semitone := range 72 {
			level := measure.Tone(samples[slice*3840:][:3840], 0, 80*math.Exp2(float64(semitone)/12))
			levels, sum = append(levels, level), sum+level*level
		}
	}
	for i := range levels {
		levels[i] /= math.Sqrt(sum)
	}
	return levels
}

func TestEffectsAreDistinct(t *testing.T) {
	effects := every(0)
	var pictures [][]float64
	for i, e := range effects {
		picture := spectrogram(render(e))
		for j, other := range pictures {
			var likeness float64
			for k := range picture {
				likeness += picture[k] * other[k]
			}
			// A quad is a triple that climbs further.
			if likeness > 0.8 && (e.Lines != 4 || effects[j].Lines != 3) {
				t.Errorf("%+v and %+v are %.2f alike", effects[i], effects[j], likeness)
			}
		}
		pictures = append(pictures, picture)
	}
}

// lastPitch returns the loudest frequency just after a clear's last note starts.
func lastPitch(e Effect) float64 {
	notes := Notes(nil, e)
	start := notes[len(notes)-1].Start
	return measure.Strongest(measure.Between(render(e), start+0.17, start+0.25), 523.25, 9000, 100)
}

func TestClearsRise(t *testing.T) {
	for i, want := range []float64{1047, 1319, 2093, 3136} {
		if got := lastPitch(Effect{Kind: Clear, Lines: i + 1}); math.Abs(got-want) > 1 {
			t.Errorf("%d lines end on %.0f Hz, want %g", i+1, got, want)
		}
	}
	for combo, want := range []float64{1047, 1175, 1319, 1397, 1568, 1760, 1976, 2093, 2349, 2637, 2794, 2794} {
		if got := lastPitch(Effect{Kind: Clear, Lines: 1, Combo: combo}); math.Abs(got-want) > 1 {
			t.Errorf("combo %d ends on %.0f Hz, want %g", combo, got, want)
		}
	}
}

// End-to-end tests find a single in recorded sound by the overtones of its two chimes.
func TestOnlyASingleHasItsMark(t *testing.T) {
	for _, e := range every(10) {
		played, mark := append(render(e), make([]float32, synth.Rate)...), 0.0
		for at := 0; at+14400 <= len(played); at += 4800 {
			window := played[at : at+14400]
			mark = max(mark, min(measure.Tone(window, 0, 2163.8), measure.Tone(window, 0, 2888.3)))
		}
		if single := e == (Effect{Kind: Clear, Lines: 1}); single && mark < 0.025 || !single && mark > 0.004 {
			t.Errorf("%+v has the mark at %.4f", e, mark)
		}
	}
}

func TestForEvents(t *testing.T) {
	type events = []game.Event
	tSpin := game.Clear{Lines: 2, Combo: 3, Spin: game.FullSpin, BackToBack: true, Perfect: true}
	for name, c := range map[string]struct {
		events events
		want   []Effect
	}{
		"instant shift": {events{{Type: game.Spawned}, {Type: game.Shifted}, {Type: game.Shifted}}, []Effect{{Kind: Move}}},
		"turns":         {events{{Type: game.Turned}, {Type: game.Turned, Clear: tSpin}}, []Effect{{Kind: Turn}, {Kind: Twist}}},
		"soft landing":  {events{{Type: game.Held}, {Type: game.Locked}, {Type: game.Rose}}, []Effect{{Kind: Hold}, {Kind: Lock}, {Kind: Garbage}}},
		"everything": {
			events{{Type: game.HardDropped}, {Type: game.Locked, Clear: tSpin}, {Type: game.LevelledUp}, {Type: game.Sent}},
			[]Effect{{Kind: HardDrop}, {Kind: Clear, Lines: 2, Combo: 3}, {Kind: Spin}, {Kind: BackToBack}, {Kind: Perfect}, {Kind: LevelUp}, {Kind: Attack}},
		},
		"rival":      {events{{Type: game.Shifted, Player: 1}, {Type: game.Locked, Player: 1}}, []Effect{{Kind: Lock, Rival: true}}},
		"round won":  {events{{Type: game.Lost, Player: 1}, {Type: game.RoundEnded, Count: 1}}, []Effect{{Kind: RoundWon}}},
		"match won":  {events{{Type: game.RoundEnded, Count: 1}, {Type: game.Finished}}, []Effect{{Kind: Win}}},
		"match lost": {events{{Type: game.Lost}, {Type: game.RoundEnded, Player: 1, Count: 1}, {Type: game.Finished, Player: 1}}, []Effect{{Kind: GameOver}}},
	} {
		if got := ForEvents(nil, c.events); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
