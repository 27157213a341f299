package scene

const volcanoHorizon, craterY = 0.66, 0.405

// volcano is an eruption at night, over a plain of cooling lava.
func volcano(s *sheet) {
	aside := s.aside()
	sky, fire := ramp(0x0a060e, 0x120812, 0x1e0b16, 0x2c0e1a, 0x4c161a, 0x7c2818), hex(0xff5a1c)
	air := func(x, y float32) rgb {
		return sky.at(y / volcanoHorizon).plus(fire.times(0.2*decay(hypot(x-aside, y-craterY)*8) + 0.1*decay(hypot((x+aside)*5, (y-0.6)*9))))
	}
	s.wash(s.band(0, 0.8), 0.008, func(x, y float32) veil { return glowing(air(x, y)) })
	s.stars(260, 0.4, 9)
	s.moon(-aside, 0.27, 0.042, hex(0xd86848), hex(0x802818))
	s.cirrus(0.2, volcanoHorizon-0.03, 0.12, 19, func(_, y, underside float32) rgb {
		return hex(0x160a12).mix(hex(0x9a3420), underside*underside*smooth(0.1, 0.65, y))
	})
	paintPlume(s, aside, fire)
	s.many(170, func(i int) {
		d := diceFor(i, 4)
		speed, lean, age := d.roll(0.1, 0.42), d.roll(-0.09, 0.09)*d.roll(0.3, 1.5), d.roll(0.15, 0.95)
		at := func(t, radius, light float32) nib {
			return nib{aside + lean*t, craterY + 0.012 - speed*t*(1.15-t), radius, hex(0xff8c30).times(light)}
		}
		s.stroke(at(age-0.07, 0.0001, 0.6), at(age, d.roll(0.0003, 0.001), 2.4))
	})
	s.glow(aside, craterY+0.008, 0.13, hex(0xff8830).times(3))

	const coneZ, coneHeight, craterRadius, eye = 5, 1.9, 0.17, 0.5
	coneX := aside * coneZ
	heat, basalt, haze := ramp(0x000000, 0x500804, 0xb82408, 0xff6414, 0xffb848), hex(0x1c1420), hex(0x64201a)
	s.land(terrain{
		horizon: volcanoHorizon, eye: eye, near: 1.2, far: 14, sunRise: 0.5,
		height: func(x, z float32) float32 {
			d := hypot(x-coneX, z-coneZ) + 1e-6
			cone := coneHeight * decay(max(d, 2*craterRadius-d)/1.05) * 1.09
			if d < 3.5 {
				cone += (crags((x-coneX)/d*2.6+0.25*noise(x*2.5, z*2.5, 8), (z-coneZ)/d*2.6+d*0.5, 3, 21) - 0.6) * 0.2 * smooth(0, 1, d) * smooth(3.5, 1.5, d)
			}
			hills := 1.1*smooth(7, 12, z)*(0.6+noise(x*0.2, 0.5, 5)) + 1.25*square(clamp(1-hypot(x+aside*6, z-5.5)/2.6))
			return cone + hills + (0.16+0.35*hills)*(crags(x*0.7, z*0.7, 5, 33)-0.45)*smooth(0, 2.2, d+0.35)
		},
		colour: func(g *ground) rgb {
			d := hypot(g.x-coneX, g.z-coneZ) + 1e-6
			colour := basalt.times(0.15 + 1.5*g.sunlit*g.facing(-0.8, 0.45, 0.1)).plus(fire.times(0.02 * square(g.facing(0.5, 0.3, 0.8))))
			// Rivers run down the cone, and the crust of the plain cracks where it is low.
			course := abs(noise((g.x-coneX)/d*3.4+0.4*billow(g.x*3, g.height*4, 3, 2), d*0.35+0.3, 6))
			lava := (0.7*bell(course, 0.04) + 0.32*decay(course*7)) * smooth(2.6, 0.1, d+0.4*noise(g.x*3, g.z*3, 1))
			lava += 0.8 * smooth(0.42, 0.14, d)
			if low := smooth(0.13, 0.03, g.height); low > 0 {
				stream := abs(billow(g.x*0.55+2, g.z*0.8, 3, 52))
				crack := abs(billow(g.x*5, g.z*6, 3, 57))
				lava += low * (0.62*smooth(0.05, 0.015, stream)*(1.25-2*crack) + 0.17*decay(stream*9) + 0.55*bell(crack, 0.025)*decay(stream*7))
			}
			colour = colour.plus(heat.at(lava).times(1.2))
			return haze.mix(colour, decay(square(g.z/15)+0.22*smooth(2.5, 7, g.z)*smooth(0.6, 0, g.height)))
		},
	})
	s.glow(aside, craterY+0.012, 0.2, fire.times(0.5))
}

// paintPlume is the smoke, which leans to the left and is lit from the crater.
func paintPlume(s *sheet, crater float32, fire rgb) {
	ash := hex(0x1c1018)
	s.wash(box{crater - 1.2, 0, crater + 0.3, craterY + 0.03}, 0.002, func(x, y float32) veil {
		up := abs(craterY + 0.03 - y)
		width := 0.028 + 0.3*up + 1.6*up*up*up*3
		off := (x - crater + 6*up*up*up) / width
		if abs(off) > 1.7 {
			return veil{}
		}
		heads := func(x, y float32) float32 { return puffs(x*8, y*9, 5, 91) }
		here := heads(x, y)
		density := smooth(0, 0.22, 0.55-abs(off)+1.7*here)
		underside := clamp(0.3 + 7*(here-heads(x+0.003, y+0.008)))
		light := decay(hypot(x-crater, up) * 7.5)
		return covering(ash.times(0.4+2*here).plus(fire.times(light*(0.12+1.3*underside*underside)+0.012*underside)), 0.96*density)
	})
}

func volcanoDrift(m *Motion) {
	for i := range m.count(36) {
		life, d := m.cycle(i, 2, 7)
		x := m.within(d.roll(0, 1)) - 0.1*life + 0.015*sine(2*life+d.roll(0, 1))
		m.shine(halo, x, d.roll(0.75, 0.95)-life*d.roll(0.15, 0.5), d.roll(0.006, 0.013), tint(0xff7828), arch(life))
	}
	for i := range m.count(22) {
		life, d := m.cycle(i, 3, 2.2)
		m.lavaBomb(life, 0.3, &d)
	}
}

// lavaBomb is thrown from the crater, and cools as it falls.
func (m *Motion) lavaBomb(life, force float32, d *dice) {
	lean, speed := force*d.roll(-0.3, 0.3)*d.roll(0.4, 1.3), force*d.roll(0.5, 1.5)
	fall := 0.5*speed + 0.7*force
	x, y := m.aside()+lean*life, craterY+0.01-speed*life+fall*life*life
	m.trail(x, y, 0.07*lean, 0.07*(2*fall*life-speed), 0.0018+0.0025*force, tint(0xffe090).mix(tint(0xff4810), life), 1.5*smooth(0, 0.08, life)*(1-life*life))
}

func eruption(m *Motion, a Answer) {
	m.shine(halo, m.aside(), craterY, 0.3, tint(0xff7028), 1.1*a.swell())
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		life := a.life(&d, 0.9, 2.2)
		if i%3 > 0 {
			m.lavaBomb(life, lerp(0.55, 1.15, a.Power), &d)
		} else {
			x := m.flank(-1, d.roll(0, 1)) + 0.02*sine(1.5*life+d.roll(0, 1))
			m.shine(halo, x, 0.88-sqrt(life)*d.roll(0.1, 0.6), d.roll(0.01, 0.022), tint(0xff8830), 1.2*arch(life))
		}
	}
}

func volcanoStir(m *Motion, x, y float32) Stir {
	smoke, lava := smooth(craterY-0.03, 0.15, y)*smooth(-0.1, 0.3, x), smooth(0.45, 0.7, y)
	return Stir{0.006 * smoke * sine(y*4+m.Seconds*0.11), 0.005 * smoke * sine(x*1.6+y*3+m.Seconds*0.13), 0.14*lava*sine(x*1.5+y*3-m.Seconds*0.13) + 0.4*m.swell}
}
