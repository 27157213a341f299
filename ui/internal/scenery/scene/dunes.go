package scene

const dunesHorizon, dunesSunY = 0.55, 0.465

// dunes is a sea of sand under a low sun, with pyramids far off.
func dunes(s *sheet) {
	aside := s.aside()
	sunX, sunY := -aside, float32(dunesSunY)
	sky, sunlight := ramp(0x07182a, 0x0b2638, 0x143a48, 0x2c5254, 0x565c48, 0x8c6034, 0xac602c), hex(0xff8830)
	air := func(x, y float32) rgb {
		d := hypot((x-sunX)*0.6, y-sunY)
		return sky.at(y / dunesHorizon * lerp(0.86, 1, bell(x-sunX, 1))).plus(sunlight.times(0.55*decay(d*16) + 0.05*decay(d*4)))
	}
	s.wash(s.band(0, 0.7), 0.006, func(x, y float32) veil { return glowing(air(x, y)) })
	s.stars(420, 0.36, 21)
	s.fill(around(sunX, sunY, 0.06, 0.06), func(x, y float32, under rgb) rgb {
		return under.mix(hex(0xffe9b0).mix(hex(0xffa850), smooth(sunY-0.05, sunY+0.06, y)).times(1.7), smooth(0.054, 0.051, hypot(x-sunX, y-sunY)))
	})
	shade, lit := ramp(0x16303c, 0x4a4844, 0x8a5434), ramp(0x38504e, 0xa87c48, 0xf0a050)
	s.cirrus(0.17, dunesHorizon-0.01, 0.03, 31, func(x, y, underside float32) rgb {
		low := (y - 0.2) / 0.3 * lerp(0.75, 1, bell(x-sunX, 0.8))
		return shade.at(low).mix(lit.at(low), underside)
	})
	haze := func(x float32) rgb { return air(x, dunesHorizon-0.015).times(0.8) }
	paintPyramid(s, aside+0.105, 0.085, haze(aside), 0.5)
	paintPyramid(s, aside-0.012, 0.135, haze(aside), 0.3)
	paintPyramid(s, aside-0.135, 0.055, haze(aside), 0.22)

	sand, shadow := hex(0xf89038), hex(0x261c34)
	desert := terrain{
		horizon: dunesHorizon, eye: 0.68, near: 0.85, far: 24, sunRise: 0.13, height: duneHeight,
		colour: func(g *ground) rgb {
			if near := smooth(3.5, 1.2, g.z) * smooth(0.005, 0.002, s.pixel*g.z); near > 0 {
				g.slopeX += 0.06 * near * sine(g.x*26+g.z*17+1.5*noise(g.x*6, g.z*8, 4))
			}
			direct := g.sunlit * g.facing(-0.95, 0.12, 0.1) * lerp(0.35, 1, smooth(1, 2.6, g.z))
			colour := shadow.times(0.3 + 0.8*g.facing(0.5, 0.6, -0.6) + 2*g.height).plus(sand.times(0.85 * direct))
			return haze(g.x/g.z).mix(colour, decay(square(g.z/16)))
		},
	}
	s.land(desert)
	for i := range 4 {
		x := sunX - 0.075 + 0.045*float32(i)
		paintCamel(s, x, desert.skyline(x, 7), 0.027, i%3 == 0)
	}
}

// duneHeight has long windward slopes that end in winding crests.
func duneHeight(x, z float32) float32 {
	// A crest sharper than the slices are apart would look sawn.
	wave := func(phase, blunt float32) float32 {
		t := fraction(phase)
		rise, fall := t/0.6, (1-t)/0.4
		t = min(rise, fall) - blunt/4*square(clamp(1-abs(rise-fall)/blunt))
		return t * t * (1.6 - 0.6*t)
	}
	large := wave(x*0.62+z*0.5+0.5*noise(x*0.35, z*0.55, 12)+0.07*noise(x*0.9, z*1.9, 13)+0.1, 0.035*z) * (0.7 + 0.4*noise(x*0.4+3, z*0.4, 14))
	small := wave(x*1.5+z*0.9+0.6*noise(x*0.7, z*1.2, 17), 0.1*z)
	return 0.36*large + 0.05*small*square(1-large)
}

// paintCamel walks to the right, with or without a rider.
func paintCamel(s *sheet, x, ground, size float32, ridden bool) {
	limbs := [][6]float32{ // each end's x, height and radius
		{-0.25, 0.62, 0.12, 0.15, 0.6, 0.13}, {-0.14, 0.68, 0.12, -0.05, 0.78, 0.11}, {0.2, 0.6, 0.09, 0.43, 0.62, 0.055}, {0.43, 0.62, 0.055, 0.52, 0.88, 0.04},
		{0.52, 0.9, 0.05, 0.66, 0.87, 0.032}, {0.17, 0.55, 0.05, 0.3, -0.1, 0.015}, {0.14, 0.55, 0.05, 0.06, -0.1, 0.015}, {-0.28, 0.58, 0.06, -0.42, -0.1, 0.015},
		{-0.25, 0.58, 0.06, -0.17, -0.1, 0.015}, {-0.03, 0.88, 0.09, -0.02, 1.08, 0.06}, {-0.01, 1.2, 0.05, -0.01, 1.21, 0.05},
	}
	if !ridden {
		limbs = limbs[:len(limbs)-2]
	}
	dark := hex(0x28140f)
	for _, l := range limbs {
		s.stroke(nib{x + l[0]*size, ground - l[1]*size, l[2] * size, dark}, nib{x + l[3]*size, ground - l[4]*size, l[5] * size, dark})
	}
}

// paintPyramid stands on the horizon, with its left face in the sun.
func paintPyramid(s *sheet, x, height float32, haze rgb, hazy float32) {
	const foot = dunesHorizon + 0.03
	lit, shaded := hex(0xd88440), hex(0x30222e)
	s.fill(box{x - 1.3*height, foot - height, x + 1.3*height, foot + 0.02}, func(px, y float32, under rgb) rgb {
		down := y - foot + height
		courses := 1 + 0.16*noise(px*90, y*420, 5)
		face := shaded.mix(lit, s.cover(px-x+0.42*down)).times(courses)
		return under.mix(face.mix(haze, clamp(hazy*0.6+0.5*smooth(foot-0.06, foot, y))), s.cover((abs(px-x)-1.12*down)*0.67))
	})
}

func dunesDrift(m *Motion) {
	m.twinkle(8, 0.22)
	for i := range m.count(40) {
		life, d := m.cycle(i, 2, 4)
		near := d.roll(0.1, 1)
		x, y := m.within(d.roll(0, 1))+0.3*near*(life-0.5), dunesHorizon+0.38*near-0.03*near*sine(life*0.6+d.roll(0, 1))
		if i%6 == 0 {
			m.mark(dot, x, y, 0.16*near, 0, 0.012*near, tint(0xe89850), 0.13*arch(life), 0)
		} else {
			m.trail(x, y, 0.004+0.012*near, 0, 0.0016, tint(0xffc880), 0.6*arch(life))
		}
	}
}

// sandDevils are whirls of glittering sand, under a sun that flares.
func sandDevils(m *Motion, a Answer) {
	m.shine(glint, -m.aside(), dunesSunY, 0.2+0.2*a.Power, tint(0xffb060), 0.8*a.swell())
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		life := a.life(&d, 0.6, 2.5)
		up, turn := (1-square(1-life))*d.roll(0.1, 1)*lerp(0.4, 0.75, a.Power), d.roll(0, 1)+2.2*life
		radius := 0.015 + 0.19*up
		x := m.flank(sideOf(i), 0.5) + radius*sine(turn) + 0.025*sine(up*2+a.Age*0.3)
		if i%10 < 2 {
			m.shine(dot, x, 0.88-up, 0.02+0.7*radius, tint(0xe89040), 0.13*arch(life))
			continue
		}
		m.trail(x, 0.88-up+0.2*radius*cosine(turn), 0.8*radius*cosine(turn), -0.16*radius*sine(turn)-0.006, 0.0028, tint(0xffd080), arch(life)*(0.8+0.3*cosine(turn)))
	}
}

func dunesStir(m *Motion, x, y float32) Stir {
	sand := smooth(dunesHorizon, dunesHorizon+0.05, y)
	return Stir{Light: sand * (0.06*sine(x*0.8+y*2-m.Seconds*0.06) + 0.4*m.wavefront(abs(x+m.aside())))}
}
