package scene

// reef is a canyon of coral far under the surface, with a whale passing.
func reef(s *sheet) {
	aside := s.aside()
	depths, daylight := ramp(0x084868, 0x074064, 0x062e58, 0x05244c, 0x041838, 0x030c22), hex(0x58e0e0)
	water := func(x, y float32) rgb {
		return depths.at(y).plus(daylight.times(0.2 * decay(hypot((x+aside*0.8)*0.75, y)*4.5)))
	}
	s.wash(s.band(0, 1), 0.008, func(x, y float32) veil { return glowing(water(x, y)) })
	s.wash(s.band(0, 0.22), 0.002, func(x, y float32) veil {
		distance := 0.25 / (0.3 - y)
		web := square(square(1 - abs(billow(x*distance*7, distance*9, 2, 3))*2.2))
		return glowing(daylight.times(0.11 * clamp(web) * smooth(0.2, 0, y) * (0.2 + bell(x+aside*0.8, 0.6))))
	})
	paintWhale(s, -aside+0.03, 0.33, water(-aside, 0.4).times(0.42))
	paintSchool(s, aside-0.02, 0.25, water(aside, 0.3))

	for i, wall := range [...]struct{ floor, rise, hazy, size float32 }{{0.8, 0.3, 0.72, 0.4}, {0.88, 0.25, 0.42, 0.65}, {0.98, 0.19, 0.04, 1}} {
		skyline := func(x float32) float32 {
			return wall.floor - wall.rise*s.outward(x)*(0.9+0.35*noise(x*5, 0.5, i+4)) - 0.11*wall.size*puffs(x*9/wall.size, 0.4, 4, i)
		}
		seen := func(colour rgb, x, y float32) rgb { return colour.mix(water(x, y), wall.hazy) }
		n := s.spread(int(24 / wall.size))
		grow := func(k int, sunk float32) {
			d := diceFor(k, 50+i)
			x := s.across(fraction(float32(k)*0.618 + 0.2))
			y := skyline(x) + 0.008 + sunk*d.roll(0.1, 1)
			hue := hex([...]uint32{0xff6890, 0xff9858, 0xb070ff, 0x48e8c8, 0xff7870, 0x68a8ff}[int(d.roll(0, 6))])
			hue = hue.times(square(wall.size) * lerp(0.25, 0.8, s.outward(x)) * smooth(1.15, 0.75, y))
			paintCoral(s, k%5, nib{x, y, 0, seen(hex(0x040c1c).plus(hue.times(0.05)), x, y)}, seen(hue, x, y), wall.size*d.roll(0.6, 1.15)*(1-2*sunk)*lerp(0.8, 1.45, s.outward(x)), &d)
		}
		s.many(n, func(k int) { grow(k, 0) })
		s.ridge(wall.floor+0.12, skyline, func(x, y, depth float32) rgb {
			rock := hex(0x020816)
			if lit := decay(depth * 11); lit > 0.04 {
				boulders := func(y float32) float32 { return puffs(x*13/wall.size, y*17/wall.size, 2+i, 8) }
				here := boulders(y)
				rock = rock.plus(hex(0x1c5c78).times(lit * here * (0.4 + 2.5*clamp((boulders(y+0.003*wall.size)-here)*16))))
			}
			return rock.mix(depths.at(y), wall.hazy+(0.9-wall.hazy)*wall.hazy*smooth(0, 0.2, depth))
		})
		if i == 2 {
			s.many(n, func(k int) { grow(k+n, 0.17) })
		} else if i == 1 {
			paintShafts(s, -aside*0.8-0.1, -0.3, daylight.times(0.3), 6)
		}
	}
	paintJellyfish(s, aside-0.06, 0.44, 0.03, hex(0xff88d8))
	paintJellyfish(s, aside+0.07, 0.39, 0.018, hex(0xc098ff))
	paintJellyfish(s, -aside+0.08, 0.52, 0.015, hex(0x88e8ff))
	s.many(s.spread(200), func(i int) {
		d := diceFor(i, 2)
		s.spark(s.across(d.roll(0, 1)), d.roll(0, 1), d.roll(0.0006, 0.0014), daylight.times(d.roll(0.02, 0.2)))
	})
}

// paintCoral grows one of five kinds from a root to tips of a colour.
func paintCoral(s *sheet, kind int, root nib, tips rgb, size float32, d *dice) {
	switch kind {
	case 0: // a stag's horn
		root.radius = 0.0065 * size
		paintBranch(s, root, tips, d.roll(-0.03, 0.03), 0.036*size, 0.085, 4, d)
	case 1: // a fan
		root.radius = 0.0022 * size
		for i := range 3 {
			paintBranch(s, root, tips, float32(i-1)*0.085, 0.034*size, 0.05, 5, d)
		}
	case 2: // sponges
		for range 5 {
			foot := nib{root.x + d.roll(-0.014, 0.014)*size, root.y, 0.004 * size, root.colour}
			mouth := foot.toward((foot.x-root.x)/size*3.5, d.roll(0.025, 0.075)*size)
			mouth.radius, mouth.colour = 0.0075*size, root.colour.mix(tips, 0.45)
			s.stroke(foot, mouth)
			s.fill(around(mouth.x, mouth.y, 0.01*size, 0.01*size), func(x, y float32, under rgb) rgb {
				out := hypot(x-mouth.x, (y-mouth.y+0.004*size)*1.9) / size
				return under.mix(root.colour.mix(tips, smooth(0.0035, 0.006, out)), s.cover((out-0.007)*size))
			})
		}
	case 3: // an anemone
		s.glow(root.x, root.y-0.025*size, 0.08*size, tips.times(0.3))
		for range 30 {
			direction, length := d.roll(-0.2, 0.2), d.roll(0.014, 0.026)*size
			root.radius = 0.002 * size
			bend := root.toward(direction, length)
			bend.colour = root.colour.mix(tips, 0.2)
			tip := bend.toward(direction*0.6+0.04, length)
			tip.radius, tip.colour = 0.0013*size, tips
			s.stroke(root, bend)
			s.stroke(bend, tip)
			s.spark(tip.x, tip.y, 0.0018*size, tips)
		}
	default: // weed
		for range 3 {
			from, phase, length := root, d.roll(0, 1), d.roll(0.008, 0.02)*size
			for i := range 12 {
				to := from.toward(0.06*sine(phase+float32(i)/7), length)
				to.radius, to.colour = 0.004*size*sine(float32(i+1)/24), root.colour.mix(hex(0x1c8078), 0.035*float32(i)*size*size)
				s.stroke(from, to)
				from = to
			}
		}
	}
}

// paintBranch forks again and again, and takes on the colour of its tips.
func paintBranch(s *sheet, from nib, tips rgb, direction, length, fork float32, forks int, d *dice) {
	to := from.toward(direction, length*d.roll(0.7, 1.2))
	to.radius, to.colour = from.radius*0.78, from.colour.mix(tips, 1/float32(1+forks*forks))
	s.stroke(from, to)
	for side := 0; side < 2 && forks > 0; side++ {
		paintBranch(s, to, tips, direction*0.88+sideOf(side)*fork*d.roll(0.5, 1.2), length*0.77, fork, forks-1, d)
	}
}

func paintJellyfish(s *sheet, x, y, size float32, light rgb) {
	s.glow(x, y-0.3*size, 4*size, light.times(0.3))
	s.fill(box{x - 2*size, y - size, x + 1.2*size, y + 5*size}, func(px, py float32, under rgb) rgb {
		u, v, edge := (px-x)/size, (py-y)/size, s.pixel/size
		u += 0.14 * v
		d, hem := hypot(u, v*1.2), 0.2*(1-u*u)+0.04*sine(u*4)
		lit := (0.12 + 0.7*square(square(d)) + 0.4*bell(v-hem, 0.1) + 0.1*sine(u/(0.9+0.6*v)*3)) * s.cover((max(d-1, v-hem))*size)
		for i := 0; i < 7 && v > 0; i++ {
			thread := float32(i-3)*0.24*(1-0.1*v) + 0.07*v*sine(v*0.33+hash(i, 0, 1)*0.5)
			lit += 0.4 * bell(u-thread, 0.6*edge+0.06*bell(float32(i-3), 1)) * square(clamp(1-v/(3+2*hash(i, 1, 1))))
		}
		return under.plus(light.times(0.7 * lit))
	})
}

// paintWhale is a humpback, far off, heading right and a little up.
func paintWhale(s *sheet, x, y float32, colour rgb) {
	const blur, size = 0.0015, 0.12
	at := func(u, v, radius float32) nib { return nib{x + u*size, y + (v-0.2*u)*size, radius * size, colour} }
	spine := [...]nib{at(1, 0, 0.06), at(0.8, 0.02, 0.135), at(0.5, 0.03, 0.19), at(0.15, 0.02, 0.2), at(-0.2, 0.02, 0.165), at(-0.55, 0.06, 0.1), at(-0.8, 0.08, 0.05), at(-0.98, 0.04, 0.025)}
	for i := range len(spine) - 1 {
		s.swelling(spine[i], spine[i+1], 0, blur)
	}
	s.swelling(at(-0.96, 0.04, 0.02), at(-1.25, -0.22, 0), 0.055*size, blur)
	s.swelling(at(-0.96, 0.04, 0.02), at(-1.3, 0.12, 0), 0.05*size, blur)
	s.swelling(at(0.45, 0.15, 0.04), at(0.02, 0.62, 0.005), 0.045*size, blur)
	s.swelling(at(0.55, 0.15, 0.03), at(0.42, 0.46, 0.005), 0.03*size, blur)
	s.swelling(at(-0.25, -0.09, 0.06), at(-0.42, -0.17, 0), 0, blur)
}

// paintSchool is small fish that wheel about a point.
func paintSchool(s *sheet, x, y float32, water rgb) {
	s.many(170, func(i int) {
		d := diceFor(i, 12)
		turn, radius, size := d.roll(0, 0.45)+d.roll(0, 0.45)-0.2, d.roll(0.06, 0.1)+d.roll(0, 0.06), d.roll(0.008, 0.016)
		colour := water.times(0.4).mix(hex(0x68c8d8), square(square(d.roll(0, 0.85))))
		head := nib{x + radius*sine(turn), y - 0.65*radius*cosine(turn) + 0.07*turn, 0, colour}
		back := turn - 0.25 - 0.03*sine(2*turn) + d.roll(-0.02, 0.02)
		tail := head.toward(back, size)
		s.swelling(head, tail, size*0.13, 0)
		fin := tail.toward(back, size*0.15)
		fin.radius = size * 0.1
		s.stroke(tail, fin)
	})
}

func reefDrift(m *Motion) {
	for i := range m.count(14) {
		life, d := m.cycle(i, 2, 10)
		x := m.within(d.roll(0, 1)) + 0.006*sine(6*life)
		m.shine(bubble, x, 0.85-0.75*life, d.roll(0.003, 0.006)*(1+life/2), tint(0xa0e8ff), 0.5*clamp(3*arch(life)))
	}
	for i := range m.count(9) {
		d := diceFor(i, 3)
		way, size := sideOf(i/4), d.roll(0.007, 0.012)
		x := m.within(hash(i/4, 0, 4) + d.roll(0, 0.06) + way*m.Seconds*0.012)
		y := lerp(0.45, 0.68, hash(i/4, 1, 4)) + d.roll(0, 0.05) + 0.008*sine(m.Seconds*0.15+d.roll(0, 1))
		m.mark(fish, x, y, way*size, 0, way*size*0.42, tint(0xe8b050).mix(tint(0x60b8e0), float32(i/8&1)), 0.8, 1)
	}
}

// shoal is bright fish that wheel up out of the coral, in a cloud of bubbles.
func shoal(m *Motion, a Answer) {
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		life, side := a.life(&d, 0.9, 2.2), sideOf(i)
		if i%6 >= 4 {
			m.shine(bubble, m.flank(side, d.roll(0, 1))+0.008*sine(3*life), 0.85-life*d.roll(0.3, 0.7), d.roll(0.004, 0.014), tint(0xb0f0ff), 0.8*arch(life))
			continue
		}
		turn, size := 1.1*life, d.roll(0.01, 0.019)
		x, y := m.flank(side, 0.5+d.roll(-0.14, 0.14))+side*0.075*sine(turn), 0.68-0.56*life+d.roll(-0.05, 0.05)
		dx, dy := side*0.52*cosine(turn), float32(-0.56)
		m.mark(fish, x, y, dx*size*1.3, dy*size*1.3, size*0.4, tint(0xffd060).mix(tint(0x90f8ff), float32(a.Seed&1)), clamp(2*arch(life)), 0.8)
	}
}

func reefStir(m *Motion, x, y float32) Stir {
	rays := sine((x+m.aside())/(y+0.5)*1.6-m.Seconds*0.11) * smooth(0.8, 0.3, y)
	return Stir{0.0035 * sine(y*3+x-m.Seconds*0.16), 0.0025 * sine(x*1.5+m.Seconds*0.12), 0.08*rays + 0.45*m.swell*smooth(0.4, 0.7, y)}
}
