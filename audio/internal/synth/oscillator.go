package synth

import "math"

const (
	blockSeconds = float64(blockFrames) / Rate
	inaudible    = 1e-4 // -80 dBFS
	vibratoHertz = 5.3
	vibratoOnset = 0.4 // seconds to reach full depth, as a player would
)

// block is a short stretch of one channel.
type block [blockFrames]float32

// oscillator is one layer of one note while it sounds.
type oscillator struct {
	layer       *layer
	table       *table
	hz          float64
	age, length float64
	left, right float32
	echo        float32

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
		layer: l, hz: l.hz, length: n.Length, echo: float32(n.Echo),
		left: float32(min(1-pan, 1)), right: float32(min(1+pan, 1)),
		gain: n.Gain * l.gain, fading: 1 - l.sustain, bend: l.bend,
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

// render writes the next block, and reports whether there is more to hear.
func (o *oscillator) render(out *block) bool {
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
	alive := o.level > inaudible
	o.level *= min(o.age/l.attack, 1)
	slope := float32(o.level-from) / blockFrames
	if l.wave == noise {
		o.hiss(out, hz, float32(from), slope)
	} else {
		o.tone(out, hz, float32(from), slope)
	}
	return alive
}

func (o *oscillator) tone(out *block, hz float64, level, slope float32) {
	const fractionBits = 32 - tableBits
	t, phase, advance := o.table, o.phase, uint32(hz/Rate*(1<<32))
	for i := range out {
		at := phase >> fractionBits
		fraction := float32(int32(phase&(1<<fractionBits-1))) * (1.0 / (1 << fractionBits))
		out[i] = (t[at] + (t[at+1]-t[at])*fraction) * level
		phase += advance
		level += slope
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
		out[i] = Clamp(v) * level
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
