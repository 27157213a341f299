package scene

// AnswerSeconds is how long an [Answer] lasts.
const AnswerSeconds = 3.2

// Answer is a scene's reply to one clear.
type Answer struct {
	Age   float32 // in seconds
	Power float32 // from 0 to 1
	Seed  int
}

// swell rises and falls once.
func (a Answer) swell() float32 {
	return a.Power * smooth(0, 0.35, a.Age) * smooth(AnswerSeconds*0.85, 0.4, a.Age)
}

// count returns the answer's part of the most that it may have of something.
func (a Answer) count(most int) int { return 1 + int(a.Power*float32(most-1)) }

// life goes from 0 to 1 for a thing that starts within the first seconds of an answer, and lasts a while.
func (a Answer) life(d *dice, first, lasts float32) float32 {
	return clamp((a.Age - d.roll(0, first)) / lasts)
}

// Mark is a sprite in the scene. It reaches from its middle by one vector to the sprite's right edge, and by another to its foot.
type Mark struct {
	Sprite                       Sprite
	X, Y                         float32
	RightX, RightY, DownX, DownY float32
	R, G, B, A                   float32 // premultiplied, so that light has no A
}

// Stir is what motion does to a point of the picture.
type Stir struct {
	X, Y  float32 // how far it is moved
	Light float32 // how much brighter it is, as a part of what it was
}

// Motion is a moment of a scene. It follows from these fields alone, so nothing has to be kept from frame to frame.
type Motion struct {
	Frame              // of the picture
	Seen       float32 // the width that the window shows of it, about its middle
	Seconds    float32
	Liveliness float32 // from 0 to 1: how many things move, and how far
	Opacity    float32
	Answers    []Answer
	Marks      []Mark // what [Scene.Move] has made
	swell      float32
}

// Move works out the moment's marks.
func (s *Scene) Move(m *Motion) {
	m.Marks, m.swell = m.Marks[:0], 0
	s.drift(m)
	for _, a := range m.Answers {
		s.answer(m, a)
		m.swell = max(m.swell, a.swell())
	}
}

// Stir returns what becomes of a point of the picture at the moment of the last [Scene.Move].
func (s *Scene) Stir(m *Motion, x, y float32) Stir {
	stir, reach := s.stir(m, x, y), m.Opacity*lerp(0.3, 1, m.Liveliness)
	awayFromText := smooth(0.47, 0.3, abs(y-0.5))
	return Stir{stir.X * reach, stir.Y * reach, stir.Light * reach * awayFromText}
}

// count returns how many there are of a thing, of which n fill a square.
func (m *Motion) count(n int) int { return 1 + int(float32(n)*min(m.Seen, 2)*m.Liveliness) }

// within returns the x at a part of the way across the window. It goes round, out of sight.
func (m *Motion) within(part float32) float32 {
	return (m.Left+m.Right)/2 + (fraction(part)-0.5)*(m.Seen+0.1)
}

// flank returns an x on one side, from the edge of the panels at 0 to that of the window at 1.
func (m *Motion) flank(side, part float32) float32 {
	return (m.Left+m.Right)/2 + side*lerp(min(0.43, 0.3*m.Seen), m.Seen/2, part)
}

// cycle returns how far a thing is through a life that repeats, and dice for this life of it.
func (m *Motion) cycle(i, seed int, seconds float32) (float32, dice) {
	lives := m.Seconds/(seconds*lerp(0.75, 1.25, hash(i, 1, seed))) + hash(i, 0, seed)
	return fraction(lives), diceFor(i+floor(lives)<<10, seed)
}

// arch is 0 at both ends of a life, and 1 in its middle.
func arch(life float32) float32 { return 4 * life * (1 - life) }

// mark adds a sprite that points along a vector of half its length. It hides what is behind it only if it is solid.
func (m *Motion) mark(sprite Sprite, x, y, dx, dy, halfWidth float32, colour rgb, strength, solid float32) {
	if strength *= m.Opacity; strength > 0.004 {
		across := halfWidth / (hypot(dx, dy) + 1e-6)
		m.Marks = append(m.Marks, Mark{sprite, x, y, dx, dy, -dy * across, dx * across, colour.r * strength, colour.g * strength, colour.b * strength, solid * strength})
	}
}

// shine adds an upright light.
func (m *Motion) shine(sprite Sprite, x, y, radius float32, colour rgb, strength float32) {
	m.mark(sprite, x, y, radius, 0, radius, colour, strength, 0)
}

// trail adds a light with its head at x, y, which has just come by dx, dy.
func (m *Motion) trail(x, y, dx, dy, halfWidth float32, colour rgb, strength float32) {
	m.mark(comet, x-0.4*dx, y-0.4*dy, dx/2, dy/2, halfWidth, colour, strength, 0)
}

// twinkle has stars come and go, down to a height.
func (m *Motion) twinkle(n int, lowest float32) {
	for i := range m.count(n) {
		life, d := m.cycle(i, 1, 5)
		m.shine(glint, m.within(d.roll(0, 1)), d.roll(0.02, lowest), d.roll(0.006, 0.015), tint(0xdce6ff), 0.85*square(arch(life)))
	}
}

// rippling is the stir of water below a shore.
func (m *Motion) rippling(x, y, shore float32) Stir {
	if y <= shore {
		return Stir{}
	}
	near := smooth(shore, shore+0.16, y)
	wave := sine(y*6 + x*0.5 - m.Seconds*0.24)
	return Stir{0.0042 * near * wave, 0.0022 * near * sine(x*1.7+y*5-m.Seconds*0.19), 0.05 * near * wave}
}

// wavefront is a band of light that each answer sends out, at a distance from where it starts.
func (m *Motion) wavefront(distance float32) (light float32) {
	for _, a := range m.Answers {
		light = max(light, a.Power*smooth(0.3, 0, abs(distance+0.3-0.9*a.Age))*smooth(AnswerSeconds, 1.5, a.Age))
	}
	return light
}
