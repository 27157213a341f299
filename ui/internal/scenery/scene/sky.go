package scene

// stars scatters points of light that fade towards the horizon: many faint, a few bright.
func (s *sheet) stars(density int, horizon float32, seed int) {
	tints := ramp(0x9db8ff, 0xdfe8ff, 0xffffff, 0xffd9b0)
	s.many(s.spread(density), func(i int) {
		d := diceFor(i, seed)
		x, y, magnitude := s.across(d.roll(0, 1)), d.roll(0, horizon), square(square(square(square(d.roll(0, 1)))))
		light := tints.at(d.roll(0, 1)).times((d.roll(0.03, 0.16) + 1.1*magnitude) * smooth(horizon, horizon*0.3, y))
		s.spark(x, y, 0.0007+0.0006*magnitude, light)
		if magnitude > 0.4 {
			s.glow(x, y, 0.014, light.times(0.12))
		}
	})
}

// moon paints a full one with its seas and its halo.
func (s *sheet) moon(x, y, radius float32, face, halo rgb) {
	s.wash(around(x, y, 9*radius, 9*radius), radius/8, func(px, py float32) veil {
		d := hypot(px-x, py-y) / radius
		return glowing(halo.times((decay(d*1.1) + 0.16*decay(d/3)) * smooth(9, 4, d)))
	})
	s.fill(around(x, y, 1.1*radius, 1.1*radius), func(px, py float32, under rgb) rgb {
		u, v := (px-x)/radius, (py-y)/radius
		d := hypot(u, v)
		bulge := 0.6 + 0.4*sqrt(clamp(1-d*d))
		u, v = u/bulge, v/bulge
		surface := 1 - 0.36*smooth(-0.12, 0.25, billow(u*1.1+3, v*1.1, 5, 44)) + 0.12*billow(u*6, v*6, 3, 9)
		return under.mix(face.times(surface), s.cover((d-1)*radius))
	})
}

// cirrus lays thin cloud in perspective between two heights. Its colour is told how much of a point's lower edge is bare.
func (s *sheet) cirrus(top, horizon, amount float32, seed int, colour func(x, y, underside float32) rgb) {
	density := func(x, y float32) float32 {
		distance := 0.4 / (horizon + 0.13 - y)
		u, v := x*distance*1.5, distance*5
		band := smooth(top, top+0.18, y) * smooth(horizon, horizon-0.06, y)
		return smooth(0, 0.5, billow(u+0.3*noise(u*1.5, v*1.2, seed+20), v, 5, seed)+amount-0.3*(1-band)) * band
	}
	s.wash(s.band(top, horizon), 0.0028, func(x, y float32) veil {
		here := density(x, y)
		if here == 0 {
			return veil{}
		}
		return covering(colour(x, y, clamp(0.45+1.7*(here-density(x, y+0.007)))), 0.8*here)
	})
}

// mist lays drifts of it about a height.
func (s *sheet) mist(level, depth, thickness float32, colour rgb, seed int) {
	s.wash(s.band(level-2.5*depth, level+2.5*depth), 0.007, func(x, y float32) veil {
		drift := billow(x*3, y*14, 3, seed)
		return covering(colour, clamp(thickness*(1+drift)*bell(y-level+depth*drift, depth)*smooth(2.5*depth, 1.5*depth, abs(y-level))))
	})
}
