package field

import (
	"math"
	"math/rand/v2"
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
)

// How long each effect lasts.
const (
	trailTime = 220 * time.Millisecond
	lockTime  = 160 * time.Millisecond
	clearTime = 260 * time.Millisecond
	sparkTime = 650 * time.Millisecond
	dipTime   = 160 * time.Millisecond
	ringTime  = 500 * time.Millisecond
)

// Effects are the short animations over one board. They only listen to the game.
// The zero value has none running.
type Effects struct {
	now    time.Duration
	chance rand.PCG

	drop, lock, spin, clear, ring moment
	sparks                        [256]spark
	nextSpark                     int
}

// moment is an event, and the time at which it was seen.
type moment struct {
	game.Event
	seen time.Duration
}

// spark is a fragment in flight, in tiles and seconds.
type spark struct {
	x, y, vx, vy float32
	colour       canvas.Color
	born         time.Duration
}

// Tick moves the effects on.
func (fx *Effects) Tick(now time.Duration) { fx.now = now }

// Start begins whatever an event of this board calls for.
func (fx *Effects) Start(m *game.Match, e game.Event, now time.Duration) {
	seen, p := moment{e, now}, m.Player(int(e.Player))
	switch e.Type {
	case game.HardDropped:
		fx.drop = seen
	case game.Turned:
		if e.Clear.Spin != game.NoSpin {
			fx.spin = seen
		}
	case game.Locked:
		fx.lock = seen
		if e.Rows != 0 {
			fx.clear = seen
			fx.burst(m.Rules(), p.BeforeClear(), e.Rows, 1+min(e.Clear.Lines/2, 1), now)
		}
	case game.Wiped:
		fx.burst(m.Rules(), p.BeforeClear(), ^uint64(0), 1, now)
	case game.LevelledUp, game.Finished, game.Rose, game.Cancelled:
		fx.ring = seen
	}
}

func (fx *Effects) burst(rules *game.Rules, b *game.Board, rows uint64, perCell int, now time.Duration) {
	random := func() float32 { return float32(fx.chance.Uint64()>>40) / (1 << 24) }
	for y := range rules.Height() {
		for i := 0; rows>>y&1 != 0 && i < rules.Width()*perCell; i++ {
			x := i / perCell
			if kind := b.At(x, y); kind != game.None {
				outward := float32(2*x+1)/float32(rules.Width()) - 1
				fx.sparks[fx.nextSpark] = spark{
					x: float32(x) + random(), y: float32(y) + random(), vx: 5*outward + 5*random() - 2.5, vy: 1 + 7*random(),
					colour: ColorOf(kind).Mix(canvas.White, 0.35), born: now,
				}
				fx.nextSpark = (fx.nextSpark + 1) % len(fx.sparks)
			}
		}
	}
}

// left returns the part of an effect that is still to come: 1 at its start and 0 once it is over.
func (fx *Effects) left(start, length time.Duration) float32 {
	if start == 0 {
		return 0
	}
	return max(0, min(1, 1-float32(fx.now-start)/float32(length)))
}

// clearing reports whether the rules are holding the game up for these full rows.
func (fx *Effects) clearing(m *game.Match) (rows uint64, waiting bool) {
	since := m.Now() - fx.clear.At
	return fx.clear.Rows, fx.clear.Rows != 0 && !m.Over() && !m.RoundOver() && since >= 0 && since < m.Rules().ClearDelay()
}

func (fx *Effects) blink(look Look) float32 {
	if look.ReducedMotion {
		return 0.35
	}
	return 0.3 + 0.7*fx.left(fx.clear.seen, clearTime)
}

func (fx *Effects) pulse(look Look) float32 {
	if look.ReducedMotion || fx.left(fx.lock.seen, 5*time.Second) == 0 {
		return 0.8 // a board that is left alone stands still, and costs nothing to draw
	}
	return 0.8 + 0.2*float32(math.Sin(fx.now.Seconds()*6))
}

// dip returns how far, in tiles, a hard drop has pushed the board down.
func (fx *Effects) dip(look Look) float32 {
	if look.ReducedMotion {
		return 0
	}
	left := fx.left(fx.drop.seen, dipTime)
	return 0.12 * left * left
}

// drawBehind draws a hard drop's trail.
func (fx *Effects) drawBehind(v View) {
	left := fx.left(fx.drop.seen, trailTime)
	if left == 0 || v.Look.ReducedMotion {
		return
	}
	colour, drawn := ColorOf(fx.drop.Piece.Kind), 0
	for _, c := range v.Rules.Cells(fx.drop.Piece) {
		if drawn>>c.X&1 == 0 {
			drawn |= 1 << c.X
			trail := v.Cell(int(c.X), int(c.Y))
			trail.H = float32(fx.drop.Count) * v.Tile * (0.4 + 0.6*left)
			trail.Y -= trail.H
			v.Shade(trail.Intersect(v.Well), colour.Alpha(0), colour.Alpha(0.42*left))
		}
	}
}

func (fx *Effects) drawOver(v View) {
	if v.Look.ReducedMotion {
		return
	}
	if left := fx.left(fx.lock.seen, lockTime); left > 0 && fx.lock.Rows == 0 {
		for _, c := range v.Rules.Cells(fx.lock.Piece) {
			if v.shows(int(c.Y)) {
				v.Fill(v.Cell(int(c.X), int(c.Y)), canvas.White.Alpha(0.55*left))
			}
		}
	}
	if left := fx.left(fx.spin.seen, clearTime); left > 0 {
		middle := v.Cell(int(fx.spin.Piece.X)+1, int(fx.spin.Piece.Y)-1)
		v.Glow(middle.MidX(), middle.MidY(), v.Tile*(3.2-left), canvas.Color(0xf0d8ffff).Alpha(0.7*left))
	}
	if left := fx.left(fx.clear.seen, clearTime); left > 0 && v.Rules.ClearDelay() == 0 {
		v.fullRows(fx.clear.Rows, left*left)
	}
	if left := fx.left(fx.ring.seen, ringTime); left > 0 {
		colour := canvas.Color(0xffc86bff)
		switch fx.ring.Type {
		case game.Rose:
			colour = 0xff3b55ff
		case game.Cancelled:
			colour = 0x7de3ffff
		}
		grown := v.Tile * 0.25 * (1 - left)
		v.Outline(v.Frame().Inset(-grown, -grown), v.radius(), 2.5, colour.Alpha(left))
	}
	fx.drawSparks(v)
}

func (fx *Effects) drawSparks(v View) {
	const gravity = 30
	within := v.Frame() // so that they never cover the next piece
	for i := range fx.sparks {
		s := &fx.sparks[i]
		left := fx.left(s.born, sparkTime)
		if left == 0 {
			continue
		}
		t := float32((fx.now - s.born).Seconds())
		x, y, size := s.x+s.vx*t, s.y+(s.vy-gravity*t/2)*t, v.Tile*(0.1+0.22*left)
		at := canvas.Rect{X: v.Well.X + x*v.Tile - size/2, Y: v.Well.Bottom() - y*v.Tile - size/2, W: size, H: size}
		v.Fill(at.Intersect(within), s.colour.Alpha(1.5*left))
	}
}
