package scene

const bambooMoonY = 0.27

func bambooMoonX(f Frame) float32 { return 0.02 - f.aside() }

// bamboo is a grove in moonlit mist, with a stone lamp.
func bamboo(s *sheet) {
	aside := s.aside()
	moonX, moonY := bambooMoonX(s.Frame), float32(bambooMoonY)
	depths, moonlight := ramp(0x04140f, 0x08241c, 0x103c2e, 0x1c543c, 0x184836, 0x0a2218), hex(0xc0f0a8)
	air := func(x, y float32) rgb {
		d := hypot(x-moonX, y-moonY)
		return depths.at(y).plus(moonlight.times(0.42*decay(d*8) + 0.05*decay(d*2.5) + 0.06*decay(hypot(x-aside, y-0.55)*5)))
	}
	s.wash(s.band(0, 1), 0.008, func(x, y float32) veil { return glowing(air(x, y)) })
	s.moon(moonX, moonY, 0.05, hex(0xf0ffd8), hex(0x608860))

	for i, row := range [...]struct {
		count              int
		radius, foot, hazy float32
	}{{34, 0.003, 0.78, 0.74}, {17, 0.005, 0.81, 0.44}, {9, 0.008, 0.86, 0.17}, {4, 0.016, 1, 0.02}} {
		n := s.spread(row.count) + 2
		colourAt := func(x, y float32) rgb { return hex(0x03100a).mix(air(x, y), row.hazy) }
		s.many(n, func(k int) {
			d := diceFor(k, 40+i)
			x := s.across((float32(k) + d.roll(0, 1)) / float32(n))
			if i == 3 {
				// These frame the moon and the lamp.
				x = sideOf(k) * (aside + sideOf(k/2)*(0.105+0.12*float32(k/4)+d.roll(0, 0.02)))
			}
			if i != 2 || abs(x-moonX) > 0.07 {
				paintStalk(s, x, row.foot, row.radius*d.roll(0.7, 1.25), 1-row.hazy, colourAt, &d)
			}
		})
		s.ridge(min(row.foot+0.12, 1), func(x float32) float32 { return min(row.foot, 0.93) - 0.01 - 0.03*billow(x*5, 0.5, 4, i) }, func(x, y, _ float32) rgb {
			return hex(0x020a07).mix(depths.at(y-0.1), row.hazy)
		})
		switch i {
		case 0, 1:
			s.mist(row.foot-0.02, 0.06, 0.6, hex(0x2c6c4c), i)
		case 2:
			paintShafts(s, moonX, moonY-0.05, moonlight.times(0.2), 3)
			s.mist(0.86, 0.035, 0.3, hex(0x245c44), 7)
			paintStoneLamp(s, aside, 0.89)
		}
	}
	s.many(s.spread(200), func(i int) {
		d := diceFor(i, 6)
		root := nib{s.across(d.roll(0, 1)), d.roll(0.91, 1), 0.001, hex(0x020805)}
		tip := root.toward(d.roll(-0.09, 0.09), d.roll(0.02, 0.085)*lerp(0.5, 1, s.outward(root.x)))
		tip.radius, tip.colour = 0, hex(0x0c2c18).plus(hex(0xc89040).times(0.4*bell(hypot(tip.x-aside, tip.y-0.84), 0.1)))
		s.swelling(root, tip, 0.0013, 0)
	})
	s.many(s.spread(34), func(i int) {
		d := diceFor(i, 18)
		x, y, size := s.across(d.roll(0, 1)), 0.88-0.5*square(d.roll(0, 1)), d.roll(0.4, 1)
		s.glow(x, y, 0.024*size, hex(0xc0f040).times(0.35))
		s.spark(x, y, 0.0017*size, hex(0xf0ff90).times(1.8))
	})
}

// paintStalk is a jointed cane with sprays of leaves. Nearness, from 0 to 1, brings it into focus.
func paintStalk(s *sheet, x, foot, radius, nearness float32, colourAt func(x, y float32) rgb, d *dice) {
	lean, joint, offset := d.roll(-0.035, 0.035), radius*d.roll(8, 11)+0.035, d.roll(0, 1)
	blur, sheen := 0.003*square(1-nearness), hex(0x70b058).times(0.4*nearness*nearness*d.roll(0.5, 1))
	middle := func(y float32) float32 { return x + lean*(foot-y)*(1+0.6*(foot-y)) }
	var along [17]rgb
	for i := range along {
		along[i] = colourAt(middle(float32(i)/16), float32(i)/16)
	}
	s.add(min(x, middle(0))-2*radius-blur, max(x, middle(0))+2*radius+blur, func() {
		pixels, top := s.span(0, foot)
		for i := range pixels {
			y := top + float32(i)*s.pixel
			off := s.x - middle(y)
			if abs(off) > 1.3*radius+blur+s.pixel {
				continue
			}
			fromJoint := (fraction(y/joint+offset) - 0.5) * joint / radius
			width, k := radius*(0.85+0.15*y+0.15*bell(fromJoint, 0.4)), min(int(y*16), 15)
			lit := bell(off/width+0.6, 0.42)*(1-0.9*bell(fromJoint, 0.12))*smooth(1.05, 0.4, y) + 0.6*bell(fromJoint+0.25, 0.12)*smooth(1, -1, off/width)
			colour := along[k].mix(along[k+1], y*16-float32(k)).times(1 - 0.4*nearness*bell(fromJoint, 0.2)).plus(sheen.times(lit))
			pixels[i] = pixels[i].mix(colour, clamp(0.5+(width-abs(off))/(s.pixel+blur)))
		}
	})
	size := 0.02 + 3.6*radius
	for range 2 + int(4*nearness) {
		y, side := 0.6*square(d.roll(0, 1))-0.03, sideOf(int(d.roll(0, 2)))
		twig, direction := nib{middle(y), y, radius * 0.1, colourAt(x, y)}, side*d.roll(0.1, 0.2)
		for range 3 {
			next := twig.toward(direction, size*0.65)
			s.swelling(twig, next, 0, blur)
			twig, direction = next, direction+side*0.05
			for range 3 {
				tip := twig.toward(direction+side*d.roll(-0.06, 0.2), size*d.roll(0.7, 1.2))
				tip.radius, tip.colour = 0, twig.colour.plus(sheen.times(square(d.roll(0, 0.8))))
				s.swelling(twig, tip, size*0.065, blur)
			}
		}
	}
}

// paintShafts adds rays that fan out downwards from a point.
func paintShafts(s *sheet, x, y float32, light rgb, seed int) {
	s.wash(s.band(0, 1), 0.004, func(px, py float32) veil {
		d := hypot(px-x, py-y) + 0.001
		rays := square(clamp(0.4 + 1.1*billow((px-x)/d*7, (py-y)/d*7, 2, seed)))
		return glowing(light.times(rays * smooth(-0.1, 0.6, (py-y)/d) * smooth(0.03, 0.2, d) * decay(d*1.8) * smooth(1, 0.6, py)))
	})
}

// lampY is the height of the flame in the stone lamp.
const lampY = 0.757

func paintStoneLamp(s *sheet, x, foot float32) {
	flame, stone := hex(0xffb050), hex(0x0a140e)
	s.glow(x, lampY, 0.3, flame.times(0.3))
	// The outline is turned like a chess piece: half its width at each height above the foot.
	outline := [...][2]float32{{-0.05, 0.045}, {0.012, 0.04}, {0.022, 0.016}, {0.055, 0.012}, {0.09, 0.015}, {0.103, 0.037}, {0.112, 0.037}, {0.113, 0.024}, {0.153, 0.024},
		{0.154, 0.054}, {0.161, 0.061}, {0.169, 0.036}, {0.18, 0.018}, {0.191, 0.006}, {0.199, 0.011}, {0.206, 0.008}, {0.216, 0}}
	s.fill(box{x - 0.07, foot - 0.216, x + 0.07, foot + 0.05}, func(px, y float32, under rgb) rgb {
		up, i := foot-y, 1
		for i < len(outline)-1 && outline[i][0] < up {
			i++
		}
		low, high := outline[i-1], outline[i]
		half := lerp(low[1], high[1], (up-low[0])/(high[0]-low[0]))
		colour := stone.times(1 + 0.8*billow(px*150, y*150, 2, 1)).plus(hex(0x386c48).times(0.3 * smooth(-0.3, -1, (px-x)/(half+0.001))))
		colour = colour.plus(flame.times(0.2 * bell(hypot((px-x)*0.5, y-lampY), 0.02)))
		window := s.cover(max(abs(px-x)-0.015, abs(y-lampY)-0.014)) * (1 - s.cover(min(abs(px-x), abs(y-lampY))-0.0008))
		colour = colour.mix(flame.times(0.8+2.5*bell(hypot(px-x, y-lampY), 0.011)), window)
		return under.mix(colour, s.cover((abs(px-x)-half)*(high[0]-low[0])/hypot(high[0]-low[0], high[1]-low[1])))
	})
	s.glow(x, lampY, 0.09, flame.times(0.4))
}

func bambooDrift(m *Motion) {
	for i := range m.count(30) {
		life, d := m.cycle(i, 2, 7)
		x, y := m.within(d.roll(0, 1))+0.04*sine(0.7*life+d.roll(0, 1)), d.roll(0.45, 0.9)+0.025*sine(1.1*life+d.roll(0, 1))
		m.shine(halo, x, y, d.roll(0.01, 0.022), tint(0xd8ff68), square(arch(life)))
	}
	for i := range m.count(4) {
		life, d := m.cycle(i, 3, 14)
		sway := sine(4*life + d.roll(0, 1))
		m.mark(leaf, m.within(d.roll(0, 1))+0.1*life+0.025*sway, life, 0.014, -0.009*sway, 0.003, tint(0x4c8c48), 0.8*clamp(4*arch(life)), 1)
	}
	m.shine(halo, m.aside(), lampY, 0.13, tint(0xffa040), 0.16+0.07*sine(m.Seconds*0.7)*sine(m.Seconds*0.23))
}

// fireflySwarm rises from the grass, as a gust bends the canes.
func fireflySwarm(m *Motion, a Answer) {
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		life := a.life(&d, 0.5, 2.6)
		up := (1 - square(1-life)) * d.roll(0.1, lerp(0.5, 0.8, a.Power))
		x := m.flank(sideOf(i), 0.5+d.roll(-0.25, 0.25)) + 0.08*sine(up*2.2+0.3*life+0.5*float32(i>>1&1))
		m.shine(halo, x, 0.92-up, d.roll(0.01, 0.028), tint(0xe0ff70), 1.1*arch(life))
	}
}

func bambooStir(m *Motion, x, y float32) Stir {
	// The moon stays where it is.
	bend := square(clamp(1-y/0.8)) * smooth(0.04, 0.2, hypot(x-bambooMoonX(m.Frame), y-bambooMoonY))
	return Stir{X: bend * (0.007*sine(m.Seconds*0.13+x*0.7) + 0.014*m.swell*sine(m.Seconds*0.5+x)), Light: 0.05*sine(x-y-m.Seconds*0.08) + 0.25*m.swell}
}
