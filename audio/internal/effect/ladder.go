package effect

import (
	"linefall/audio/internal/synth"
	"linefall/internal/reward"
)

// ladder holds the sound of each rung. Each is louder and longer than the one before, and reaches further
// towards both ends of hearing. Clears chime, and spins start with a slide. Chime is kept for the ladder.
var ladder = [reward.Rungs][]stroke{
	reward.Single: {{0, 70, synth.Chime, o5 + sol, .23, -.2}, {45, 70, synth.Chime, o6 + do, .23, .2}},
	reward.Mini: {
		{0, 60, synth.Rise, o5 + do, .2, -.3}, {60, 70, synth.Rise, o5 + mi, .22, .3}, {125, 90, synth.Chime, o6 + mi, .18, 0},
	},
	reward.Double: {
		{0, 120, synth.Harp, o3 + sol, .13, 0}, {0, 80, synth.Swish, o7 + sol, .03, 0},
		{0, 140, synth.Chime, o5 + do, .18, -.3}, {60, 160, synth.Chime, o5 + sol, .18, 0}, {120, 220, synth.Chime, o6 + mi, .2, .3},
	},
	reward.Triple: {
		{0, 260, synth.Bass, o3 + sol, .1, 0}, {0, 200, synth.Swish, o8 + do, .085, 0},
		{0, 160, synth.Chime, o5 + mi, .17, -.4}, {60, 160, synth.Chime, o5 + sol, .17, -.15}, {120, 200, synth.Chime, o6 + mi, .17, .15},
		{180, 260, synth.Chime, o6 + sol, .15, .4}, {180, 260, synth.Keys, o5 + do, .11, 0},
	},
	reward.SpinSingle: {
		{0, 300, synth.Bass, o3 + do, .12, 0}, {0, 300, synth.Swish, o8 + mi, .09, 0},
		{0, 70, synth.Rise, o4 + do, .16, -.5}, {60, 70, synth.Rise, o4 + sol, .16, .5}, {120, 90, synth.Rise, o5 + re, .16, -.3},
		{180, 420, synth.Lead, o5 + sol, .13, 0}, {180, 420, synth.Keys, o5 + do, .09, 0}, {260, 200, synth.Chime, o6 + sol, .12, .4},
	},
	reward.Quad: {
		{0, 400, synth.Boom, o2 + sol, .18, 0}, {0, 0, synth.Cymbal, 0, .05, 0}, {0, 200, synth.Swish, o8 + sol, .06, 0},
		{0, 110, synth.Saw, o4 + sol, .12, 0}, {0, 110, synth.Saw, o5 + re, .11, 0},
		{150, 620, synth.Saw, o4 + do, .12, 0}, {150, 620, synth.Saw, o5 + do, .12, 0}, {150, 620, synth.Saw, o5 + sol, .12, 0},
		{150, 120, synth.Chime, o6 + do, .12, -.5}, {210, 120, synth.Chime, o6 + mi, .12, -.2}, {270, 120, synth.Chime, o6 + sol, .12, .2},
		{330, 300, synth.Chime, o7 + do, .12, .5},
	},
	reward.SpinDouble: {
		{0, 600, synth.Boom, o2 + mi, .18, 0}, {0, 0, synth.Cymbal, 0, .06, 0}, {0, 400, synth.Swish, o8 + ti, .06, 0},
		{0, 70, synth.Rise, o4 + mi, .17, -.6}, {60, 70, synth.Rise, o5 + do, .17, .6}, {120, 70, synth.Rise, o5 + mi, .17, -.4},
		{180, 120, synth.Lead, o5 + sol, .17, .2}, {320, 700, synth.Lead, o6 + do, .14, 0},
		{180, 840, synth.Saw, o4 + sol, .12, 0}, {180, 840, synth.Saw, o5 + mi, .11, 0}, {180, 840, synth.Growl, o3 + do, .12, 0},
		{460, 120, synth.Chime, o6 + sol, .09, -.6}, {540, 120, synth.Chime, o7 + do, .09, .6}, {620, 300, synth.Chime, o7 + mi, .08, 0},
	},
	reward.SpinTriple: {
		{0, 300, synth.Boom, o2 + sol, .18, 0}, {0, 0, synth.Kick, 0, .1, 0}, {0, 500, synth.Swish, o8 + ti, .08, 0},
		{0, 70, synth.Rise, o4 + sol, .18, -.7}, {55, 70, synth.Rise, o5 + do, .18, .7}, {110, 70, synth.Rise, o5 + sol, .18, -.5}, {165, 70, synth.Rise, o6 + do, .17, .5},
		{220, 100, synth.Lead, o5 + sol, .18, -.2}, {340, 100, synth.Lead, o6 + do, .18, .2}, {460, 880, synth.Lead, o6 + mi, .16, 0},
		{220, 200, synth.Saw, o4 + re, .14, 0}, {220, 200, synth.Saw, o4 + sol, .14, 0},
		{460, 800, synth.Boom, o2 + do, .22, 0}, {460, 0, synth.Cymbal, 0, .1, 0},
		{460, 880, synth.Saw, o4 + do, .14, 0}, {460, 880, synth.Saw, o4 + sol, .13, 0}, {460, 880, synth.Saw, o5 + do, .12, 0}, {460, 880, synth.Growl, o3 + do, .12, 0},
		{640, 120, synth.Chime, o6 + sol, .09, -.7}, {720, 120, synth.Chime, o7 + do, .09, .7}, {800, 120, synth.Chime, o7 + mi, .09, -.4}, {880, 300, synth.Chime, o7 + sol, .07, .4},
	},
	reward.Perfect: {
		{0, 400, synth.Boom, o1 + sol, .26, 0}, {0, 0, synth.Punch, 0, .2, 0}, {0, 300, synth.Boom, o1 + mi, .1, 0}, {0, 0, synth.Cymbal, 0, .1, -.4}, {0, 500, synth.Swish, o8 + ti, .09, 0},
		{0, 50, synth.Harp, o5 + do, .17, -.8}, {45, 50, synth.Harp, o5 + re, .17, -.6}, {90, 50, synth.Harp, o5 + mi, .17, -.3}, {135, 50, synth.Harp, o5 + sol, .17, 0},
		{180, 50, synth.Harp, o6 + do, .17, .3}, {225, 50, synth.Harp, o6 + re, .17, .6}, {270, 50, synth.Harp, o6 + mi, .17, .8},
		{320, 90, synth.Brass, o5 + sol, .22, 0}, {320, 90, synth.Brass, o5 + re, .18, 0}, {450, 90, synth.Brass, o5 + sol, .22, 0}, {450, 90, synth.Brass, o5 + re, .18, 0},
		{580, 1100, synth.Boom, o2 + do, .3, 0}, {580, 0, synth.Cymbal, 0, .15, .4}, {580, 1250, synth.Growl, o3 + do, .24, 0},
		{580, 1250, synth.Brass, o6 + do, .2, 0}, {580, 1250, synth.Saw, o4 + do, .17, 0}, {580, 1250, synth.Saw, o4 + sol, .17, 0}, {580, 1250, synth.Saw, o5 + mi, .17, 0},
		{800, 100, synth.MusicBox, o7 + sol, .09, -.8}, {900, 100, synth.MusicBox, o7 + mi, .09, .8}, {1000, 100, synth.MusicBox, o7 + do, .09, -.5},
		{1100, 100, synth.MusicBox, o7 + mi, .09, .5}, {1200, 100, synth.MusicBox, o7 + sol, .08, -.3}, {1300, 300, synth.MusicBox, o8 + do, .07, .3},
		{800, 800, synth.OpenHat, 0, .14, -.6}, {950, 800, synth.OpenHat, 0, .14, .6}, {1100, 800, synth.OpenHat, 0, .12, 0},
	},
}

// clear lets the chimes of a plain clear climb with the combo. The bigger rungs have a chord to stand on.
func (w *writer) clear(rung reward.Rung, combo int) {
	for _, s := range ladder[rung] {
		climb := 0
		if s.instrument == synth.Chime && rung <= reward.Triple {
			climb = w.climb(combo)
		}
		// The ear is keener towards the top, so high notes are played softer.
		s.gain *= 1 - .03*float64(climb)
		w.writeAbove(s, climb)
	}
}
