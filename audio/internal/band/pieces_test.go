package band

import (
	"slices"
	"testing"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/score"
	"linefall/audio/internal/synth"
	"linefall/internal/modes"
)

const fullest = score.Stage4 | score.Combo | score.Tense | score.Frantic

func TestEveryEnergyHasThreePieces(t *testing.T) {
	count := map[modes.Energy]int{}
	for _, p := range pieces {
		count[p.energy]++
	}
	if min(count[modes.Calm], count[modes.Steady], count[modes.Driving]) < 3 {
		t.Errorf("by energy there are %v", count)
	}
	if got := Tracks()[:4]; !slices.Equal(got, []string{"skyline", "jasmine", "kalinka", "minuet"}) {
		t.Errorf("the released pieces are now %v", got)
	}
}

func TestScores(t *testing.T) {
	for _, p := range pieces {
		s := p.score()
		if length := float64(s.Bars()) * s.BarLength(); length < 120 {
			t.Errorf("%s lasts only %.0f s", p.id, length)
		}
		if s.BarLength() > 2.5 {
			t.Errorf("%s can keep a game waiting %.1f s for a bar line", p.id, s.BarLength())
		}
		if p.energy == modes.Driving && 60/s.Beat() < 145 {
			t.Errorf("%s is too slow to drive", p.id)
		}
		if len(s.Bar(nil, s.Bars(), score.Menu)) == 0 {
			t.Errorf("%s has no end", p.id)
		}
		var inKey, all float64
		for bar := range s.Bars() {
			for _, n := range s.Bar(nil, bar, score.Stage1) {
				if n.Instrument < synth.Kick && n.Pitch >= 68 {
					if all += n.Length; s.Key.Has(int(n.Pitch)) {
						inKey += n.Length
					}
				}
			}
		}
		if !(inKey/all > 0.85) {
			t.Errorf("only %.2f of %s's tune is in its key", inKey/all, p.id)
		}
	}
}

func TestEveryLayerAddsToEveryBar(t *testing.T) {
	for _, p := range pieces {
		s := p.score()
		for bar := range s.Bars() {
			var below []synth.Note
			for stage := range 4 {
				notes := s.Bar(nil, bar, score.Stage1<<stage)
				if !slices.ContainsFunc(notes, func(n synth.Note) bool { return !slices.Contains(below, n) }) {
					t.Errorf("%s, bar %d: stage %d brings nothing new", p.id, bar+1, stage+1)
				}
				below = notes
			}
			for _, layer := range []score.Layers{score.Menu, score.Entry, score.Combo, score.Tense, score.Frantic} {
				if len(s.Bar(nil, bar, layer)) == 0 {
					t.Errorf("%s, bar %d: layer %b is silent", p.id, bar+1, layer)
				}
			}
		}
	}
}

// heaviestBar returns the bar that has the most to play.
func heaviestBar(s *score.Score) (heaviest int) {
	var most float64
	for bar := range s.Bars() {
		var weight float64
		for _, n := range s.Bar(nil, bar, fullest) {
			weight += n.Gain * n.Length
		}
		if weight > most {
			heaviest, most = bar, weight
		}
	}
	return heaviest
}

// at returns a band that is about to play a bar of a piece.
func at(bar int, r Request) *Band {
	b := New(r)
	b.startPiece(b.rota.next(r))
	b.bar, b.layers = bar-1, r.Layers
	return b
}

func TestLevels(t *testing.T) {
	for _, p := range pieces {
		s := p.score()
		bar := heaviestBar(s)
		level := func(layers score.Layers) float64 {
			played := measure.Record(at(bar, Request{Track: p.id, Layers: layers}), s.BarLength())
			if peak, level := measure.Peak(played), measure.RMS(played); peak >= 1 || level < -25 || level > -13 {
				t.Errorf("%s, layers %b: peak %.2f, %.1f dBFS", p.id, layers, peak, level)
			}
			return measure.RMS(played)
		}
		menu, first, last, all := level(score.Menu), level(score.Stage1), level(score.Stage4), level(fullest)
		if last < first+0.8 || all < last+0.5 || menu > last {
			t.Errorf("%s: %.1f dBFS in menus, %.1f at first, %.1f at last and %.1f with everything", p.id, menu, first, last, all)
		}
	}
}

// BenchmarkMusic synthesises one second for each iteration.
func BenchmarkMusic(b *testing.B) {
	for _, mix := range []struct {
		name   string
		layers score.Layers
	}{{"menu", score.Menu}, {"fullest", fullest}} {
		for _, id := range Tracks() {
			b.Run(mix.name+"/"+id, func(b *testing.B) {
				band, second := New(Request{Track: id, Layers: mix.layers}), make([]float32, 2*synth.Rate)
				b.ReportAllocs()
				for b.Loop() {
					band.Fill(second)
				}
			})
		}
	}
}
