// Package measure is the ears of the sound tests. Samples are left and right
// in turn, at the synthesiser's rate.
package measure

import (
	"math"
	"math/cmplx"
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
