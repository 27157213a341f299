//go:build !js

package decode

import (
	"math"

	"linefall/audio/internal/synth"
)

// lowPass is a Butterworth filter for one channel of a file whose rate is above
// ours. Ebitengine's resampler has none, and would fold ultrasound down into hearing.
type lowPass []biquad

type biquad struct{ gain, a1, a2, z1, z2 float64 }

// newLowPass returns a filter that changes nothing if the rate needs none.
func newLowPass(rate int) lowPass {
	const cutoff, stages = 19000, 8
	if rate <= synth.Rate {
		return nil
	}
	filter, k := make(lowPass, stages), math.Tan(math.Pi*cutoff/float64(rate))
	for i := range filter {
		damping := 2 * math.Sin(math.Pi*float64(2*i+1)/(4*stages))
		scale := 1 / (1 + damping*k + k*k)
		filter[i] = biquad{gain: k * k * scale, a1: 2 * (k*k - 1) * scale, a2: (1 - damping*k + k*k) * scale}
	}
	return filter
}

func (f lowPass) next(sample float32) float32 {
	const floor = 1e-20 // keeps silence from decaying into denormals, which are slow
	v := float64(sample)
	for i := range f {
		s := &f[i]
		in := (v + floor) * s.gain
		v = in + s.z1
		s.z1, s.z2 = 2*in-s.a1*v+s.z2, in-s.a2*v
	}
	return float32(v)
}
