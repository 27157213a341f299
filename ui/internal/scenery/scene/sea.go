package scene

// Where things are in the picture.
const (
	seaHorizon               = 0.639
	moonPathX                = 0.546
	lighthouseX, lighthouseY = -0.594, 0.477
)

func seaDrift(m *Motion) {
	m.twinkle(12, 0.28)
	for i := range m.count(26) {
		life, d := m.cycle(i, 2, 2.6)
		out := square(d.roll(0.1, 1))
		x, size := moonPathX+d.roll(-1, 1)*(0.04+0.09*out)+0.01*life, 0.004+0.014*out
		m.mark(dot, x, seaHorizon+0.28*out, size, 0, 0.001+size/9, tint(0xf2ecd8), 0.5*arch(life), 0)
	}
	// The lamp turns, so its beam shortens as it comes round to the eye.
	turn, lamp := m.Seconds/14, tint(0xffd592)
	reach := 0.24 * sine(turn)
	m.mark(comet, lighthouseX+0.85*reach, lighthouseY-0.06*reach, -reach, 0.07*reach, 0.016, lamp, 0.3*abs(sine(turn)), 0)
	m.shine(halo, lighthouseX, lighthouseY, 0.09, lamp, 0.7*square(square(clamp(cosine(turn)))))
}

// seaSparkle is the lighthouse flaring, and a wave of plankton that light up.
func seaSparkle(m *Motion, a Answer) {
	m.shine(glint, lighthouseX, lighthouseY, 0.06+0.12*a.Power, tint(0xffe0b0), 1.2*a.swell())
	for i := range a.count(110) {
		d := diceFor(i, a.Seed)
		out := d.roll(0.05, 1)
		life := a.life(&d, 0.5, 1.6+out)
		x, y := m.flank(sideOf(i), d.roll(-0.1, 1)), seaHorizon+0.29*out-0.2*out*a.Power*life*d.roll(0, 1)
		m.shine([2]Sprite{halo, glint}[i>>1&1], x, y, 0.008+0.02*out, tint(0x60e8ff), arch(life))
	}
}

func seaStir(m *Motion, x, y float32) Stir {
	stir := m.rippling(x, y, seaHorizon)
	stir.Light += 0.6 * smooth(seaHorizon, seaHorizon+0.04, y) * m.wavefront(3*(y-seaHorizon))
	return stir
}
