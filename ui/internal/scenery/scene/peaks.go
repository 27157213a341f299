package scene

const peaksHorizon = 0.56

// peaks is high snow in the first light, over a sea of cloud.
func peaks(s *sheet) {
	aside := s.aside()
	sky, dawn := ramp(0x08122e, 0x0e1e48, 0x183264, 0x2a4a80, 0x4c6298, 0x8a76a0, 0xa884a0), hex(0xffb090)
	air := func(x, y float32) rgb {
		return sky.at(y / (peaksHorizon + 0.04)).plus(dawn.times(0.3 * decay(hypot((x+s.half)*2.2, (y-peaksHorizon)*11))))
	}
	s.wash(s.band(0, 0.7), 0.008, func(x, y float32) veil { return glowing(air(x, y)) })
	s.stars(700, 0.45, 5)
	shade, lit := ramp(0x1c3060, 0x405488, 0x7c6c9c), ramp(0x34508c, 0x8c7cb0, 0xe0a0a8)
	s.cirrus(0.14, peaksHorizon, 0, 77, func(_, y, underside float32) rgb {
		return shade.at((y-0.15)/0.4).mix(lit.at((y-0.15)/0.4), underside)
	})

	type summit struct{ x, z, height, reach float32 }
	summits := [...]summit{{aside * 4.6, 4.5, 2.75, 2.3}, {-aside * 5.3, 5.2, 2.5, 2.4}, {-1.2, 8, 1.9, 2.6}, {1.9, 9, 2, 3}, {aside * 10.5, 7, 2.2, 2.6}, {-aside * 12, 8, 2.1, 2.8}}
	snowShade, glow, rock, cloud := hex(0x304c88), hex(0xffac94), hex(0x585070), hex(0x54649c)
	s.land(terrain{
		horizon: peaksHorizon, eye: 0.85, near: 2.6, far: 11, sunRise: 0.1,
		height: func(x, z float32) (height float32) {
			for i, p := range summits {
				// Each has its rock about itself, and so the same shape in any window.
				if x, z := x-p.x, z-p.z; x*x+z*z < square(p.reach) {
					t := 1 - hypot(x, z)/p.reach
					if bulk := 0.76 * p.height * t * (0.55 + 0.45*t); bulk+0.25 > height {
						height = max(height, bulk+(crags(x*1.1+0.1*noise(x*2, z*2, 7), z*0.65, 6, 63+i)-0.62)*0.6*smooth(0, 0.6, bulk))
					}
				}
			}
			return height
		},
		colour: func(g *ground) rgb {
			colour := cloud
			if clear := smooth(0.08, 0.55, g.height); clear > 0 {
				bare := smooth(1.6, 2.2, hypot(g.slopeX, g.slopeZ)+0.45*noise(g.x*40+g.height*25, g.height*60, 2))
				sun := lerp(0.25, 1, g.sunlit) * g.facing(-0.5, 0.25, -0.8) * smooth(0.6, 1.6, g.height)
				snow := snowShade.times(0.25 + 0.85*g.facing(-0.4, 0.85, -0.3)).plus(glow.times(1.15 * sun))
				colour = cloud.mix(snow.mix(snow.lit(rock).times(1.2), 0.9*bare), clear)
			}
			return air(g.x/g.z, peaksHorizon).times(0.85).mix(colour, decay(square(square(g.z/9.5))))
		},
	})
	tops, hollows := ramp(0xb090b4, 0x9888b8, 0x7874ac, 0x485490, 0x243260), ramp(0x686c9c, 0x4c5c94, 0x344880, 0x203060, 0x101a3c)
	for i, level := range [...]float32{0.705, 0.745, 0.795, 0.86, 0.94} {
		near := float32(i) / 4
		paintCloudBank(s, level, lerp(0.06, 0.15, near), tops.at(near), hollows.at(near), i)
	}
}

// paintCloudBank is a row of cumulus seen from above, lit from the left, that fades away below.
func paintCloudBank(s *sheet, level, size float32, top, hollow rgb, seed int) {
	s.wash(s.band(level-1.1*size, level+1.5*size), size/34, func(x, y float32) veil {
		u, v := x/size*0.55, (y-level)/size
		heads := func(u, v float32) float32 { return puffs(u, v*0.9, 4, 40+seed) }
		here := heads(u, v)
		depth := v + 1.3*here - 0.25 + 0.55*noise(u*0.42, 0.5, seed)
		if depth <= 0 {
			return veil{}
		}
		lit := clamp(0.45+3.2*(here-heads(u-0.04, v-0.06))) * smooth(1.1, 0, depth)
		return covering(hollow.mix(top, lit*1.3), smooth(0, 0.22, depth)*smooth(1.5, 1, v)*smooth(-1.1, -0.8, v))
	})
}

func peaksDrift(m *Motion) {
	for i := range m.count(60) {
		d := diceFor(i, 2)
		near := square(d.roll(0.25, 1))
		x := m.within(d.roll(0, 1)+m.Seconds*0.012*near) + 0.012*near*sine(m.Seconds*0.2+d.roll(0, 1))
		y := 1.04*fraction(d.roll(0, 1)+m.Seconds*(0.015+0.05*near)) - 0.02
		m.shine(dot, x, y, 0.0016+0.003*near, tint(0xe0e8ff), 0.5)
	}
}

// flurry is a gust of snow crystals, while the sun catches the summits.
func flurry(m *Motion, a Answer) {
	for i := range a.count(100) {
		d := diceFor(i, a.Seed)
		life, side := a.life(&d, 0.6, 2.5), sideOf(i)
		blown, turn := 1-square(1-life), d.roll(0, 1)+0.7*life
		x := m.flank(side, d.roll(-0.4, 0.5)+0.6*blown) + 0.03*sine(turn)
		y := d.roll(0.35, 0.9) - 0.25*blown + 0.1*life*life + 0.03*cosine(turn)
		if size := d.roll(0.01, 0.026); i%6 < 2 {
			m.mark(flake, x, y, size*sine(turn/2), size*cosine(turn/2), size, tint(0xd8ecff), 0.85*arch(life), 0)
		} else {
			m.shine(glint, x, y, size/2, tint(0xffe8e8), arch(life))
		}
	}
}

func peaksStir(m *Motion, x, y float32) Stir {
	cloud := smooth(0.76, 0.84, y)
	return Stir{0.012 * cloud * sine(x*0.6+y*3-m.Seconds*0.05), 0.004 * cloud * sine(x*1.6+m.Seconds*0.08), 0.3 * m.swell * smooth(0.3, 0.1, abs(y-0.45))}
}
