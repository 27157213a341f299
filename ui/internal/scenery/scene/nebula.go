package scene

// nebula is clouds of glowing gas behind a ringed planet.
func nebula(s *sheet) {
	aside := s.aside()
	s.wash(s.band(0, 1), 0.05, func(x, y float32) veil { return glowing(hex(0x080718).mix(hex(0x0d0a26), y)) })
	s.stars(1500, 3, 11)

	warm, cool := ramp(0x000000, 0x241048, 0x5c1c70, 0xa8327e, 0xe86a80, 0xffc0a0), ramp(0x000000, 0x0c1440, 0x143478, 0x1c68a0, 0x48b0c0, 0xc0f0e8)
	dust := hex(0x0d0716)
	s.wash(s.band(0, 1), 0.0026, func(x, y float32) veil {
		u, v := x*2.3+0.22*billow(x*2.5, y*2.5, 2, 5), y*2.3+0.22*billow(x*2.5, y*2.5, 2, 15)
		gas, wisps := billow(u*1.3, v*1.3, 6, 23), billow(u*3.2, v*3.2, 5, 31)
		heart, wing := hypot((x+aside)*0.85, y-0.41), hypot((x-aside)*0.8, y-0.3)
		river, texture := bell(y-0.42+0.16*x/aside+0.25*gas, 0.3), 0.86+0.8*gas+0.28*square(clamp(1-2.5*abs(wisps)))
		red := (0.62*decay(heart*3.6) + 0.2*river) * texture
		blue := (0.8*decay(wing*3.6) + 0.45*decay(hypot(x+aside*0.8, y-0.85)*4.5)) * texture
		light := warm.at(red * smooth(aside*1.9, 0, x)).plus(cool.at(blue))
		// Dust hides the gas, and is lit along its edge.
		lane := billow(u*1.5+4, v*1.5, 3, 37) + 0.42*wisps + 0.36*bell(y-0.66+0.24*x/aside, 0.13) - 0.4*bell(min(heart, wing), 0.11) - 0.1
		thick := smooth(-0.01, 0.17, lane)
		light = light.times(1 + 1.3*bell(lane, 0.05)*clamp(0.6+2*gas))
		return veil{light.mix(dust.plus(light.times(0.14*clamp(0.5+2*gas))), 0.93*thick), 0.7 * thick}
	})
	s.stars(350, 3, 12)
	s.many(s.spread(7), func(i int) {
		d := diceFor(i, 8)
		paintBrightStar(s, sideOf(i)*d.roll(0.44, s.half), d.roll(0.12, 0.88), d.roll(0.012, 0.03), hex(0xa8ccff).mix(hex(0xffd8c0), d.roll(0, 1)))
	})
	paintBrightStar(s, -aside, 0.41, 0.075, hex(0xffe0e8))
	paintPlanet(s, -aside-0.045, 0.76, 0.036, ramp(0x48689c, 0x88a8c8, 0x506c9c, 0xa0b8d0), 0.55)
	const ringedY, ringedRadius = 0.65, 0.105
	paintRings(s, aside, ringedY, ringedRadius, false)
	paintPlanet(s, aside, ringedY, ringedRadius, ramp(0x6a4878, 0xb88098, 0x80507c, 0xe0b0a8, 0xa86880, 0xf0ccb0, 0x885884, 0xc890a0, 0x584078), -0.72)
	paintRings(s, aside, ringedY, ringedRadius, true)
}

// paintBrightStar has the four spikes that a telescope gives it.
func paintBrightStar(s *sheet, x, y, size float32, light rgb) {
	s.glow(x, y, size*1.3, light.times(0.55))
	s.spark(x, y, size*0.075, light.times(4))
	thin := max(0.0007, 0.6*s.pixel)
	s.fill(around(x, y, size, size), func(px, py float32, under rgb) rgb {
		dx, dy := abs(px-x), abs(py-y)
		return under.plus(light.times(0.0006 / thin * bell(min(dx, dy), thin) * square(clamp(1-max(dx, dy)/size))))
	})
}

// tilted turns a point into the plane of the planet's equator.
func tilted(u, v float32) (along, across float32) { return 0.92*u - 0.39*v, 0.39*u + 0.92*v }

// paintPlanet paints a banded globe. The sun is above it and sunX to the right.
func paintPlanet(s *sheet, x, y, radius float32, bands *gradient, sunX float32) {
	night, air := hex(0x0a0a1e), hex(0x88a8ff)
	s.fill(around(x, y, 1.25*radius, 1.25*radius), func(px, py float32, under rgb) rgb {
		u, v := (px-x)/radius, (py-y)/radius
		d, sunward := hypot(u, v), u*sunX-0.62*v
		rim := air.times(0.4 * decay(abs(d-1)*26) * smooth(1.25, 1.1, d) * (0.06 + smooth(-0.3, 1, sunward)))
		if d > 1.05 {
			return under.plus(rim)
		}
		z := sqrt(clamp(1 - d*d))
		along, across := tilted(u, v)
		latitude := across - 0.25*z
		surface := bands.at(0.55 + 0.5*latitude + 0.05*billow(along*3, latitude*14, 4, 3)).times(1 + 0.4*billow(along*0.8, latitude*22, 3, 6))
		day := square(smooth(-0.35, 1.05, sunward+0.2*z))
		return under.mix(night.plus(surface.times(0.012+1.1*day)), s.cover((d-1)*radius)).plus(rim)
	})
}

// paintRings paints the half in front of a planet, or that behind it.
func paintRings(s *sheet, x, y, radius float32, front bool) {
	const flat, inner, outer = 0.26, 1.3, 2.2
	colours := ramp(0x684c80, 0xc098a8, 0xe8c8b8, 0x9878a0, 0x8878b8)
	s.fill(around(x, y, outer*radius, 1.1*radius), func(px, py float32, under rgb) rgb {
		along, across := tilted((px-x)/radius, (py-y)/radius)
		d := hypot(along, across/flat)
		if across > 0 != front || d < inner || d > outer {
			return under
		}
		density := smooth(inner, inner+0.2, d) * smooth(outer, outer-0.07, d) * (1 - 0.9*bell(d-1.86, 0.035)) * (0.72 + 0.3*noise(d*15, 0.5, 2))
		shadow := smooth(1.02, 0.9, abs(across/flat*0.9-along*0.42)) * smooth(0, 0.4, along*0.9+across/flat*0.42)
		return under.mix(colours.at((d-inner)/(outer-inner)).times(0.55*(1-0.93*shadow)), clamp(density))
	})
}

func nebulaDrift(m *Motion) {
	m.twinkle(14, 0.5)
	for i := range m.count(36) {
		d := diceFor(i, 2)
		near := square(d.roll(0.2, 1))
		x, y := m.within(d.roll(0, 1)-m.Seconds*0.008*near), d.roll(0, 1)
		m.shine(halo, x, y, 0.006+0.008*near, tint(0xc8c0ff), 0.25+0.4*near)
	}
}

// starRush is a leap forward, with the stars drawn out into lines.
func starRush(m *Motion, a Answer) {
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		life, direction := a.life(&d, 1.7*a.Power, 1.3), sideOf(i)*d.roll(0.13, 0.37)
		out := m.Seen * d.roll(0.2, 0.36) * (1 + 1.3*life*life)
		dx, dy, length := sine(direction), -cosine(direction), 0.02+0.26*life*lerp(0.5, 1, a.Power)
		m.trail(m.within(0.5)+out*dx, 0.5+out*dy, length*dx, length*dy, 0.0026, tint(0xff9ce0).mix(tint(0x90d8ff), d.roll(0, 1)), arch(life))
	}
}

func nebulaStir(m *Motion, x, y float32) Stir {
	return Stir{Light: 0.1*sine(x*0.8+y*0.9-m.Seconds*0.07) + 0.5*m.wavefront(hypot(x, y-0.5))}
}
