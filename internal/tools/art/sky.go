package main

import "math"

// stars scatters points of light that fade towards the horizon: many faint, a few bright.
func (c canvas) stars(count int, horizon float64, seed int, hidden func(x, y float64) bool) {
	tints := ramp(0xa9c2ff, 0xdfe8ff, 0xffffff, 0xffe2c0)
	for i := range count {
		sx, sy := hash(i, 0, seed)*width, hash(i, 1, seed)*horizon
		if hidden != nil && hidden(sx, sy) {
			continue
		}
		magnitude := math.Pow(hash(i, 2, seed), 14)
		light := tints.at(hash(i, 3, seed)).times((0.02 + 0.09*hash(i, 4, seed) + 0.7*magnitude) * smooth(horizon, horizon*0.2, sy))
		radius := 0.7 + 0.65*magnitude
		c.paintBox(sx-16, sy-16, sx+16, sy+16, func(x, y float64, under rgb) rgb {
			d := math.Hypot(x-sx, y-sy)
			return under.plus(light.times(bell(d, radius) + 0.025*magnitude*bell(d, 5)))
		})
	}
}

// A moon is a lit sphere with seas and a halo.
type moon struct {
	x, y, radius float64
	phase        float64 // the sun's angle from the viewer: 0 is full, π/2 half
	light, halo  rgb
}

// outshines reports whether a star at x, y would be behind the moon or lost in its glare.
func (m moon) outshines(x, y float64) bool { return math.Hypot(x-m.x, y-m.y) < 2*m.radius }

func (m moon) draw(c canvas) {
	const tilt = 0.6 // the sun is below and to the left
	sunX, sunY, sunZ := -math.Sin(m.phase)*math.Cos(tilt), math.Sin(m.phase)*math.Sin(tilt), math.Cos(m.phase)
	c.paint(func(x, y float64, under rgb) rgb {
		u, v := (x-m.x)/m.radius, (y-m.y)/m.radius
		d := math.Hypot(u, v)
		fromLit := math.Hypot(u-0.5*sunX, v-0.5*sunY)
		under = under.plus(m.halo.times(0.10*math.Exp(-fromLit/1.1) + 0.035*math.Exp(-fromLit/4)))
		cover := clamp((1-d)*m.radius + 0.5)
		if cover == 0 {
			return under
		}
		z := math.Sqrt(max(1-d*d, 0))
		u1, v1 := u/(0.6+0.4*z), v/(0.6+0.4*z)
		surface := 1 - 0.3*smooth(-0.12, 0.22, billow(u1*1.1+3, v1*1.1, 5, 44)) + 0.1*billow(u1*6, v1*6, 3, 9)
		lit := math.Pow(smooth(-0.04, 0.4, u*sunX+v*sunY+z*sunZ), 1.4)
		const earthshine = 0.016
		return under.mix(under.plus(m.halo.times(earthshine*surface)).mix(m.light.times(surface), lit), cover)
	})
}

// A cloudBank is a thin layer of cloud seen in perspective.
type cloudBank struct {
	top, horizon float64
	cover        float64 // more means less clear sky; 0 is about half
	seed         int
}

func (b cloudBank) density(x, y float64) float64 {
	distance := 420 / (b.horizon + 130 - y)
	u, v := (x-width/2)*distance/720, distance*5
	u += 0.3 * noise(u*1.5, v*1.2, b.seed+20)
	band := smooth(b.top, b.top+200, y) * smooth(b.horizon, b.horizon-60, y)
	return smooth(0, 0.5, billow(u, v, 6, b.seed)+b.cover-0.3*(1-band)) * band
}

// draw tints the sky with colour, which is told how much each point's lower edge is exposed.
func (b cloudBank) draw(c canvas, colour func(x, y, underside float64) rgb) {
	c.paintBox(0, b.top, width, b.horizon, func(x, y float64, under rgb) rgb {
		density := b.density(x, y)
		if density == 0 {
			return under
		}
		return under.mix(colour(x, y, clamp(0.45+1.7*(density-b.density(x, y+7)))), 0.8*density)
	})
}
