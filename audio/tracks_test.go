package audio

import (
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/synth"
)

func TestTracks(t *testing.T) {
	for _, id := range Tracks() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			s := song(id)
			if s.Length < 120 {
				t.Errorf("only %.0f s long", s.Length)
			}
			checkBand(t, s)

			// Up to just before the repeat, a second at a time.
			loop := synth.Loop(s)
			for second := range int(s.Length) - 1 {
				played := measure.Record(loop, 1)
				if peak, level := measure.Peak(played), measure.RMS(played); peak >= 1 || level < -26 || level > -12 {
					t.Errorf("second %d: peak %.2f, %.1f dBFS", second, peak, level)
				}
			}
			if played := measure.Record(loop, 4); measure.Peak(played) >= 1 || measure.RMS(played) < -22 {
				t.Errorf("over the repeat: peak %.2f, %.1f dBFS", measure.Peak(played), measure.RMS(played))
			}
		})
	}
}

func checkBand(t *testing.T, s synth.Song) {
	for role, plays := range map[string]func(synth.Note) bool{
		"melody":     func(n synth.Note) bool { return n.Pitch >= 72 && n.Gain > 0.15 },
		"harmony":    func(n synth.Note) bool { return n.Instrument == synth.Pad },
		"bass":       func(n synth.Note) bool { return n.Instrument == synth.Bass && n.Pitch < 48 },
		"percussion": func(n synth.Note) bool { return n.Instrument >= synth.Kick },
	} {
		if !slices.ContainsFunc(s.Notes, plays) {
			t.Errorf("no %s", role)
		}
	}
}

func TestJasmineOpensWithItsTune(t *testing.T) {
	const beat = 60.0 / 98
	played := measure.Record(synth.Once(song("jasmine")), 21*beat)
	for at, want := range map[float64]float64{16: 659.26, 17.5: 783.99, 18: 880, 18.5: 1046.5, 20: 783.99} {
		got := measure.Strongest(measure.Between(played, (at+0.05)*beat, (at+0.4)*beat), 600, 1200, 2)
		if cents := 1200 * math.Log2(got/want); math.Abs(cents) > 5 {
			t.Errorf("beat %g: %.1f Hz, want %g", at, got, want)
		}
	}
}

func TestPlaylistMovesOnAndWraps(t *testing.T) {
	p := playlist{tracks: []string{"minuet", "jasmine"}}
	for _, id := range []string{"minuet", "jasmine", "minuet"} {
		if !slices.Equal(measure.Record(&p, 0.5), measure.Record(synth.Once(song(id)), 0.5)) {
			t.Errorf("%s did not come next", id)
		}
		p.current.Restart(nil) // as if it had ended
	}
}

// BenchmarkMusic synthesises one second for each iteration.
func BenchmarkMusic(b *testing.B) {
	for _, id := range Tracks() {
		b.Run(id, func(b *testing.B) {
			loop, second := synth.Loop(song(id)), make([]float32, 2*synth.Rate)
			b.ReportAllocs()
			for b.Loop() {
				loop.Fill(second)
			}
		})
	}
}
