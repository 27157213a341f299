package main

import "math"

func clamp(v float64) float64 { return min(max(v, 0), 1) }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// smooth eases from 0 at v = from to 1 at v = to.
func smooth(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// bell is 1 at distance 0 and has all but faded at twice the radius.
func bell(distance, radius float64) float64 {
	return math.Exp(-distance * distance / (radius * radius))
}

// hash returns a number in [0, 1) that depends only on its arguments.
func hash(x, y, seed int) float64 {
	h := uint64(x)*0x9e3779b97f4a7c15 ^ uint64(y)*0xc2b2ae3d27d4eb4f ^ uint64(seed)*0x165667b19e3779f9
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64((h^h>>31)>>11) / (1 << 53)
}

// noise is gradient noise, roughly within ±1, with features about one unit wide.
func noise(x, y float64, seed int) float64 {
	ix, iy := int(math.Floor(x)), int(math.Floor(y))
	fx, fy := x-float64(ix), y-float64(iy)
	corner := func(cx, cy int) float64 {
		h := hash(ix+cx, iy+cy, seed) * 4096
		gx, gy := math.Floor(h)/2048-1, 2*(h-math.Floor(h))-1
		return gx*(fx-float64(cx)) + gy*(fy-float64(cy))
	}
	ease := func(t float64) float64 { return t * t * t * (t*(6*t-15) + 10) }
	u, v := ease(fx), ease(fy)
	return 2 * lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v)
}

// billow sums octaves of noise, each twice as fine and half as strong: clouds and mist.
func billow(x, y float64, octaves, seed int) float64 {
	sum, strength := 0.0, 0.5
	for i := range octaves {
		sum += strength * noise(x, y, seed+i)
		x, y, strength = x*2.03+17.3, y*2.03+5.7, strength/2
	}
	return sum
}

// crags is like billow with each octave folded into sharp crests: rock.
func crags(x, y float64, octaves, seed int) float64 {
	sum, strength := 0.0, 1.0
	for i := range octaves {
		sum += strength * (0.35 - math.Abs(noise(x, y, seed+i)))
		x, y, strength = x*2.11+17.3, y*2.11+5.7, strength*0.47
	}
	return sum
}
