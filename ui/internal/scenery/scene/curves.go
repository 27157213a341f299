package scene

import "math"

// These run several times for each pixel, so they approximate where the eye cannot tell.

func clamp(v float32) float32 {
	// Unlike min and max, this is quick, and lets no NaN through to an index.
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func hypot(x, y float32) float32 { return sqrt(x*x + y*y) }

func square(v float32) float32 { return v * v }

func floor(v float32) int {
	i := int(v)
	if v < float32(i) {
		return i - 1
	}
	return i
}

func fraction(v float32) float32 { return v - float32(floor(v)) }

// smooth eases from 0 at v = from to 1 at v = to.
func smooth(from, to, v float32) float32 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// decay is close to exp(-v), for v from 0 up.
func decay(v float32) float32 { return square(square(1 / (1 + v*(0.25+v*(0.03+v*0.004))))) }

// bell is 1 at distance 0 and has all but faded at twice the radius.
func bell(distance, radius float32) float32 { return decay(square(distance / radius)) }

// sine takes its angle in turns, as everything here does.
func sine(turns float32) float32 {
	t := 1 - 2*fraction(turns)
	parabola := 4 * t * (1 - abs(t))
	return parabola * (0.775 + 0.225*abs(parabola))
}

func cosine(turns float32) float32 { return sine(turns + 0.25) }

// sideOf is -1, the left, for even numbers and 1 for odd ones.
func sideOf(i int) float32 { return float32(i&1*2 - 1) }
