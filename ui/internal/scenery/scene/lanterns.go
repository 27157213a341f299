package scene

const riverShore = 0.7

// lanterns is a river between steep hills on a festival night, with a pagoda and a tree in blossom.
func lanterns(s *sheet) {
	aside := s.aside()
	sky := ramp(0x060c1a, 0x081426, 0x0c1e32, 0x122c40, 0x20404e, 0x485458, 0x8c6454)
	s.wash(s.band(0, riverShore+0.01), 0.01, func(x, y float32) veil { return glowing(sky.at(y / riverShore)) })
	s.stars(380, 0.45, 2)
	s.moon(-aside+0.035, 0.36, 0.056, hex(0xffe8d0), hex(0x8898a0))
	s.cirrus(0.22, 0.62, 0.02, 8, func(_, y, underside float32) rgb {
		return sky.at(y/riverShore-0.08).mix(sky.at(y/riverShore+0.2), underside)
	})
	rock, mist := ramp(0x223c4a, 0x162c3a, 0x0e1c2a, 0x08111c), ramp(0x7c6058, 0x684c4c, 0x48363e, 0x2c202c)
	for i := range 4 {
		near := float32(i) / 3
		body, foot := rock.at(near), mist.at(near)
		s.ridge(riverShore+0.01, func(x float32) float32 {
			towers := square(sine(0.25 * sqrt(clamp(1.15*abs(noise(x*(6.5-2*near), 0.4, 30+i*7))))))
			return riverShore - 0.03*(1-near) - towers*lerp(0.26, 0.16, near)*lerp(0.55-0.5*near, 1.1, s.outward(x)) - 0.012*puffs(x*60, 0.5, 3, i)
		}, func(x, y, depth float32) rgb {
			return body.times(1+0.13*noise(x*70, y*22, i)).mix(foot, square(smooth(0.5+0.08*near, riverShore+0.02, y)))
		})
	}
	s.mist(riverShore-0.01, 0.02, 0.35, hex(0x9c604c), 6)
	s.many(s.spread(60), func(i int) {
		d := diceFor(i, 3)
		y := d.roll(0.1, 0.6)
		x := aside - (0.62-y)*d.roll(-0.5, 1)*d.roll(0, 4.5*s.half)
		paintSkyLantern(s, x, y, 0.0016+0.008*square(square(d.roll(0.2, 1)))*smooth(0.7, 0.2, y))
	})
	dark := hex(0x07080f)
	paintBridge(s, -aside, dark)
	s.ridge(riverShore+0.01, func(x float32) float32 {
		bank := smooth(aside-0.22, aside-0.06, x) + smooth(-aside-0.1, -aside-0.2, x)
		return riverShore + 0.004 - bank*(0.022+0.05*puffs(x*14, 0.3, 5, 4))
	}, func(_, _, _ float32) rgb { return dark })
	paintPagoda(s, aside+0.015, riverShore-0.035, dark)
	s.mirror(riverShore, 0.2, hex(0x040a12))
	afloat := s.spread(42)
	s.many(afloat, func(i int) {
		d := diceFor(i, 14)
		near := square(float32(i+6) / float32(afloat+6))
		paintFloatingLantern(s, s.across(fraction(float32(i)*0.618+d.roll(0, 0.1))), riverShore+0.008+0.19*near, 0.002+0.0125*near)
	})
	s.many(3, func(i int) {
		d := diceFor(i, 27)
		paintBough(s, nib{-s.half - 0.02, 0.15 + 0.035*float32(i), 0.0075, dark}, 0.245+0.025*float32(i), 0.085-0.018*float32(i), 0, &d)
	})
}

func paintSkyLantern(s *sheet, x, y, size float32) {
	s.glow(x, y, 6*size, hex(0xff7830).times(0.3))
	s.stroke(nib{x, y - 0.45*size, size, hex(0xd8582c)}, nib{x, y + 0.6*size, 0.7 * size, hex(0xffb860).times(1.2)})
	s.spark(x, y+0.9*size, 0.4*size, hex(0xffe0a0).times(1.5))
}

// paintFloatingLantern is a paper box on a raft, with its light on the ripples.
func paintFloatingLantern(s *sheet, x, y, size float32) {
	paper, flame := hex(0xe0602c), hex(0xffd080)
	s.fill(box{x - 3*size, y, x + 3*size, y + 8*size}, func(px, py float32, under rgb) rgb {
		down := (py - y) / size
		ripple := noise(px/size*0.4, down*2.6, 5)
		return under.plus(hex(0xff8838).times(0.4 * bell((px-x)/size+ripple*(0.3+0.15*down), 0.85) * square(clamp(1-down/8)) * clamp(0.7+ripple)))
	})
	s.glow(x, y-size, 7*size, paper.times(0.45))
	s.fill(box{x - 1.3*size, y - 2.4*size, x + 1.3*size, y}, func(px, py float32, under rgb) rgb {
		u, v := (px-x)/size, (y-py)/size
		lit := paper.times(0.7).plus(flame.times(1.2 * bell(hypot(u, (v-0.6)*0.8), 0.75))).times(1 - 0.35*smooth(0.3, 0.42, u))
		return under.mix(lit, s.cover(max(abs(u)-0.85-0.05*v, v-2.05+0.12*abs(u-0.36))*size))
	})
	s.block(box{x - 1.15*size, y - 0.12*size, x + 1.15*size, y + 0.2*size}, hex(0x200c10))
}

func paintPagoda(s *sheet, x, foot float32, dark rgb) {
	const storeys, storey = 6, 0.05
	lamp := hex(0xff9840)
	s.glow(x, foot-0.12, 0.3, hex(0xff6830).times(0.16))
	for i := range storeys {
		half, base := 0.052-0.0052*float32(i), foot-storey*float32(i)
		eaves, span := base-0.031, half+0.034
		s.fill(box{x - half - s.pixel, base - storey, x + half + s.pixel, base}, func(px, y float32, under rgb) rgb {
			bay := abs(fraction((px-x)/half*2.5+0.5)-0.5) * half / 2.5
			window := s.cover(bay-half*0.13) * s.cover(abs(y-base+0.018)-0.009)
			wall := hex(0x701c18).times(smooth(base, eaves, y)).mix(lamp.times(1.1-0.7*abs(px-x)/half), window)
			return under.mix(wall, s.cover(abs(px-x)-half))
		})
		s.block(box{x - half - 0.009, base - 0.009, x + half + 0.009, base - 0.007}, dark)
		s.fill(box{x - span - s.pixel, eaves - 0.04, x + span + s.pixel, eaves + 0.003}, func(px, y float32, under rgb) rgb {
			out := abs(px-x) / span
			lip := eaves - 0.012*square(square(out))
			top := lip - 0.001 - 0.052*square(clamp(1-out)) - 0.012*(1-out)
			tiles := dark.mix(lamp.times(0.3), 0.8*bell(y-lip, 0.0016))
			return under.mix(tiles, s.cover(max(top-y, y-lip, (out-1)*span, eaves-0.028-y)))
		})
		for side := range 2 {
			s.glow(x+sideOf(side)*(span-0.004), eaves, 0.02, hex(0xff5028).times(0.7))
			s.spark(x+sideOf(side)*(span-0.004), eaves, 0.0024, hex(0xff8040).times(2))
		}
	}
	top := foot - storeys*storey
	s.stroke(nib{x, top, 0.0035, dark}, nib{x, top - 0.06, 0.0005, dark})
	for i := range 4 {
		s.block(around(x, top-0.016-0.008*float32(i), 0.008-0.0014*float32(i), 0.0013), dark)
	}
}

// paintBridge has three arches, and lamps along its rail.
func paintBridge(s *sheet, x float32, dark rgb) {
	const half = 0.2
	deck := func(px float32) float32 { return riverShore - 0.008 - 0.062*smooth(half*1.1, 0, abs(px-x)) }
	s.fill(box{x - half, riverShore - 0.1, x + half, riverShore + 0.01}, func(px, y float32, under rgb) rgb {
		arch := max(0.05-hypot(px-x, y-riverShore), 0.026-hypot(abs(px-x)-0.092, y-riverShore))
		stone := dark.plus(hex(0xff7838).times(0.16 * decay(abs(arch)*260)))
		rail := s.cover(abs(y-deck(px)+0.009) - 0.0009)
		return under.mix(stone, max(rail, s.cover(max(deck(px)-y, arch))))
	})
	for i := -8; i <= 8; i++ {
		post := x + float32(i)*0.022
		s.block(box{post - 0.001, deck(post) - 0.014, post + 0.001, deck(post) + 0.002}, dark)
		if i%2 == 0 {
			s.glow(post, deck(post)-0.018, 0.028, hex(0xff7030).times(0.6))
			s.spark(post, deck(post)-0.018, 0.0026, hex(0xffb060).times(2.2))
		}
	}
}

// paintBough grows a crooked branch, with blossom on its twigs.
func paintBough(s *sheet, from nib, direction, length float32, depth int, d *dice) {
	to := from.toward(direction, length)
	to.radius *= 0.7
	s.stroke(from, to)
	if depth < 5 {
		paintBough(s, to, direction+d.roll(-0.06, 0.06), length*0.82, depth+1, d)
		if d.roll(0, 1) < 0.7 {
			paintBough(s, to, direction+sideOf(depth)*d.roll(0.07, 0.14), length*0.62, min(depth+2, 5), d)
		}
	}
	for range 2 * depth {
		along := d.roll(0, 1.1)
		heart := nib{lerp(from.x, to.x, along) + d.roll(-0.011, 0.011), lerp(from.y, to.y, along) + d.roll(-0.011, 0.011), 0.0006, hex(0x902848)}
		colour, turn, size := hex(0x883458).mix(hex(0xf8a8b8), square(d.roll(0, 1))), d.roll(0, 1), d.roll(0.002, 0.0038)
		for petal := range 5 {
			tip := heart.toward(turn+float32(petal)/5, size)
			tip.radius, tip.colour = size*0.58, colour
			s.stroke(heart, tip)
		}
	}
}

func lanternsDrift(m *Motion) {
	for i := range m.count(7) {
		life, d := m.cycle(i, 2, 34)
		x, size := m.flank(sideOf(i), d.roll(0, 1))-0.06*life+0.008*sine(4*life), d.roll(0.01, 0.02)*(1-0.4*life)
		m.mark(paperLantern, x, 0.62-0.55*life, size, 0, size, tint(0xffffff), clamp(3*arch(life)), 0.6)
	}
	for i := range m.count(9) {
		life, d := m.cycle(i, 3, 13)
		turn := d.roll(0, 1) + 3*life
		x, y := -m.half+d.roll(0, 0.2)+0.25*life+0.015*sine(turn), d.roll(0.16, 0.27)+0.55*life
		m.mark(leaf, x, y, 0.0045*sine(turn), 0.0045*cosine(turn), 0.0022+0.001*sine(2.3*turn), tint(0xf098b0), 0.85*clamp(3*arch(life)), 1)
	}
}

func lanternFlight(m *Motion, a Answer) {
	for i := range a.count(56) {
		d := diceFor(i, a.Seed)
		life, near := a.life(&d, 0.4, 2.8), square(d.roll(0.3, 1))
		x, y := m.flank(sideOf(i), d.roll(0, 1))+0.012*sine(life+d.roll(0, 1)), d.roll(0.4, 0.85)-life*(0.1+0.25*near)
		size, strength := 0.012+0.028*near, smooth(0, 0.12, life)*smooth(1, 0.65, life)
		m.shine(halo, x, y, 2.2*size, tint(0xff7830), 0.6*strength)
		m.mark(paperLantern, x, y, size, 0.1*size*sine(life+near*5), size, tint(0xffffff), strength, 0.8)
	}
}

func lanternsStir(m *Motion, x, y float32) Stir {
	stir := m.rippling(x, y, riverShore)
	stir.Light += 0.3 * m.swell
	return stir
}
