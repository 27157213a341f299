package field

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"time"

	"linefall/game"
	"linefall/internal/reward"
	"linefall/ui/internal/canvas"
)

// sparks is a ring of fragments in flight. A new one takes the place of the oldest.
type sparks struct {
	all    [768]spark
	next   int
	until  time.Duration // when the last is out
	chance rand.PCG
}

// spark moves in tiles and seconds, with y upward. The air slows it, and its weight pulls it down.
type spark struct {
	x, y, vx, vy float32
	size, weight float32
	colour       canvas.Color
	star         bool
	born, lasts  time.Duration
}

func (s *sparks) random(from, to float32) float32 {
	return from + (to-from)*float32(s.chance.Uint64()>>40)/(1<<24)
}

func (s *sparks) add(one spark) {
	s.all[s.next], s.next, s.until = one, (s.next+1)%len(s.all), max(s.until, one.born+one.lasts)
}

// fling gives a spark a speed in any direction.
func (s *sparks) fling(one *spark, speed float32) {
	sin, cos := math.Sincos(float64(s.random(0, 2*math.Pi)))
	one.vx, one.vy = speed*float32(cos), speed*float32(sin)
}

func share(count int, look Look) int { return int(float32(count) * look.liveliness()) }

// dust rises beside a piece that has been dropped.
func (s *sparks) dust(cells [4]game.Cell, colour canvas.Color, look Look, now time.Duration) {
	for i := range share(8, look) {
		c := cells[i%4]
		s.add(spark{
			x: float32(c.X) + s.random(0, 1), y: float32(c.Y) + 1, vx: s.random(-2, 2), vy: s.random(3, 11),
			size: s.random(0.08, 0.16), colour: colour.Mix(canvas.White, 0.5), born: now, lasts: 380 * ms,
		})
	}
}

// burst throws the cleared rows outward, and further for a greater deed. A combo adds embers.
func (s *sparks) burst(rules *game.Rules, before *game.Board, of *show, combo int, look Look, now time.Duration) {
	width, reach := float32(rules.Width()), 7+2.6*of.beam*(0.4+0.6*look.liveliness())
	for i := range share(of.sparks, look) {
		one := spark{x: of.x, y: of.y, size: s.random(0.14, 0.26+of.halo/40), weight: 9, colour: of.tint(i), star: of.stars, born: now}
		one.lasts = time.Duration(s.random(0.7, 1.1) * float32(of.lasts+200*ms))
		s.fling(&one, reach*s.random(0.35, 1))
		if one.vy = max(one.vy, -one.vy/3) + 3; of.rows != 0 {
			one.x, one.y = s.random(0, width), s.random(float32(bits.TrailingZeros64(of.rows)), float32(bits.Len64(of.rows)))
			if kind := before.At(min(int(one.x), rules.Width()-1), min(int(one.y), game.MaxHeight-1)); kind != game.None && i%3 == 0 && !of.stars {
				one.colour = ColorOf(kind)
			}
		}
		if one.colour = one.colour.Mix(canvas.White, s.random(0, 0.4)); of.backToBack && i%3 == 1 {
			one.colour, one.star = Gold, true
		}
		s.add(one)
	}
	for i := range share(9*combo, look) {
		s.add(spark{
			x: float32(i%2)*(width+1) - 0.5, y: s.random(0, 1.8*float32(combo)), vx: float32(i%2*2-1) * s.random(0, 2+float32(combo)), vy: s.random(2, 12),
			size: s.random(0.1, 0.28), weight: -6, colour: Ember.Mix(Gold, s.random(0, 1)), born: now, lasts: 900 * ms,
		})
	}
}

// shatter breaks a whole stack up.
func (s *sparks) shatter(rules *game.Rules, b *game.Board, look Look, now time.Duration) {
	for y := range rules.Height() {
		for x := range rules.Width() {
			if kind := b.At(x, y); kind != game.None && s.random(0, 1) < look.liveliness() {
				one := spark{x: float32(x) + 0.5, y: float32(y) + 0.5, size: s.random(0.3, 0.7), weight: 22, colour: ColorOf(kind), born: now, lasts: 1200 * ms}
				s.fling(&one, s.random(4, 24))
				s.add(one)
			}
		}
	}
}

// shower lets glints drift down on either side of the board.
func (s *sparks) shower(rules *game.Rules, f *fanfare, look Look, now time.Duration) {
	for i := range share(f.sparks, look) {
		s.add(spark{
			x: float32(i%2*rules.Width()) + float32(i%2*2-1)*s.random(0.3, 13), y: float32(rules.Height()) * s.random(0.3, 1.2), vy: s.random(-3, 3),
			size: s.random(0.15, 0.4), weight: 10, colour: f.colour.Mix(canvas.White, s.random(0, 0.5)), star: true,
			born: now + time.Duration(s.random(0, 500))*ms, lasts: 1400 * ms,
		})
	}
}

// fireworks go off one after another around the board.
func (s *sparks) fireworks(rules *game.Rules, look Look, now time.Duration) {
	const rockets, each = 8, 56
	for rocket := range rockets {
		x := float32(rocket%2*rules.Width()) + float32(rocket%2*2-1)*s.random(-2, 11)
		y, colour := float32(rules.Height())*s.random(0.35, 1), ladder[reward.Perfect].tint(rocket).Mix(canvas.White, 0.3)
		for range share(each, look) {
			one := spark{x: x, y: y, size: s.random(0.14, 0.26), weight: 5, colour: colour, star: true, born: now + time.Duration(rocket/2)*flashGap, lasts: 1100 * ms}
			s.fling(&one, s.random(9, 14))
			s.add(one)
		}
	}
}

// draw shows either the sparks that are over the well, or all the others.
func (s *sparks) draw(v View, now time.Duration, inside bool) {
	const drag = 3
	if now >= s.until {
		return
	}
	for i := range s.all {
		one := &s.all[i]
		if now < one.born || now >= one.born+one.lasts {
			continue
		}
		t, left := float32((now - one.born).Seconds()), 1-float32(now-one.born)/float32(one.lasts)
		flown := t / (1 + drag*t*0.7)
		x, y := v.point(one.x+one.vx*flown, one.y+one.vy*flown-one.weight*t*t/2)
		size, colour := v.Tile*one.size*(0.45+0.55*left), one.colour.Alpha(2*left)
		if inside { // where the player is reading the stack and the ghost
			size, colour = size*0.7, colour.Alpha(0.5)
		}
		switch {
		case v.Well.Contains(x, y) != inside:
		case one.star:
			v.Star(x, y, 1.5*size, colour)
		default:
			v.Shard(x, y, size, one.vx*t/9, colour)
		}
	}
}
