package effect

import (
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/measure"
	"linefall/audio/internal/scale"
	"linefall/audio/internal/synth"
	"linefall/game"
	"linefall/internal/reward"
)

func render(effects ...Effect) []float32 {
	var p synth.Performer
	p.Restart(Notes(nil, scale.Key{}, effects...))
	return measure.Record(&p, 5)
}

// every returns each effect, at each of the sizes if it has one.
func every(sizes ...int) (all []Effect) {
	for kind := range kindCount {
		if strokes[kind] != nil {
			all = append(all, Effect{Kind: kind})
		}
		for _, size := range sizes {
			if strokes[kind] == nil && kind != Clear && (kind != Heartbeat || size <= GreatestDanger) {
				all = append(all, Effect{Kind: kind, Size: size})
			}
			for rung := reward.Single; kind == Clear && rung < reward.Rungs; rung++ {
				all = append(all, Effect{Kind: Clear, Rung: rung, Size: size - 1})
			}
		}
	}
	return all
}

func TestEffectsAreAudibleAndEnd(t *testing.T) {
	for _, e := range every(1, 10) {
		played := render(e)
		// A board's ending lasts 2.2 s.
		if peak, length := measure.Peak(played), measure.Length(played); peak < 0.09 || length > 2.4 || len(played) > 2*4*synth.Rate {
			t.Errorf("%+v: peak %.2f, %.2f s", e, peak, length)
		}
		follows := slices.Contains([]Kind{LevelUp, BackToBack, RoundWon, MatchWon, MatchLost}, e.Kind)
		if !follows && measure.Peak(measure.Between(played, 0, 0.01)) < 0.02 {
			t.Errorf("%+v is slow to start", e)
		}
	}
}

func TestEffectsKeepToTheKey(t *testing.T) {
	for key, want := range map[scale.Key][]int{
		{Tonic: 7}:              {7, 9, 11, 0, 2, 4, 6},
		{Tonic: 6, Minor: true}: {6, 8, 9, 11, 1, 2, 4},
		{Pentatonic: true}:      {0, 2, 4, 7, 9},
	} {
		for _, e := range every(1, 2, 3, 4, 7, 40) {
			for _, n := range Notes(nil, key, e) {
				if !slices.Contains(want, int(n.Pitch)%12) || n.Instrument == synth.Chime && n.Pitch > 112 {
					t.Errorf("%+v in %+v has the pitch %g", e, key, n.Pitch)
				}
			}
		}
	}
}

func TestSizeIsHeard(t *testing.T) {
	for kind, sizes := range map[Kind][]int{
		Attack: {1, 2, 4, 6, 10}, Incoming: {1, 3, 6, 10}, Garbage: {1, 2, 4, 8}, Cancel: {1, 4, 10}, Combo: {1, 3, 6, 9, 12},
		Heartbeat: {0, 2, GreatestDanger}, LastSecond: {10, 5, 3}, Medal: {0, 1, 2, 3, 4, BestMedal},
	} {
		loudness, length := math.Inf(-1), 0.0
		for _, size := range sizes {
			played := render(Effect{Kind: kind, Size: size})
			if measure.Loudness(played) < loudness+0.8 || measure.Length(played) < length {
				t.Errorf("kind %d, size %d: %.1f dBFS and %.2f s, after %.1f and %.2f", kind, size, measure.Loudness(played), measure.Length(played), loudness, length)
			}
			loudness, length = measure.Loudness(played), measure.Length(played)
		}
	}
}

func TestAMatchWonIsBiggerThanARound(t *testing.T) {
	loudness, length := math.Inf(-1), 0.0
	for _, kind := range []Kind{RoundWon, MatchWon} {
		played := render(Effect{Kind: KnockOut}, Effect{Kind: kind})
		if measure.Loudness(played) < loudness+1 || measure.Length(played) < length+0.5 {
			t.Errorf("%.1f dBFS and %.2f s, after %.1f and %.2f", measure.Loudness(played), measure.Length(played), loudness, length)
		}
		loudness, length = measure.Loudness(played), measure.Length(played)
	}
}

// spectrogram has a level for each semitone in every 40 ms from the start of the sound, scaled to a length of 1.
func spectrogram(samples []float32) []float64 {
	samples = samples[slices.IndexFunc(samples, func(v float32) bool { return v != 0 })&^1:]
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
	effects := every(1)
	var pictures [][]float64
	for i, e := range effects {
		picture := spectrogram(render(e))
		for j, other := range pictures {
			var likeness float64
			for k := range picture {
				likeness += picture[k] * other[k]
			}
			if likeness > 0.8 {
				t.Errorf("%+v and %+v are %.2f alike", effects[i], effects[j], likeness)
			}
		}
		pictures = append(pictures, picture)
	}
}

func TestACombosClearsRise(t *testing.T) {
	for combo, want := range []float64{1047, 1175, 1319, 1397, 1568, 1760, 1976, 2093, 2349, 2637, 2794, 2794} {
		played := render(Effect{Kind: Clear, Rung: reward.Single, Size: combo})
		if got := measure.Strongest(measure.Between(played, 0.12, 0.2), 523.25, 9000, 100); math.Abs(got-want) > 1 {
			t.Errorf("combo %d ends on %.0f Hz, want %g", combo, got, want)
		}
	}
}

// End-to-end tests find a single in recorded sound by the overtones of its two chimes.
func TestOnlyASingleHasItsMark(t *testing.T) {
	for _, e := range every(1, 2) {
		played, mark := append(render(e), make([]float32, synth.Rate/2)...), 0.0
		for at := 0; at+14400 <= len(played); at += 4800 {
			window := played[at : at+14400]
			mark = max(mark, min(measure.Tone(window, 0, 2163.8), measure.Tone(window, 0, 2888.3)))
		}
		if single := e == (Effect{Kind: Clear, Rung: reward.Single}); single && mark < 0.015 || !single && mark > 0.004 {
			t.Errorf("%+v has the mark at %.4f", e, mark)
		}
	}
}

func TestForEvents(t *testing.T) {
	type events = []game.Event
	tSpin := game.Clear{Lines: 2, Combo: 3, Spin: game.FullSpin, BackToBack: true}
	for name, c := range map[string]struct {
		events events
		duel   bool
		want   []Effect
	}{
		"instant shift": {events{{Type: game.Spawned}, {Type: game.Shifted}, {Type: game.Shifted}}, false, []Effect{{Kind: Move}}},
		"turns":         {events{{Type: game.Turned}, {Type: game.Turned, Clear: tSpin}}, false, []Effect{{Kind: Turn}, {Kind: Twist}}},
		"soft landing":  {events{{Type: game.Held}, {Type: game.Locked}, {Type: game.Rose, Count: 3}}, false, []Effect{{Kind: Hold}, {Kind: Lock}, {Kind: Garbage, Size: 3}}},
		"everything": {
			events{{Type: game.HardDropped}, {Type: game.Locked, Clear: tSpin}, {Type: game.LevelledUp}, {Type: game.Sent, Count: 6}}, true,
			[]Effect{{Kind: HardDrop}, {Kind: Clear, Rung: reward.SpinDouble, Size: 3}, {Kind: Combo, Size: 3}, {Kind: BackToBack}, {Kind: LevelUp}, {Kind: Attack, Size: 6}},
		},
		"rival":       {events{{Type: game.Shifted, Player: 1}, {Type: game.Locked, Player: 1}}, true, []Effect{{Kind: Lock, Rival: true}}},
		"top-out":     {events{{Type: game.Lost}}, false, []Effect{{Kind: TopOut}}},
		"goal":        {events{{Type: game.LevelledUp}, {Type: game.Finished}}, false, []Effect{{Kind: GoalReached}}},
		"knocked out": {events{{Type: game.Lost}}, true, []Effect{{Kind: KnockedOut}}},
		"round won":   {events{{Type: game.Lost, Player: 1}, {Type: game.RoundEnded, Count: 1}}, true, []Effect{{Kind: KnockOut}, {Kind: RoundWon}}},
		"match won":   {events{{Type: game.RoundEnded, Count: 1}, {Type: game.Finished}}, false, []Effect{{Kind: MatchWon}}},
		"match lost": {
			events{{Type: game.Lost}, {Type: game.RoundEnded, Player: 1, Count: 1}, {Type: game.Finished, Player: 1}}, false,
			[]Effect{{Kind: KnockedOut}, {Kind: MatchLost}},
		},
	} {
		if got := ForEvents(nil, c.events, c.duel); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
