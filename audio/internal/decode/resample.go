//go:build !js

package decode

import "math"

const (
	phases = 128
	// lobes is the reach of the filter to each side, in samples of the lower rate.
	lobes = 16
)

// resampler changes the rate of an endless stereo stream with a windowed sinc
// filter. Ebitengine's needs a stream that has a length and can seek.
type resampler struct {
	from, to int
	kernels  [phases + 1][]float32 // for evenly spaced places between two frames
	input    [][2]float32
	at       int // the first frame under the filter
	fraction int // how far past it, out of to
}

func newResampler(from, to int) *resampler {
	r := &resampler{from: from, to: to}
	cutoff := min(float64(to)/float64(from), 1)
	reach := int(math.Ceil(lobes / cutoff))
	if from != to {
		cutoff *= 0.92 // the filter's slope must end before the lower rate's limit
	}
	for phase := range r.kernels {
		kernel := make([]float32, 2*reach)
		for i := range kernel {
			x := math.Pi * (float64(i-reach+1) - float64(phase)/phases)
			blackman := 0.42 + 0.5*math.Cos(x/float64(reach)) + 0.08*math.Cos(2*x/float64(reach))
			sinc := cutoff
			if x != 0 {
				sinc = math.Sin(x*cutoff) / x
			}
			kernel[i] = float32(sinc * blackman)
		}
		r.kernels[phase] = kernel
	}
	r.input = make([][2]float32, reach-1)
	return r
}

func (r *resampler) push(left, right float32) {
	r.input = append(r.input, [2]float32{left, right})
}

// drain writes as many samples as the input allows, and returns how many.
func (r *resampler) drain(out []float32) int {
	n, width := 0, len(r.kernels[0])
	for ; n+1 < len(out); n += 2 {
		if r.at+width > len(r.input) {
			r.input, r.at = r.input[:copy(r.input, r.input[r.at:])], 0
			break
		}
		phase := r.fraction * phases / r.to
		between := float32(r.fraction*phases%r.to) / float32(r.to)
		before, after := r.kernels[phase], r.kernels[phase+1]
		var left, right float32
		for i, frame := range r.input[r.at : r.at+width] {
			weight := before[i] + (after[i]-before[i])*between
			left += frame[0] * weight
			right += frame[1] * weight
		}
		out[n], out[n+1] = left, right
		r.fraction += r.from
		r.at, r.fraction = r.at+r.fraction/r.to, r.fraction%r.to
	}
	return n
}
