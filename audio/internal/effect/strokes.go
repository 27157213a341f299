package effect

import "linefall/audio/internal/synth"

// strokes holds the effects that always sound the same. What is heard with each piece is short and
// soft; what is rare may be a tune. What follows a clear or a knock-out waits for that to be heard.
var strokes = [kindCount][]stroke{
	Move:     {{0, 10, synth.Blip, o6 + re, .17, 0}, {0, 0, synth.Tick, o7 + sol, .09, 0}},
	Turn:     {{0, 35, synth.Rise, o6 + sol, .17, 0}},
	Twist:    {{0, 30, synth.Rise, o6 + mi, .17, 0}, {0, 0, synth.Tick, o8 + do, .1, 0}, {40, 40, synth.Rise, o7 + do, .15, 0}},
	Hold:     {{0, 60, synth.Swish, o7 + do, .14, 0}, {0, 40, synth.Blip, o5 + sol, .16, 0}, {55, 50, synth.Blip, o5 + re, .18, 0}},
	Lock:     {{0, 25, synth.Thud, o3 + sol, .26, 0}, {0, 0, synth.Tick, o6 + sol, .14, 0}},
	HardDrop: {{0, 80, synth.Thud, o2 + mi, .28, 0}, {0, 30, synth.Thud, o3 + mi, .1, 0}, {0, 0, synth.Tick, o7 + do, .16, 0}},
	BackToBack: {
		{160, 40, synth.Zither, o6 + sol, .16, -.7}, {230, 40, synth.Zither, o7 + do, .16, -.7},
		{380, 40, synth.Zither, o6 + sol, .16, .7}, {450, 160, synth.Zither, o7 + re, .16, .7},
	},
	LevelUp: {
		{0, 540, synth.Sweep, o8 + sol, .2, 0},
		{180, 50, synth.Pulse, o5 + do, .2, -.4}, {270, 50, synth.Pulse, o5 + mi, .2, -.2}, {360, 50, synth.Pulse, o5 + sol, .2, 0},
		{450, 50, synth.Pulse, o6 + do, .2, .2}, {540, 380, synth.Pulse, o6 + sol, .16, .3},
		{540, 380, synth.Strings, o5 + do, .12, 0}, {540, 380, synth.Strings, o5 + sol, .1, 0}, {540, 250, synth.Boom, o3 + do, .14, 0},
	},
	Wipe: {
		{0, 350, synth.Swish, o6 + sol, .22, 0},
		{0, 100, synth.Harp, o5 + sol, .17, 0}, {120, 100, synth.Harp, o5 + re, .17, 0}, {240, 250, synth.Harp, o4 + sol, .2, 0},
	},
	MenuMove:   {{0, 18, synth.Blip, o5 + sol, .17, 0}},
	MenuSelect: {{0, 35, synth.Blip, o6 + do, .18, 0}, {55, 70, synth.Blip, o6 + sol, .17, 0}},
	MenuBack:   {{0, 35, synth.Blip, o5 + mi, .2, 0}, {55, 70, synth.Blip, o4 + sol, .2, 0}},
	Count:      {{0, 110, synth.Lead, o5 + do, .27, 0}},
	Go:         {{0, 280, synth.Lead, o6 + do, .19, 0}, {0, 280, synth.Lead, o5 + sol, .13, 0}},
	Grade: {
		{0, 60, synth.MusicBox, o6 + do, .17, -.3}, {160, 60, synth.MusicBox, o6 + fa, .17, 0}, {320, 420, synth.MusicBox, o7 + do, .17, .3},
		{320, 420, synth.Keys, o5 + do, .12, 0}, {320, 420, synth.Keys, o5 + sol, .1, 0},
	},
	Best: {
		{0, 40, synth.Zither, o6 + sol, .19, -.4}, {90, 40, synth.Zither, o6 + mi, .19, -.2}, {180, 40, synth.Zither, o6 + sol, .19, 0},
		{270, 40, synth.Zither, o7 + re, .17, .2}, {400, 500, synth.Zither, o7 + do, .17, .3},
		{400, 600, synth.Keys, o5 + mi, .13, 0}, {400, 600, synth.Keys, o4 + sol, .12, 0}, {400, 600, synth.Bass, o3 + do, .1, 0},
		{400, 0, synth.Tambourine, 0, .08, -.4}, {580, 60, synth.MusicBox, o7 + mi, .08, -.6}, {700, 200, synth.MusicBox, o7 + sol, .07, .6},
	},
	Fault: {
		{0, 55, synth.Reed, o3 + re, .17, 0}, {0, 55, synth.Reed, o3 + mi, .14, 0},
		{110, 90, synth.Reed, o3 + do, .17, 0}, {110, 90, synth.Reed, o3 + re, .14, 0},
	},

	KnockOut: {
		{0, 0, synth.Punch, 0, .26, 0}, {0, 0, synth.Snare, 0, .2, .4}, {0, 300, synth.Boom, o2 + sol, .16, 0}, {0, 0, synth.Cymbal, 0, .07, .5},
		{60, 60, synth.Fall, o6 + sol, .18, .3}, {150, 60, synth.Fall, o6 + re, .18, .5}, {240, 120, synth.Fall, o5 + sol, .2, .7},
	},
	RoundWon: {
		{450, 70, synth.Brass, o4 + sol, .28, 0}, {570, 70, synth.Brass, o5 + do, .28, 0},
		{690, 480, synth.Brass, o5 + mi, .17, -.2}, {690, 480, synth.Brass, o5 + sol, .17, .2}, {690, 480, synth.Bass, o3 + do, .14, 0},
	},
	MatchWon: {
		{400, 60, synth.Brass, o5 + do, .28, 0}, {500, 60, synth.Brass, o5 + mi, .28, 0}, {600, 60, synth.Brass, o5 + sol, .28, 0},
		{400, 0, synth.Snare, 0, .1, 0}, {500, 0, synth.Snare, 0, .13, 0}, {600, 0, synth.Snare, 0, .16, 0},
		{700, 210, synth.Brass, o5 + la, .2, 0}, {700, 210, synth.Saw, o5 + do, .14, 0}, {700, 210, synth.Growl, o3 + fa, .16, 0},
		{980, 170, synth.Brass, o5 + ti, .2, 0}, {980, 170, synth.Saw, o5 + re, .14, 0}, {980, 170, synth.Growl, o3 + sol, .16, 0},
		{1220, 830, synth.Brass, o6 + do, .2, 0}, {1220, 830, synth.Saw, o5 + mi, .14, 0}, {1220, 830, synth.Saw, o4 + sol, .14, 0},
		{1220, 830, synth.Growl, o3 + do, .14, 0}, {1220, 700, synth.Boom, o2 + do, .18, 0}, {1220, 0, synth.Cymbal, 0, .09, 0},
		{1400, 60, synth.MusicBox, o6 + sol, .08, -.6}, {1500, 60, synth.MusicBox, o7 + do, .08, .6}, {1600, 200, synth.MusicBox, o7 + mi, .08, 0},
	},
	GoalReached: {
		{0, 200, synth.Boom, o2 + sol, .18, 0}, {0, 0, synth.Tambourine, 0, .12, 0},
		{0, 110, synth.Lead, o5 + sol, .22, 0}, {160, 60, synth.Lead, o5 + mi, .24, 0}, {270, 60, synth.Lead, o5 + sol, .24, 0},
		{380, 220, synth.Lead, o6 + do, .22, 0}, {380, 240, synth.Keys, o4 + la, .14, 0}, {380, 240, synth.Bass, o2 + la, .16, 0},
		{700, 220, synth.Lead, o6 + re, .22, 0}, {700, 240, synth.Keys, o4 + sol, .14, 0}, {700, 240, synth.Bass, o2 + sol, .16, 0},
		{1020, 900, synth.Lead, o6 + mi, .18, 0}, {1020, 900, synth.Strings, o5 + do, .14, 0}, {1020, 900, synth.Strings, o4 + sol, .14, 0},
		{1020, 900, synth.Bass, o3 + do, .17, 0}, {1020, 0, synth.Cymbal, 0, .07, 0},
		{1200, 60, synth.Harp, o6 + sol, .1, -.6}, {1290, 60, synth.Harp, o7 + do, .1, 0}, {1380, 300, synth.Harp, o7 + mi, .1, .6},
	},
	KnockedOut: {
		{0, 0, synth.Punch, 0, .26, 0}, {0, 0, synth.Clap, 0, .18, 0}, {0, 500, synth.Boom, o2 + do, .2, 0}, {0, 400, synth.Swish, o5 + do, .14, 0},
		{140, 90, synth.Fall, o5 + do, .24, -.3}, {290, 90, synth.Fall, o4 + sol, .26, .3}, {440, 90, synth.Fall, o4 + mi, .28, -.3},
		{600, 420, synth.Brass, o3 + do, .2, 0}, {600, 420, synth.Brass, o3 + sol, .15, 0},
	},
	MatchLost: {
		{1050, 170, synth.Reed, o4 + mi, .22, 0}, {1280, 170, synth.Reed, o4 + re, .22, 0},
		{1520, 550, synth.Reed, o4 + do, .18, 0}, {1520, 550, synth.Keys, o3 + mi, .12, 0}, {1520, 550, synth.Bass, o2 + do, .16, 0},
	},
	TopOut: {
		{0, 300, synth.Boom, o2 + do, .24, 0}, {0, 300, synth.Swish, o5 + sol, .12, 0},
		{0, 190, synth.Lead, o5 + sol, .17, 0}, {260, 190, synth.Lead, o5 + mi, .24, 0}, {520, 190, synth.Lead, o5 + re, .24, 0},
		{780, 250, synth.Lead, o4 + la, .22, 0}, {780, 250, synth.Bass, o3 + fa, .13, 0},
		{1120, 850, synth.Lead, o4 + sol, .15, 0}, {1120, 850, synth.Keys, o4 + mi, .12, 0}, {1120, 850, synth.Bass, o3 + do, .16, 0},
	},
}
