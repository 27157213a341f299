package synth

import "math"

const (
	blockSeconds = float64(blockFrames) / Rate
	inaudible    = 4e-4 // -68 dBFS
	vibratoHertz = 5.3
	vibratoOnset = 0.4 // seconds to reach full depth, as a player would
)

// block is a short stretch of one channel.
type block [blockFrames]float32

// placement is how much of a sound goes to each channel and to the room.
type placement struct{ left, right, echo float32 }

// oscillator is one layer of one note while it sounds.
type oscillator struct {
	placement
	layer       *layer
	table       *table
	hz          float64
	age, length float64
	ducks       float64
	ended       bool

	gain, level       float64
	fading, bend      float64
	fadeStep          float64
	bendStep          float64
	releaseStep       float64
	phase             uint32 // for noise, the state of its generator
	lowPass, bandPass float32
}

func newOscillator(n *Note, l *layer, seed uint32) oscillator {
	pan := min(max(n.Pan+l.pan, -1), 1)
	o := oscillator{
		layer: l, hz: l.hz, length: n.Length, ducks: n.Duck,
		placement: placement{float32(min(1-pan, 1)), float32(min(1+pan, 1)), float32(n.Echo)},
		gain:      n.Gain * l.gain, fading: 1 - l.sustain, bend: l.bend,
		fadeStep: step(l.decay), bendStep: step(l.bendTime), releaseStep: step(l.release),
	}
	if o.hz == 0 {
		o.hz = hertz(n.Pitch) * l.ratio
	}
	switch {
	case l.wave == noise:
		o.phase = seed*2654435761 | 1
	case o.hz > highestHertz:
		o.gain = 0
		fallthrough
	default:
		o.table = l.wave.tableFor(o.hz * max(1+l.bend, 1))
	}
	return o
}

// step returns what is left after one block of a decay with this time constant.
func step(seconds float64) float64 {
	if seconds == 0 {
		return 1
	}
	return math.Exp(-blockSeconds / seconds)
}

// add adds the next block to out. duck is how hard a kick is pressing, from 0 to 1.
func (o *oscillator) add(out *block, duck float64) {
	l := o.layer
	hz := o.hz * (1 + o.bend)
	if l.vibrato > 0 {
		hz *= 1 + l.vibrato*min(o.age/vibratoOnset, 1)*math.Sin(2*math.Pi*vibratoHertz*o.age)
	}
	if o.age >= o.length {
		o.gain *= o.releaseStep
	}
	o.age += blockSeconds
	o.bend *= o.bendStep
	o.fading *= o.fadeStep

	from := o.level
	o.level = o.gain * (l.sustain + o.fading)
	if o.ended = o.level < inaudible; o.ended {
		o.level = 0
	}
	if o.level *= 1 - o.ducks*duck; o.age < l.attack {
		o.level *= o.age / l.attack
	}
	slope := float32(o.level-from) / blockFrames
	if l.wave == noise {
		o.hiss(out, hz, float32(from), slope)
	} else {
		o.tone(out, hz, float32(from), slope)
	}
}

func (o *oscillator) tone(out *block, hz float64, level, slope float32) {
	const shift = 32 - tableBits
	t, phase, advance := o.table, o.phase, uint32(hz/Rate*(1<<32))
	// The level moves every fourth sample, which is too fine a stair to hear.
	for i := 0; i < blockFrames-3; i += 4 {
		out[i] += t[phase>>shift] * level
		out[i+1] += t[(phase+advance)>>shift] * level
		out[i+2] += t[(phase+2*advance)>>shift] * level
		out[i+3] += t[(phase+3*advance)>>shift] * level
		phase += 4 * advance
		level += 4 * slope
	}
	o.phase = phase
}

// hiss is white noise through a state-variable band-pass filter.
func (o *oscillator) hiss(out *block, hz float64, level, slope float32) {
	const damping = 0.8
	tuning := math.Tan(math.Pi * min(hz, highestHertz) / Rate)
	g, scale := float32(tuning), float32(1/(1+tuning*(tuning+damping)))
	// A lower band is narrower and lets less through.
	boost := float32(0.85*math.Sqrt(damping*(1+tuning*(tuning+damping))/tuning)) / (1 << 31)
	random, low, band := o.phase, o.lowPass, o.bandPass
	for i := range out {
		random = random*1664525 + 1013904223
		v := (band + g*(float32(int32(random))*boost-low)) * scale
		band = 2*v - band
		low += 2 * g * v
		out[i] += Clamp(v) * level
		level += slope
	}
	o.phase, o.lowPass, o.bandPass = random, low, band
}

// Clamp limits a sample to full scale, and turns NaN into silence.
func Clamp(v float32) float32 {
	switch {
	case v >= -1 && v <= 1:
		return v
	case v > 1:
		return 1
	case v < -1:
		return -1
	}
	return 0
}
