package scene

// The pictures of dusk, aurora and sea are files, which internal/tools/art draws.

func duskDrift(m *Motion) {
	m.twinkle(16, 0.36)
	for i := range m.count(14) {
		life, d := m.cycle(i, 2, 9)
		x, y := m.within(d.roll(0, 1))+0.03*sine(life+d.roll(0, 1)), d.roll(0.8, 0.93)-0.05*life
		m.shine(halo, x, y, 0.012, tint(0xffc070), 0.8*square(arch(life)))
	}
	for i := range 2 + int(5*m.Liveliness) {
		rank := float32((i + 1) / 2)
		x := m.within(0.08+m.Seconds*0.011) - 0.026*rank
		y := 0.47 + 0.012*rank*sideOf(i) + 0.012*sine(m.Seconds*0.05+0.1*rank)
		beat := 0.0026 * sine(m.Seconds*1.1+0.3*float32(i))
		for side := range 2 {
			reach := sideOf(side) * 0.005
			m.mark(wing, x+reach, y-beat, reach, -beat, sideOf(side)*0.0028, tint(0x1c1434), 0.9, 1)
		}
	}
}

func shootingStars(m *Motion, a Answer) {
	for i := range a.count(26) {
		d := diceFor(i, a.Seed)
		life, size := a.life(&d, min(0.1*float32(i), 1.9), 1.2), d.roll(0.6, 1)*lerp(0.8, 1.2, a.Power)
		x, y := m.flank(sideOf(i), d.roll(0.1, 0.9))+0.3*size*(0.5-life), d.roll(0.08, 0.3)+0.22*size*life
		m.trail(x, y, -0.2*size, 0.147*size, 0.0035*size, tint(0xffe2b8), 1.2*arch(life))
		m.shine(halo, x, y, 0.035*size, tint(0xffd8a0), arch(life))
	}
}

func duskStir(m *Motion, x, y float32) Stir {
	afterglow := smooth(0.3, 0, abs(y-0.63))
	return Stir{Light: afterglow * (0.05*sine(x*0.7-m.Seconds*0.06) + 0.3*m.swell)}
}
