package synth

// recovery is the share of a limiter's cut that is left after each sample: most of it is gone in 50 ms.
const recovery = 1 - 1/(0.05*2*Rate)

// Limiter turns sound down for as long as it would pass a ceiling.
type Limiter struct {
	cut float32 // the share that is being taken off
}

// Apply multiplies samples by gain, or by less.
func (l *Limiter) Apply(samples []float32, gain, ceiling float32) {
	cut := l.cut
	for i, v := range samples {
		v *= gain
		cut *= recovery
		if limited := v * (1 - cut); limited*limited > ceiling*ceiling {
			cut = 1 - ceiling/max(v, -v)
		}
		samples[i] = v * (1 - cut)
	}
	if l.cut = cut; cut < inaudible {
		l.cut = 0
	}
}
