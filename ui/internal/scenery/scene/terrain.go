package scene

import "math"

// terrain is land seen in perspective, lit from the left and casting its own shadows.
// On the ground, x is to the right and z away from the eye.
type terrain struct {
	horizon, eye float32 // the horizon's y, and the eye's height
	near, far    float32
	sunRise      float32 // how far a shadow drops for each unit to the right
	height       func(x, z float32) float32
	colour       func(g *ground) rgb
}

// skyline returns the y of the top of the land up to a distance, at an x of the picture.
func (t *terrain) skyline(x, within float32) float32 {
	y := float32(1)
	for z := t.near; z < within; z *= 1.02 {
		y = min(y, t.horizon+(t.eye-t.height(x*z, z))/z)
	}
	return y
}

// ground is a point of a terrain.
type ground struct {
	x, z, height   float32
	slopeX, slopeZ float32
	sunlit         float32 // 0 in a shadow
}

// facing returns how squarely light from a direction falls on the ground.
func (g *ground) facing(x, up, z float32) float32 {
	return clamp((up - x*g.slopeX - z*g.slopeZ) / sqrt(1+square(g.slopeX)+square(g.slopeZ)))
}

// A slice is where a column of the picture crosses the terrain at one distance.
type slice struct {
	ground
	shadow float32 // the height below which the sun is hidden
}

// land paints a terrain. Slopes and shadows come from the column before, so each point's height is worked out only once.
func (s *sheet) land(t terrain) {
	slices := make([]slice, max(160, min(len(s.column)*3/4, 1100)))
	ratio := float32(math.Pow(float64(t.far/t.near), 1/float64(len(slices)-1)))
	begun, point := false, new(ground)
	s.add(s.Left, s.Right, func() {
		if !begun {
			begun = true
			for i, z := 0, t.near; i < len(slices); i, z = i+1, z*ratio {
				height := t.height((s.x-s.pixel)*z, z)
				slices[i] = slice{ground{z: z, height: height}, height}
			}
		}
		// The sun is a little ahead too, so shadows slant towards the eye.
		t.survey(slices, s.x, s.pixel, min(0.45*s.pixel/(ratio-1), 1))
		s.paintSlices(&t, slices, point)
	})
}

func (t *terrain) survey(slices []slice, column, pixel, slant float32) {
	for i := range slices {
		at := &slices[i]
		at.x = column * at.z
		height, step := t.height(at.x, at.z), pixel*at.z
		at.slopeX, at.height = (height-at.height)/step, height
		at.shadow = lerp(at.shadow, slices[min(i+1, len(slices)-1)].shadow, slant) - t.sunRise*step
		if at.sunlit = smooth(-0.004*at.z, 0, height-at.shadow); height > at.shadow {
			at.shadow = height
		}
	}
	for i := range slices {
		nearer, farther := &slices[max(i-1, 0)], &slices[min(i+1, len(slices)-1)]
		slices[i].slopeZ = (farther.height-nearer.height)/(farther.z-nearer.z) - column*slices[i].slopeX
	}
}

// paintSlices goes from near to far, and so up the column. Each slice gives a pixel as much as it covers of it.
func (s *sheet) paintSlices(t *terrain, slices []slice, point *ground) {
	rows := float32(len(s.column))
	rowOf := func(at *slice) float32 { return (t.horizon + (t.eye-at.height)/at.z) * rows }
	skyline, row, gathered := rows, len(s.column)-1, rgb{}
	for i := 1; i < len(slices) && row >= 0; i++ {
		a, b := &slices[i-1], &slices[i]
		for from, to := rowOf(a), rowOf(b); to < skyline && row >= 0; {
			reach := max(to, float32(row))
			part := clamp((from - (skyline+reach)/2) / (from - to + 1e-4))
			*point = ground{
				lerp(a.x, b.x, part), lerp(a.z, b.z, part), lerp(a.height, b.height, part),
				lerp(a.slopeX, b.slopeX, part), lerp(a.slopeZ, b.slopeZ, part), lerp(a.sunlit, b.sunlit, part),
			}
			gathered, skyline = gathered.plus(t.colour(point).times(skyline-reach)), reach
			if reach == float32(row) {
				s.column[row], gathered = gathered, rgb{}
				row--
			}
		}
	}
	if row >= 0 {
		s.column[row] = gathered.plus(s.column[row].times(skyline - float32(row)))
	}
}
