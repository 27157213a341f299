package field

import (
	"math"
	"math/bits"

	"linefall/game"
	"linefall/ui/internal/canvas"
)

// Everything here is drawn before the stack, the piece and the previews, and so hides none of them.

// DrawAround draws the light that a board throws on its surroundings. It comes before any board or panel.
func (fx *Effects) DrawAround(v View, p *game.Player) {
	if fx.danger > 0 {
		v.Halo(v.Frame(), 3.5*v.Tile*fx.danger, Warning.Alpha(0.55*fx.danger*fx.breath(v.Look)))
	}
	for i := range fx.shows {
		if s := &fx.shows[i]; s.fanfare != nil && !v.Look.ReducedMotion {
			s.drawAround(v, fx.left(s.since, s.lasts))
		}
	}
	if left := fx.left(fx.level.seen, levelTime); left > 0 && !v.Look.ReducedMotion {
		v.Halo(v.Frame(), 3*v.Tile*v.Look.liveliness(), Leaf.Alpha(0.6*left))
	}
	fx.drawCombo(v, p.Chain().Combo-1)
	fx.sparks.draw(v, fx.now, false)
}

func (s *show) drawAround(v View, left float32) {
	if left == 0 {
		return
	}
	lively, frame, gone := v.Look.liveliness(), v.Frame(), 1-left
	spread, glow := 1-left*left*left*left, min(1, 1.4*left)*(0.45+0.55*lively)
	x, y := v.point(s.x, s.y)
	for i := range share(s.rays, v.Look) {
		// The golden angle scatters any number of rays evenly.
		direction, length := float32(i)/math.Phi+gone/24, (14+2.2*s.halo)*v.Tile*(0.5+0.5*spread)*(1-0.12*float32(i%3))
		v.Ray(frame.MidX(), frame.MidY(), length, direction, 0.016+0.006*float32(i%2), s.tint(i).Alpha(0.85*glow))
	}
	if s.halo > 0 {
		v.Halo(frame, s.halo*v.Tile*lively*(0.6+0.4*spread), s.colour.Alpha(0.7*glow))
	}
	for i := range share(s.rings, v.Look) {
		radius := (7 + 2.3*float32(i) + 5*gone) * v.Tile * spread
		v.Arc(x, y, radius+frame.W/4, v.Tile*0.9, 0, 1, s.tint(i).Mix(canvas.White, 0.3).Alpha(0.8*glow*left))
	}
	beam := s.beam * v.Tile * spread * (0.4 + 0.6*lively)
	for rows := s.rows; rows != 0; rows &= rows - 1 {
		row := v.Cell(0, bits.TrailingZeros64(rows)).Inset(0, v.Tile*(0.08+0.35*gone))
		bright := s.colour.Mix(canvas.White, 0.5).Alpha(glow)
		v.Fade(canvas.Rect{X: frame.X - beam, Y: row.Y, W: beam, H: row.H}, s.colour.Alpha(0), bright)
		v.Fade(canvas.Rect{X: frame.Right(), Y: row.Y, W: beam, H: row.H}, bright, s.colour.Alpha(0))
	}
	if s.backToBack {
		s.drawBolts(v, glow)
	}
}

// drawBolts runs golden lightning up both sides of the board.
func (s *show) drawBolts(v View, glow float32) {
	for side, edge := range [2]float32{0, float32(v.Rules.Width())} {
		out := float32(2*side - 1)
		x0, y0 := v.point(edge+out*0.3, 0)
		for step := 1; step <= v.Rules.Height(); step++ {
			x1, y1 := v.point(edge+out*(0.25+float32(step%2)*(0.5+0.25*float32(step%3))), float32(step))
			v.Line(x0, y0, x1, y1, v.Tile*0.4, Gold.Alpha(0.35*glow))
			v.Line(x0, y0, x1, y1, v.Tile*0.12, Gold.Mix(canvas.White, 0.5).Alpha(glow))
			x0, y0 = x1, y1
		}
	}
}

// drawCombo has flames climb the board's sides for as long as a combo lasts.
func (fx *Effects) drawCombo(v View, combo int) {
	if combo < 1 {
		return
	}
	heat, frame := min(float32(combo)/10, 1), v.Frame()
	flame := frame.CutBottom(frame.H * (0.15 + 0.85*heat))
	for _, x := range [2]float32{flame.X, flame.Right()} {
		v.Ray(x, flame.Bottom(), flame.H*1.25, 0.75, 0.05, Ember.Alpha(fx.breath(v.Look)))
	}
	if !v.Look.ReducedMotion {
		v.Halo(flame, v.Tile*(0.6+2.6*heat)*v.Look.liveliness(), Ember.Alpha(0.6*fx.breath(v.Look)))
	}
}

// drawInWell draws what lies between the well and the stack.
func (fx *Effects) drawInWell(v View, p *game.Player) {
	fx.drawFrame(v, p.Chain())
	if fx.danger > 0 {
		top := v.Well
		v.Shade(top.CutTop(top.H*0.45), Warning.Alpha(0.3*fx.danger*fx.breath(v.Look)), Warning.Alpha(0))
	}
	if v.Look.ReducedMotion {
		return
	}
	if s := &fx.shows[0]; s.fanfare != nil {
		s.drawInWell(v, fx.left(s.since, s.lasts))
	}
	if left := fx.left(fx.flash.seen, flashTime); left > 0 && v.Rules.ClearDelay() == 0 {
		v.FullRows(fx.flash.Rows, 0.8*left*left*v.Look.liveliness())
	}
	fx.drawLevel(v)
	fx.drawTrail(v)
	fx.sparks.draw(v, fx.now, true)
}

// drawFrame colours the frame by what matters most. It is all that reduced motion leaves of a fanfare.
func (fx *Effects) drawFrame(v View, chain game.Chain) {
	outline := func(width float32, colour canvas.Color) { v.Outline(v.Frame(), v.radius(), width, colour) }
	if chain.BackToBack {
		outline(2, Gold.Alpha(0.8))
	}
	if chain.Combo > 1 {
		outline(2.5, Ember.Alpha(0.4+0.1*float32(chain.Combo)))
	}
	if left := fx.left(fx.level.seen, levelTime); left > 0 {
		outline(3.5, Leaf.Alpha(left))
	}
	for _, s := range fx.shows {
		if s.fanfare != nil && s.halo > 0 && fx.left(s.since, s.lasts) > 0 {
			outline(3.5, s.colour.Alpha(fx.left(s.since, s.lasts)))
		}
	}
	if left := fx.left(fx.pulse.seen, pulseTime); left > 0 && fx.pulse.Type == game.Rose {
		outline(3.5, Warning.Alpha(left))
	} else if left > 0 {
		outline(3.5, Ice.Alpha(left))
	}
	if fx.danger > 0 {
		outline(2.5, Warning.Alpha(fx.danger*fx.breath(v.Look)))
	}
}

func (s *show) drawInWell(v View, left float32) {
	if left == 0 {
		return
	}
	lively, spread := v.Look.liveliness(), 1-left*left*left*left
	x, y := v.point(s.x, s.y)
	if s.rainbow { // the board is empty, so there is nothing to outshine
		for row := range int(float32(v.Rules.Height()) * spread) {
			band := v.Cell(0, row)
			band.W = v.Well.W
			v.Fill(band, s.tint(row/2).Alpha(0.5*left*lively*(1-float32(row)/float32(v.Rules.Height()))))
		}
	} else if s.rows != 0 {
		height := min((1.5+2.2*s.halo)*v.Tile*spread, y-v.Well.Y)
		v.Shade(canvas.Rect{X: v.Well.X, Y: y - height, W: v.Well.W, H: height}, s.colour.Alpha(0), s.colour.Alpha(0.4*left*lively))
	}
	for i := range s.swirls {
		radius := (1.6 + 0.8*float32(i)) * v.Tile * (0.5 + 0.5*spread)
		for arm := range 2 {
			v.Arc(x, y, radius, v.Tile*0.45, 1.2*(1-left)+float32(arm)/2+float32(i)/5, 0.38, s.colour.Mix(canvas.White, 0.35).Alpha(1.3*left))
		}
	}
}

// drawLevel sweeps chevrons up the well.
func (fx *Effects) drawLevel(v View) {
	left := fx.left(fx.level.seen, levelTime)
	if left == 0 {
		return
	}
	width, height := float32(v.Rules.Width()), float32(v.Rules.Height())
	for i := range 5 {
		foot := (1-left*left)*(height+6) - 2.2*float32(i)
		if foot < 0.3 || foot+2.8 > height {
			continue
		}
		colour := Leaf.Alpha((0.75 - 0.13*float32(i)) * (0.4 + 0.6*v.Look.liveliness()))
		tipX, tipY := v.point(width/2, foot+2.5)
		for _, side := range [2]float32{0.3, width - 0.3} {
			x, y := v.point(side, foot)
			v.Line(x, y, tipX, tipY, v.Tile*0.5, colour)
		}
	}
}

func (fx *Effects) drawTrail(v View) {
	left := fx.left(fx.drop.seen, trailTime)
	if left == 0 {
		return
	}
	colour, drawn := ColorOf(fx.drop.Piece.Kind), 0
	for _, c := range v.Rules.Cells(fx.drop.Piece) {
		if drawn>>c.X&1 == 0 {
			drawn |= 1 << c.X
			trail := v.Cell(int(c.X), int(c.Y))
			trail.H = float32(fx.drop.Count) * v.Tile * (0.4 + 0.6*left)
			trail.Y -= trail.H
			v.Shade(trail.Intersect(v.Well), colour.Alpha(0), colour.Alpha(0.42*left*v.Look.liveliness()))
		}
	}
}

// drawFlashes is the little that lies over the stack: brief, and never opaque.
func (fx *Effects) drawFlashes(v View) {
	strength := v.Look.liveliness()
	if left := fx.left(fx.lock.seen, lockTime) * strength; left > 0 {
		for _, c := range v.Rules.Cells(fx.lock.Piece) {
			if v.shows(int(c.Y)) {
				v.Fill(v.Cell(int(c.X), int(c.Y)), canvas.White.Alpha(0.55*left))
			}
		}
	}
	if left := fx.left(fx.spin.seen, flashTime) * strength; left > 0 {
		x, y := v.point(float32(fx.spin.Piece.X)+1.5, float32(fx.spin.Piece.Y)-0.5)
		v.Glow(x, y, v.Tile*(3.2-left), canvas.Color(0xf0d8ffff).Alpha(0.6*left))
	}
}
