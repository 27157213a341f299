// Package measure is the ears of the sound tests. Samples are left and right
// in turn, at the synthesiser's rate.
package measure

import (
	"math"
	"math/cmplx"
	"slices"
)

const rate = 48000

// Source makes sound, as a performer or a clip's loop does.
type Source interface {
	Fill(out []float32) int
}

// Record returns what a source plays in this many seconds, or until it ends.
func Record(s Source, seconds float64) []float32 {
	samples := make([]float32, 2*int(seconds*rate))
	return samples[:s.Fill(samples)]
}

// Between returns the samples between two times, as far as there are any.
func Between(samples []float32, from, to float64) []float32 {
	return samples[min(2*int(from*rate), len(samples)):min(2*int(to*rate), len(samples))]
}

// Peak returns the largest magnitude.
func Peak(samples []float32) float64 {
	var peak float32
	for _, v := range samples {
		peak = max(peak, v, -v)
	}
	return float64(peak)
}

// RMS returns the level in dBFS.
func RMS(samples []float32) float64 {
	var sum float64
	for _, v := range samples {
		sum += float64(v * v)
	}
	return 10 * math.Log10(sum/float64(len(samples)))
}

// Tone returns the amplitude of one frequency in a channel, under a Hann window.
func Tone(samples []float32, channel int, hz float64) float64 {
	frames := float64(len(samples) / 2)
	turn, windowTurn := cmplx.Rect(1, 2*math.Pi*hz/rate), cmplx.Rect(1, 2*math.Pi/frames)
	var sum complex128
	at, window := 1+0i, 1+0i
	for i := channel; i < len(samples); i += 2 {
		sum += at * complex(float64(samples[i])*(1-real(window)), 0)
		at, window = at*turn, window*windowTurn
	}
	return 2 * cmplx.Abs(sum) / frames
}

// Strongest returns the loudest frequency of the left channel between low and
// high, searching in steps of so many cents.
func Strongest(samples []float32, low, high, cents float64) (hz float64) {
	var loudest float64
	for f := low; f <= high; f *= math.Exp2(cents / 1200) {
		if level := Tone(samples, 0, f); level > loudest {
			hz, loudest = f, level
		}
	}
	return hz
}

// Loudness returns the level of the loudest 400 ms, in dBFS. That is about the time over which the ear adds sound up.
func Loudness(samples []float32) float64 {
	const window = 2 * rate * 4 / 10
	var sum, most float64
	for i, v := range samples {
		if sum += float64(v * v); i >= window {
			sum -= float64(samples[i-window] * samples[i-window])
		}
		if sum > most {
			most = sum
		}
	}
	return 10 * math.Log10(most/window)
}

// Length returns the seconds until the sound has for the last time been above -40 dBFS.
func Length(samples []float32) float64 {
	for len(samples) > 0 && math.Abs(float64(samples[len(samples)-1])) < 0.01 {
		samples = samples[:len(samples)-1]
	}
	return float64(len(samples)) / 2 / rate
}

// Band returns what lies in the third of an octave around a frequency, in both channels.
func Band(samples []float32, hz float64) []float32 {
	const damping = 0.23
	g := math.Tan(math.Pi * hz / rate)
	scale := 1 / (1 + g*(g+damping))
	out := slices.Clone(samples)
	for range 2 { // once would let too much of the neighbours through
		var low, band [2]float64
		for i, in := range out {
			c := i & 1
			v := (band[c] + g*(float64(in)+1e-9-low[c])) * scale
			band[c], low[c] = 2*v-band[c], low[c]+2*g*v
			out[i] = float32(v * damping)
		}
	}
	return out
}

// Width returns how many thirds of an octave, of the 27 from 40 Hz to 16 kHz, the sound fills to -44 dBFS.
func Width(samples []float32) (thirds int) {
	for third := range 27 {
		if Loudness(Band(samples, 40*math.Exp2(float64(third)/3))) > -44 {
			thirds++
		}
	}
	return thirds
}
