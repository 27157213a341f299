package scene

func scramble(h uint32) uint32 {
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return h ^ h>>16
}

const primeX, primeY, primeSeed = 0x9e3779b1, 0x85ebca77, 0xc2b2ae3d

// hash returns a number in [0, 1) that depends only on its arguments.
func hash(x, y, seed int) float32 {
	return float32(int32(scramble(uint32(x)*primeX+uint32(y)*primeY+uint32(seed)*primeSeed)>>8)) / (1 << 24)
}

// dice gives the same numbers in the same order for the same seeds.
type dice uint32

func diceFor(i, seed int) dice { return dice(scramble(uint32(i)*primeX + uint32(seed)*primeSeed)) }

func (d *dice) roll(from, to float32) float32 {
	*d += primeY
	return lerp(from, to, float32(int32(scramble(uint32(*d))>>8))/(1<<24))
}

// slopes is never written.
var slopes = [16][2]float32{
	{1.6, 0.3}, {1.1, 0.7}, {1.1, 1.6}, {0.2, 1.2}, {-0.4, 1.8}, {-0.8, 1.2}, {-1.5, 1}, {-1.1, 0.2},
	{-1.6, -0.3}, {-1.1, -0.7}, {-1.1, -1.6}, {-0.2, -1.2}, {0.4, -1.8}, {0.8, -1.2}, {1.5, -1}, {1.1, -0.2},
}

// noise is gradient noise, roughly within ±1, with features about one unit wide.
func noise(x, y float32, seed int) float32 {
	ix, iy := floor(x), floor(y)
	x, y = x-float32(ix), y-float32(iy)
	corner := func(h uint32, x, y float32) float32 {
		slope := &slopes[(h^h>>15)*0x846ca68b>>28]
		return slope[0]*x + slope[1]*y
	}
	h := uint32(ix)*primeX + uint32(iy)*primeY + uint32(seed)*primeSeed
	u, v := x*x*(3-2*x), y*y*(3-2*y)
	return lerp(lerp(corner(h, x, y), corner(h+primeX, x-1, y), u), lerp(corner(h+primeY, x, y-1), corner(h+primeX+primeY, x-1, y-1), u), v)
}

// finer is the next octave's place: twice as dense, and turned so that no grid shows.
func finer(x, y float32) (float32, float32) { return 1.62*x - 1.21*y + 17.3, 1.21*x + 1.62*y + 5.7 }

// billow sums octaves of noise, each half as strong as the last: clouds and mist.
func billow(x, y float32, octaves, seed int) (sum float32) {
	strength := float32(0.5)
	for i := range octaves {
		sum += strength * noise(x, y, seed+i)
		x, y = finer(x, y)
		strength *= 0.52
	}
	return sum
}

// puffs folds each octave into round heads, from 0 to about 0.6: cumulus, smoke and foliage.
func puffs(x, y float32, octaves, seed int) (sum float32) {
	strength := float32(0.5)
	for i := range octaves {
		sum += strength * abs(noise(x, y, seed+i))
		x, y = finer(x, y)
		strength *= 0.5
	}
	return sum
}

// crags folds each octave into crests, from 0 to about 1, and leaves the valleys smooth: rock.
func crags(x, y float32, octaves, seed int) (sum float32) {
	strength, weight := float32(0.55), float32(1)
	for i := range octaves {
		crest := square(1 - abs(noise(x, y, seed+i)))
		sum += strength * weight * crest
		x, y = finer(x, y)
		strength, weight = strength*0.47, clamp(0.25+1.3*weight*crest)
	}
	return sum
}
