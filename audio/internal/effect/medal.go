package effect

import "linefall/audio/internal/synth"

// BestMedal is the size of the greatest Medal. A feat has 0.
const BestMedal = 5

// medal climbs a chord, one note further for each size, and gathers more of the band at the top.
func (w *writer) medal(size int) {
	const beat = 95
	size = min(size, BestMedal)
	run := []int{o5 + do, o5 + mi, o5 + sol, o6 + do, o6 + mi, o6 + sol, o7 + do}[BestMedal-size:]
	weight, top, held := float64(size), beat*len(run), 250+170*size
	for i, degree := range run {
		w.write(stroke{beat * i, 60, synth.Harp, degree - 7, .2 + .012*weight, -.5 + .15*float64(i)})
	}
	w.write(stroke{top, held, synth.MusicBox, o7 + mi, .13, .3}, stroke{top, held, synth.Harp, o6 + sol, .15, -.3})
	band := [BestMedal][]stroke{
		{{top, held, synth.Keys, o5 + do, .13, 0}, {top, held, synth.Keys, o4 + mi, .12, 0}},
		{{top, held, synth.Strings, o5 + mi, .11, .4}, {top, held, synth.Bass, o3 + do, .12, 0}, {top, 0, synth.Tambourine, 0, .09, -.4}},
		{{top - 2*beat, 60, synth.Brass, o4 + sol, .2, 0}, {top - beat, 60, synth.Brass, o4 + sol, .2, 0}, {top, held, synth.Brass, o5 + do, .17, 0}},
		{{top, held, synth.Brass, o5 + sol, .15, .3}, {top, 600, synth.Boom, o2 + do, .15, 0}, {top, 0, synth.Cymbal, 0, .08, 0}},
		{
			{0, top, synth.Sweep, o8 + sol, .16, 0}, {top, held, synth.Saw, o4 + sol, .16, -.3}, {top, held, synth.Lead, o6 + do, .18, 0},
			{top + 300, 60, synth.MusicBox, o7 + do, .1, -.6}, {top + 420, 60, synth.MusicBox, o7 + mi, .1, 0}, {top + 540, 300, synth.MusicBox, o7 + sol, .1, .6},
		},
	}
	for _, players := range band[:size] {
		w.write(players...)
	}
}
