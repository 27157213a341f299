package band

import (
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/scale"
	"linefall/audio/internal/score"
	"linefall/audio/internal/synth"
	"linefall/internal/modes"
)

// afterburnBar is the seconds in a bar at 150 beats a minute.
const afterburnBar = 1.6

// change plays one request for 0.5 s and then another.
func change(from, to Request, seconds float64) []float32 {
	b := New(from)
	played := measure.Record(b, 0.5)
	b.Ask(to)
	return append(played, measure.Record(b, seconds-0.5)...)
}

// firstDifference returns the time at which two sounds part.
func firstDifference(a, b []float32) float64 {
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	return float64(i/2) / synth.Rate
}

func TestLayersEnterOnTheBar(t *testing.T) {
	plain := Request{Track: "afterburn", Layers: score.Stage1}
	without := change(plain, plain, 2)
	for _, layers := range []score.Layers{score.Stage2, score.Stage1 | score.Combo, score.Stage1 | score.Tense, score.Menu} {
		if at := firstDifference(without, change(plain, Request{Track: "afterburn", Layers: layers}, 2)); math.Abs(at-afterburnBar) > 0.002 {
			t.Errorf("layers %b came at %.3f s", layers, at)
		}
	}
}

func TestAPieceGivesWayOnTheBar(t *testing.T) {
	b := New(Request{Track: "afterburn", Layers: score.Stage1})
	measure.Record(b, 0.5)
	b.Ask(Request{Track: "tidepool", Layers: score.Stage1})
	if measure.Record(b, afterburnBar-0.51); b.piece.id != "afterburn" {
		t.Error("it did not wait for the bar line")
	}
	if measure.Record(b, 0.02); b.piece.id != "tidepool" || b.bar != 0 {
		t.Errorf("after the bar line it plays %s, bar %d", b.piece.id, b.bar)
	}
	before, after := b.KeyAt(1590*time.Millisecond), b.KeyAt(1610*time.Millisecond)
	if before != (scale.Key{Tonic: 6, Minor: true}) || after != (scale.Key{Tonic: 3}) {
		t.Errorf("the key goes from %+v to %+v", before, after)
	}
}

// turns skips to the end of piece after piece, and lists them.
func turns(b *Band, r Request, count int) (ids []string) {
	for range count {
		b.startBar(r)
		ids, b.bar = append(ids, b.piece.id), b.score.Bars()
	}
	return ids
}

func TestPiecesTakeTurns(t *testing.T) {
	for _, c := range []struct {
		Request
		want []string
	}{
		{Request{Track: "all"}, append(Tracks(), "skyline")},
		{Request{Track: "from a later version"}, Tracks()},
		{Request{Game: true, Energy: modes.Driving}, []string{"kalinka", "afterburn", "mountain", "slipstream", "kalinka"}},
		{Request{Game: true, Energy: modes.Calm, Seed: 7}, []string{"tidepool", "greensleeves", "jasmine"}},
		{Request{Game: true, Energy: modes.Driving, Track: "minuet"}, []string{"minuet", "minuet"}},
	} {
		if got := turns(New(c.Request), c.Request, len(c.want)); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c.Request, got)
		}
	}
}

func TestComingBackToAModeBringsItsNextPiece(t *testing.T) {
	b := New(Request{})
	var got []string
	for _, energy := range []modes.Energy{modes.Driving, modes.Calm, modes.Driving, modes.Driving} {
		b.startBar(Request{Game: true, Energy: energy})
		got = append(got, b.piece.id)
	}
	if !slices.Equal(got, []string{"kalinka", "jasmine", "afterburn", "afterburn"}) || b.bar != 1 {
		t.Errorf("got %v, and bar %d", got, b.bar)
	}
}

func TestOnlyAPieceThatIsLeftPlaysItsEnd(t *testing.T) {
	bars := pieces[0].score().Bars()
	for track, want := range map[string]int{"skyline": 0, "all": bars} {
		b := at(bars, Request{Track: track, Layers: score.Menu})
		if measure.Record(b, 0.01); b.piece.id != "skyline" || b.bar != want {
			t.Errorf("%s: %s, bar %d, want bar %d", track, b.piece.id, b.bar, want)
		}
	}
}

func TestTensionHurriesByDegrees(t *testing.T) {
	b := New(Request{})
	var tempos []float64
	for bar := range 8 {
		r, from := Request{Track: "afterburn", Layers: fullest}, b.barLine
		if bar > 4 {
			r.Layers = score.Stage4 | score.Tense
		}
		b.startBar(r)
		tempos = append(tempos, math.Round(4*60/(b.barLine-from)))
	}
	if want := []float64{153, 156, 159, 162, 162, 159, 156, 156}; !slices.Equal(tempos, want) {
		t.Errorf("got %v, want %v", tempos, want)
	}
}

// A click reaches the top of the spectrum, which a piece without drums leaves empty.
func TestChangesDoNotClick(t *testing.T) {
	for name, to := range map[string]Request{"piece": {Track: "minuet"}, "tempo": {Track: "tidepool", Layers: score.Tense}, "muffling": {Track: "tidepool", Muffled: true}} {
		b := New(Request{Track: "tidepool"})
		measure.Record(b, 0.01)
		b.score = mustParse(t, "tempo 140\npart p mallet echo=.8\npart f keys echo=.8 hold=3\nchords c C | C\nphrase a C4:2 E4 G4 C4 E4 G4 C4 E4\nplay c p+f=a")
		b.performer.Continue(b.score.Bar(nil, 0, score.Menu), b.score.Beat())
		b.barLine = 1
		played := measure.Record(b, 0.6)
		b.Ask(to)
		played = append(played, measure.Record(b, 1)...)
		if peak := measure.Peak(measure.Band(played, 16000)); peak > 0.001 || measure.RMS(measure.Between(played, 1, 1.3)) < -40 {
			t.Errorf("%s: %.4f at 16 kHz", name, peak)
		}
	}
}

func mustParse(t *testing.T, text string) *score.Score {
	s, err := score.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestJasmineOpensWithItsTune(t *testing.T) {
	const beat = 60.0 / 98
	played := measure.Record(at(4, Request{Track: "jasmine", Layers: score.Menu}), 5*beat)
	for at, want := range map[float64]float64{0: 659.26, 1.5: 783.99, 2: 880, 2.5: 1046.5, 4: 783.99} {
		got := measure.Strongest(measure.Between(played, (at+0.05)*beat, (at+0.4)*beat), 600, 1200, 4)
		if cents := 1200 * math.Log2(got/want); math.Abs(cents) > 6 {
			t.Errorf("beat %g: %.1f Hz, want %g", at, got, want)
		}
	}
}

func TestBarsMakeNoGarbage(t *testing.T) {
	b, bar := at(30, Request{Track: "afterburn", Layers: fullest}), make([]float32, 2*2*synth.Rate)
	b.notes = make([]synth.Note, 0, 256)
	if n := testing.AllocsPerRun(3, func() { b.Fill(bar) }); n != 0 {
		t.Errorf("%g allocations a bar", n)
	}
}

// This is for the race detector.
func TestAskingWhileItPlays(t *testing.T) {
	b := New(Request{Track: "slipstream", Layers: fullest})
	done := make(chan struct{})
	var asking sync.WaitGroup
	asking.Go(func() {
		for i := 0; ; i++ {
			select {
			case <-done:
				return
			case <-time.After(100 * time.Microsecond):
				b.Ask(Request{Track: pieces[i%2].id, Layers: fullest, Muffled: i%2 == 0})
				b.KeyAt(0)
			}
		}
	})
	for range 400 {
		if peak := measure.Peak(measure.Record(b, 0.01)); !(peak < 1) {
			t.Errorf("peak %g", peak)
		}
	}
	close(done)
	asking.Wait()
}
