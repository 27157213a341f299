package effect

import "linefall/audio/internal/synth"

// Pitches, as in MIDI.
const (
	a1, c2, e2, f2, a2, bb2    = 33, 36, 40, 41, 45, 46
	c3, e3, f3, g3             = 48, 52, 53, 55
	c4, e4, f4, g4, a4, b4     = 60, 64, 65, 67, 69, 71
	c5, d5, e5, f5, g5, a5, b5 = 72, 74, 76, 77, 79, 81, 83
	c6, d6, e6, g6, a6         = 84, 86, 88, 91, 93
	c7, d7, e7, g7, c8         = 96, 98, 100, 103, 108
)

// strokes holds every effect but Clear. What is heard with each piece is
// short and soft; what is rare may be a tune. Chime is kept for clears.
var strokes = [kindCount][]stroke{
	Move:     {{0, 10, synth.Blip, d6, .17}, {0, 0, synth.Tick, g7, .09}},
	Turn:     {{0, 35, synth.Rise, e6, .2}},
	Twist:    {{0, 30, synth.Rise, a6, .17}, {0, 0, synth.Tick, c8, .1}, {40, 40, synth.Rise, d7, .15}},
	Hold:     {{0, 60, synth.Swish, c7, .14}, {0, 40, synth.Blip, a5, .16}, {55, 50, synth.Blip, d5, .18}},
	Lock:     {{0, 25, synth.Thud, g3, .26}, {0, 0, synth.Tick, g6, .14}},
	HardDrop: {{0, 80, synth.Thud, e2, .28}, {0, 30, synth.Thud, e3, .1}, {0, 0, synth.Tick, c7, .16}},
	Spin: {
		{0, 70, synth.Rise, a4, .2}, {0, 160, synth.Swish, g7, .1},
		{60, 70, synth.Rise, e5, .2}, {120, 150, synth.Rise, a5, .2},
	},
	BackToBack: {{180, 30, synth.MusicBox, g7, .09}, {250, 30, synth.MusicBox, c8, .09}},
	Perfect: {
		{0, 0, synth.Cymbal, 0, .06},
		{200, 500, synth.Pad, c5, .07}, {200, 500, synth.Pad, g5, .07}, {200, 60, synth.Harp, c6, .13},
		{270, 60, synth.Harp, d6, .13}, {340, 60, synth.Harp, e6, .13}, {410, 60, synth.Harp, g6, .13},
		{480, 60, synth.Harp, a6, .13}, {550, 400, synth.MusicBox, c7, .12}, {690, 400, synth.MusicBox, e7, .1},
	},
	LevelUp: {
		{150, 50, synth.Lead, g5, .18}, {240, 50, synth.Lead, b5, .18},
		{330, 50, synth.Lead, d6, .18}, {420, 260, synth.Lead, g6, .18},
	},
	Attack: {{0, 170, synth.Fall, a5, .2}, {0, 150, synth.Swish, c8, .16}},
	Cancel: {{0, 0, synth.Rim, 0, .2}, {0, 60, synth.Zither, e6, .2}},
	Garbage: {
		{0, 50, synth.Fall, a1, .26}, {0, 120, synth.Swish, c5, .2},
		{80, 50, synth.Fall, c2, .26}, {160, 90, synth.Fall, f2, .26},
	},
	Wipe: {{0, 350, synth.Swish, g6, .22}, {0, 100, synth.Harp, g5, .17}, {120, 100, synth.Harp, d5, .17}, {240, 250, synth.Harp, g4, .2}},
	GameOver: {
		{0, 150, synth.Thud, c2, .24}, {0, 170, synth.Lead, e5, .2}, {220, 170, synth.Lead, c5, .24},
		{440, 170, synth.Lead, b4, .24}, {660, 170, synth.Lead, f4, .24},
		{900, 700, synth.Lead, e4, .16}, {900, 700, synth.Keys, c4, .1}, {900, 700, synth.Bass, a2, .14},
	},
	RoundWon: {{0, 70, synth.Reed, g4, .26}, {120, 70, synth.Reed, c5, .26}, {240, 320, synth.Reed, e5, .18}, {240, 320, synth.Reed, g5, .14}},
	Win: {
		{0, 70, synth.Reed, c5, .24}, {120, 70, synth.Reed, e5, .24}, {240, 70, synth.Reed, g5, .24},
		{360, 170, synth.Reed, a5, .18}, {360, 170, synth.Reed, f5, .11},
		{600, 70, synth.Reed, b5, .18}, {600, 70, synth.Reed, d5, .11},
		{740, 650, synth.Reed, c6, .14}, {740, 650, synth.Reed, e5, .08}, {740, 650, synth.Bass, c3, .1}, {740, 0, synth.Cymbal, 0, .05},
	},
	MenuMove:   {{0, 18, synth.Blip, a5, .17}},
	MenuSelect: {{0, 35, synth.Blip, c6, .18}, {55, 70, synth.Blip, g6, .17}},
	MenuBack:   {{0, 35, synth.Blip, e5, .2}, {55, 70, synth.Blip, a4, .2}},
	Count:      {{0, 110, synth.Lead, e5, .27}},
	Go:         {{0, 280, synth.Lead, e6, .19}, {0, 280, synth.Lead, a5, .13}},
	Best: {
		{0, 40, synth.Zither, g6, .17}, {90, 40, synth.Zither, e6, .17}, {180, 40, synth.Zither, g6, .17},
		{270, 40, synth.Zither, a6, .17}, {400, 500, synth.Zither, c7, .16}, {400, 500, synth.Keys, e5, .14},
	},
	Fault: {{0, 55, synth.Reed, bb2, .17}, {0, 55, synth.Reed, f3, .14}, {110, 90, synth.Reed, a2, .17}, {110, 90, synth.Reed, e3, .14}},
}
