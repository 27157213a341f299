package effect

import "linefall/audio/internal/synth"

// GreatestDanger is the size of the heaviest Heartbeat.
const GreatestDanger = 4

const (
	longestCombo = 12
	mostLines    = 10 // more sound no bigger
)

// climb returns how many notes a combo has risen. It stops before it turns shrill, sooner where notes are further apart.
func (w *writer) climb(combo int) int {
	if w.key.Pentatonic {
		return min(combo, 7)
	}
	return min(combo, 10)
}

// combo is one note higher and a little louder each time, and gathers company as it goes.
func (w *writer) combo(clears int) {
	clears = min(clears, longestCombo)
	size, climb := float64(clears), w.climb(clears)
	w.writeAbove(stroke{0, 30, synth.Pluck, o5 + do, .1, -.3}, climb-1)
	w.writeAbove(stroke{45, 70 + 20*clears, synth.Pulse, o5 + do, .1 + .009*size, .1}, climb)
	if clears >= 3 {
		w.writeAbove(stroke{45, 70 + 20*clears, synth.Saw, o4 + do, .04 + .008*size, 0}, climb)
	}
	if clears >= 6 {
		w.write(stroke{0, 25 * clears, synth.Swish, o8 + sol, .06, 0}, stroke{0, 15 * clears, synth.Boom, o2 + do, .012 * size, 0})
	}
}

// attack fires a shot for every two lines, from left to right, and from four lines on has a recoil.
func (w *writer) attack(lines int) {
	lines = min(lines, mostLines)
	size := float64(lines)
	w.write(stroke{0, 70 + 40*lines, synth.Swish, o8 + do, .07 + .008*size, .3})
	for shot := range (lines + 1) / 2 {
		degree := [...]int{o5 + sol, o5 + mi, o5 + do, o4 + sol, o4 + do}[shot]
		w.write(stroke{85 * shot, 90 + 10*lines, synth.Fall, degree, .13 + .012*size, .15 * float64(shot)})
	}
	if lines >= 4 {
		w.write(stroke{0, 30 * lines, synth.Boom, o2 + sol, .03 + .012*size, 0})
	}
}

func (w *writer) cancel(lines int) {
	lines = min(lines, mostLines)
	w.write(stroke{0, 0, synth.Rim, 0, .2, 0}, stroke{0, 40 + 20*lines, synth.Zither, o6 + mi, .16 + .01*float64(lines), -.2})
}

// incoming is a low horn: once for a line or two, and up to four times for a flood.
func (w *writer) incoming(lines int) {
	lines = min(lines, mostLines)
	gain := .12 + .012*float64(lines)
	for blast := range min((lines+1)/2, 4) {
		w.write(stroke{130 * blast, 75, synth.Brass, o3 + sol, gain, -.3}, stroke{130 * blast, 75, synth.Pulse, o3 + la, .7 * gain, -.3})
	}
}

// garbage grinds upwards, a jolt for each of the first rows.
func (w *writer) garbage(rows int) {
	rows = min(rows, mostLines)
	w.write(stroke{0, 70 + 30*rows, synth.Swish, o5 + do, .17, 0})
	for jolt := range min(rows+1, 6) {
		w.writeAbove(stroke{70 * jolt, 50, synth.Fall, o2 + do, .22 + .014*float64(rows), 0}, jolt)
	}
}

// heartbeat has an upper octave, without which small speakers would not play it.
func (w *writer) heartbeat(danger int) {
	gain := .17 + .025*float64(danger)
	w.write(
		stroke{0, 70, synth.Boom, o2 + do, gain, 0}, stroke{0, 40, synth.Mallet, o4 + do, .3 * gain, 0}, stroke{0, 50, synth.Thud, o3 + do, .4 * gain, 0},
		stroke{170, 50, synth.Boom, o1 + sol, .7 * gain, 0}, stroke{170, 30, synth.Mallet, o3 + sol, .25 * gain, 0}, stroke{170, 40, synth.Thud, o2 + sol, .3 * gain, 0},
	)
}

// lastSecond ticks louder and louder, and for the last three beeps its way up to the tonic.
func (w *writer) lastSecond(left int) {
	gain := .3 - .012*float64(left)
	w.write(stroke{0, 0, synth.Tick, o7 + sol, .5 * gain, 0}, stroke{0, 20, synth.Mallet, o6 + do, gain, 0})
	if left <= 3 {
		w.writeAbove(stroke{0, 160, synth.Pulse, o6 + do, .16, 0}, -left)
	}
}
