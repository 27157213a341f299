package scene

const cityShore, viaductY = 0.76, 0.715

// city is towers and neon in the rain, across a harbour.
func city(s *sheet) {
	aside := s.aside()
	sky, pink, cyan := ramp(0x070818, 0x0c0e28, 0x16163c, 0x281e54, 0x402a68), hex(0xff48a0), hex(0x30c0ff)
	air := func(x, y float32) rgb {
		glow := pink.times(0.24 * bell(x+aside, 0.55)).plus(cyan.times(0.2 * bell(x-aside, 0.5)))
		return sky.at(y / cityShore).plus(glow.times(decay(abs(cityShore-y) * 4.2)))
	}
	s.wash(s.band(0, cityShore+0.01), 0.004, func(x, y float32) veil {
		distance := 0.6 / (0.95 - y)
		cloud := func(v float32) float32 { return billow(x*distance*3.2, distance*7+v, 5, 14) }
		here := cloud(0)
		return glowing(air(x, y).times(1 + smooth(0.7, 0.3, y)*(0.7*here+2.2*smooth(0, 0.3, here)*clamp(3*(here-cloud(0.12))))))
	})
	for i, row := range [...]struct{ width, height, hazy float32 }{{0.022, 0.34, 0.7}, {0.034, 0.42, 0.42}, {0.05, 0.43, 0.18}, {0.072, 0.32, 0.04}} {
		n := min(int(2*s.half/row.width/1.25), 200)
		s.many(n, func(k int) {
			d := diceFor(k, 60+i)
			x := s.across((float32(k) + d.roll(0.2, 0.8)) / float32(n))
			height := row.height * lerp(0.3, 1, square(d.roll(0.2, 1))) * lerp(0.6, 1.35, s.outward(x))
			height = min(height, 0.27+2.5*abs(x-aside)) // which leaves the needle in view
			paintTower(s, x, row.width*d.roll(0.35, 0.6), height, row.hazy, air, &d)
		})
		if i == 1 {
			paintNeedle(s, aside, air(aside, 0.5), cyan)
		}
		s.wash(s.band(0.45, cityShore+0.01), 0.008, func(x, y float32) veil {
			return covering(air(x, cityShore).times(1.1), (0.55-0.12*float32(i))*square(smooth(0.45, cityShore+0.03, y+0.05*noise(x*6, y*9, i))))
		})
	}
	paintViaduct(s)
	s.mirror(cityShore, 0.42, hex(0x050614))
	s.many(s.spread(260), func(i int) {
		d := diceFor(i, 1)
		x, y, length, light := s.across(d.roll(0, 1)), d.roll(0, 1), d.roll(0.015, 0.04), d.roll(0.15, 0.8)*min(1, 0.001/s.pixel)
		s.fill(box{x - rainSlant*length - s.pixel, y, x + s.pixel, y + length}, func(px, py float32, under rgb) rgb {
			return under.plus(under.plus(rgb{0.01, 0.012, 0.02}).times(light * clamp(1-abs(px-x+rainSlant*(py-y))/s.pixel) * sine((py-y)/length/2)))
		})
	})
}

const rainSlant = 0.16

func neon(d *dice) rgb {
	return hex([...]uint32{0xff3898, 0x28d8ff, 0xff5878, 0xa060ff, 0xffa038, 0x30f0d0}[int(d.roll(0, 6))])
}

// paintTower is a building with lit windows, and perhaps a narrower top, a mast and a sign.
func paintTower(s *sheet, x, half, height, hazy float32, air func(x, y float32) rgb, d *dice) {
	top := cityShore - height
	wall := hex(0x050612).mix(air(x, top+height/3), hazy)
	lamps := hex(0xffc078).mix(hex(0x88c8ff), smooth(0.4, 0.7, d.roll(0, 1))).times(0.75 * square(1-hazy))
	paintFacade(s, box{x - half, top, x + half, cityShore + 0.01}, wall, lamps, lerp(0.0085, 0.003, hazy), d)
	for d.roll(0, 1) < 0.5 && half > 0.008 {
		rise := d.roll(0.4, 1.2) * half
		half *= d.roll(0.55, 0.8)
		paintFacade(s, box{x - half, top - rise, x + half, top + s.pixel}, wall, lamps, lerp(0.0085, 0.003, hazy), d)
		top -= rise
	}
	switch crown := d.roll(0, 1); {
	case crown < 0.35:
		mast := d.roll(0.015, 0.055)
		s.stroke(nib{x, top, 0.0012, wall}, nib{x, top - mast, 0.0004, wall})
		s.glow(x, top-mast, 0.016, hex(0xff3838).times(0.7*(1-hazy)))
		s.spark(x, top-mast, 0.0012, hex(0xff5050).times(2*(1-hazy)))
	case crown < 0.6:
		light := neon(d).times(1 - hazy)
		s.glow(x, top, 0.03+2*half, light.times(0.2))
		s.block(box{x - half, top, x + half, top + 0.002}, light.times(1.2))
	}
	if hazy < 0.3 && height > 0.13 && d.roll(0, 1) < 0.65 {
		paintSign(s, x+sideOf(int(d.roll(0, 2)))*half*0.7, cityShore-height*d.roll(0.6, 0.9), neon(d), d)
	}
}

func paintFacade(s *sheet, b box, wall, lamps rgb, storey float32, d *dice) {
	seed, busy := int(d.roll(0, 1e6)), d.roll(0.1, 0.5)
	corner := lerp(b.left, b.right, d.roll(0.65, 0.85))
	bay := (b.right - b.left) / float32(max(2, int((b.right-b.left)/storey*d.roll(0.9, 1.5))))
	s.add(b.left-s.pixel, b.right+s.pixel, func() {
		wide, across := s.cover(b.left-s.x)-s.cover(b.right-s.x), (s.x-b.left)/bay
		pane, shade := s.cover((abs(fraction(across)-0.5)-0.3)*bay), lerp(0.6, 1, s.cover(s.x-corner))
		pixels, top := s.span(b.top, b.bottom)
		for i := range pixels {
			y := top + float32(i)*s.pixel
			colour, down := wall, (y-b.top)/storey
			if level := int(down); pane > 0 && level > 0 {
				// Whole floors tend to be lit, or dark.
				lit := 0.012 + square(hash(int(across), level, seed+1))*smooth(0, 0.05, 2*busy*square(hash(0, level, seed+2))+0.04-hash(int(across), level, seed))
				colour = colour.plus(lamps.times(lit * pane * s.cover((abs(fraction(down)-0.5)-0.22)*storey)))
			}
			pixels[i] = pixels[i].mix(colour.times(shade), wide*s.cover(b.top-y))
		}
	})
}

// paintSign is a neon one whose letters are the game's pieces.
func paintSign(s *sheet, x, top float32, light rgb, d *dice) {
	const cell, letter = 0.0042, 0.0145
	count := int(d.roll(3, 6))
	bottom := top + float32(count)*letter + 0.004
	s.glow(x, (top+bottom)/2, 0.12, light.times(0.3))
	s.block(box{x - 0.0105, top - 0.0012, x + 0.0105, bottom + 0.0012}, light.times(1.1))
	s.block(box{x - 0.0093, top, x + 0.0093, bottom}, light.times(0.07))
	for i := range count {
		piece := [...]uint8{0b111_010, 0b110_011, 0b011_110, 0b111_100, 0b001_111, 0b010_111}[int(d.roll(0, 6))]
		for bit := range 6 {
			if piece>>bit&1 != 0 {
				s.block(around(x+float32(bit%3-1)*cell, top+0.007+float32(i)*letter+float32(bit/3)*cell, cell*0.43, cell*0.43), light.times(1.6).plus(rgb{0.2, 0.2, 0.2}))
			}
		}
	}
}

// paintNeedle is a television tower with two lit decks.
func paintNeedle(s *sheet, x float32, air, light rgb) {
	wall := air.times(0.3)
	s.stroke(nib{x, cityShore, 0.013, wall}, nib{x, 0.27, 0.0045, wall})
	s.stroke(nib{x, 0.27, 0.003, wall}, nib{x, 0.135, 0.0005, wall.plus(light.times(0.3))})
	s.stroke(nib{x, cityShore, 0.0008, light}, nib{x, 0.3, 0.0005, light.times(0.8)})
	for _, deck := range [...]struct{ y, half float32 }{{0.295, 0.034}, {0.24, 0.015}} {
		s.glow(x, deck.y, deck.half*4.5, light.times(0.3))
		s.fill(around(x, deck.y, 1.1*deck.half, deck.half), func(px, y float32, under rgb) rgb {
			u, v := (px-x)/deck.half, (y-deck.y)/deck.half
			lit := bell(v, 0.07)*(1.1+0.6*sine(u*5)) + 0.3*bell(abs(v)-0.24, 0.035)
			return under.mix(wall.plus(light.plus(rgb{0.2, 0.1, 0}).times(lit)), s.cover((hypot(u, v*2.1)-1)*deck.half/2))
		})
	}
	s.glow(x, 0.135, 0.025, hex(0xff4040))
}

// paintViaduct is a lit road on piers, with shop fronts along the quay below.
func paintViaduct(s *sheet) {
	const span = 0.085
	concrete, sodium := hex(0x060714), hex(0xffb060)
	s.many(s.spread(60), func(i int) {
		d := diceFor(i, 7)
		x, light := s.across(d.roll(0, 1)), neon(&d)
		s.block(around(x, cityShore-d.roll(0.008, 0.022), d.roll(0.001, 0.007), d.roll(0.001, 0.004)), light.times(d.roll(0.5, 3)))
	})
	s.block(s.band(viaductY, viaductY+0.008), concrete)
	s.block(s.band(cityShore-0.004, cityShore+0.01), concrete)
	s.many(int(2*s.half/span)+2, func(i int) {
		x := float32(i)*span - s.half
		s.block(box{x - 0.003, viaductY, x + 0.003, cityShore}, concrete)
		s.block(box{x - 0.0005, viaductY - 0.02, x + 0.0005, viaductY}, concrete)
		s.glow(x, viaductY-0.02, 0.04, sodium.times(0.45))
		s.spark(x, viaductY-0.02, 0.002, sodium.times(4))
	})
}

func cityDrift(m *Motion) {
	for i := range m.count(48) {
		life, d := m.cycle(i, 2, 1.5)
		y, length := 1.1*life, d.roll(0.03, 0.07)
		m.trail(m.within(d.roll(0, 1))+rainSlant*(0.5-y), y, -rainSlant*length, length, 0.0013, tint(0xa8b8ff), d.roll(0.08, 0.26))
	}
	for i := range m.count(10) {
		life, d := m.cycle(i, 3, 1.4)
		out := d.roll(0.2, 1)
		m.mark(bubble, m.within(d.roll(0, 1)), cityShore+0.2*out, 0.03*out*life, 0, 0.006*out*life, tint(0xa8b8ff), 0.3*(1-life), 0)
	}
	for i := range m.count(10) {
		d, way := diceFor(i, 4), sideOf(i)
		m.trail(m.within(d.roll(0, 1)+way*m.Seconds*d.roll(0.018, 0.026)), viaductY-0.002, way*0.025, 0, 0.002, tint(0xff4838).mix(tint(0xfff0d0), float32(i&1)), 0.9)
	}
}

func fireworks(m *Motion, a Answer) {
	const sparks = 27
	for i := range 1 + a.count(5) {
		d := diceFor(i, a.Seed)
		// This far apart, the bursts do not flicker.
		life := clamp((a.Age - 0.45*float32(i/2)) / 2.2)
		if life == 0 || life == 1 {
			continue
		}
		x, y, radius := m.flank(sideOf(i), d.roll(0.25, 0.75)), d.roll(0.17, 0.33), d.roll(0.8, 1.1)*lerp(0.08, 0.16, a.Power)
		colour, flown, strength := neon(&d), 1-square(square(1-life)), smooth(0, 0.06, life)*(1-life*life)
		colour = rgb{sqrt(colour.r), sqrt(colour.g), sqrt(colour.b)}
		m.shine(halo, x, y, 2*radius, colour, 0.45*strength*(1-life))
		for k := range sparks {
			direction, out := (float32(k)+d.roll(0, 0.6))/sparks, radius*flown*[3]float32{1, 0.55, 0.85}[k%3]
			dx, dy := out*sine(direction), -out*cosine(direction)
			m.trail(x+dx, y+dy+0.05*life*life, 0.5*dx*(1-0.6*life), 0.5*dy*(1-0.6*life)+0.015*life, 0.003, colour.mix(tint(0xffffff), 0.5*(1-life)), 1.3*strength)
		}
	}
}

func cityStir(m *Motion, x, y float32) Stir {
	stir := m.rippling(x, y, cityShore)
	stir.Light += 0.3 * m.swell
	return stir
}
