package scene

func auroraDrift(m *Motion) {
	m.twinkle(12, 0.3)
	for i := range m.count(5) {
		life, d := m.cycle(i, 2, 8)
		m.auroraRay(m.within(d.roll(0, 1))+0.06*life, d.roll(0.35, 0.5), 0.2, tint(0x40e8a8), 0.09*arch(life))
	}
}

// auroraRay leans, as the picture's do, to a point far overhead.
func (m *Motion) auroraRay(x, foot, half float32, colour rgb, strength float32) {
	lean := (0.09 - x) * 0.3 * half
	m.mark(beam, x+lean, foot-half, lean, -half, 0.02, colour, strength, 0)
}

func auroraSurge(m *Motion, a Answer) {
	for i := range a.count(34) {
		d := diceFor(i, a.Seed)
		out := d.roll(0, 1)
		life := clamp((a.Age - 0.7*out) / 2.3)
		colour := tint(0x50ffb0).mix(tint(0xe060ff), smooth(0.4, 0.8, d.roll(0, 1)))
		m.auroraRay(m.flank(sideOf(i), out), d.roll(0.45, 0.62)-0.1*life, 0.12+0.12*life, colour, 0.22*arch(life))
	}
}

func auroraStir(m *Motion, x, y float32) Stir {
	const shore = 0.79
	if y > shore {
		// The pines on the bank stand in front of the water.
		return m.rippling(x, lerp(shore, y, smooth(0.58, 0.45, abs(x))), shore)
	}
	sky, fold := smooth(0.6, 0.48, y), sine(x*1.3-m.Seconds*0.09+y*0.4)
	return Stir{0.009 * sky * fold, 0.007 * sky * sine(x*1.1+m.Seconds*0.07), sky * (0.13*sine(x*1.7+m.Seconds*0.12) + 0.5*m.wavefront(abs(x)))}
}
