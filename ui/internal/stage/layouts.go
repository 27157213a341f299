package stage

import (
	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (s *Stage) drawWide(c *shell.Context, area canvas.Rect, legendHeight float32) (legend canvas.Rect) {
	rules, b := s.match.Rules(), &s.boards[0]
	room := area.Inset(sideWidth+widget.Gap+2, 0)
	room.CutBottom(ClockRoom)
	// The rows above the board share the head's height, as the head has nothing in the middle.
	_, down := field.Span(rules)
	room.CutTop(max(0, headHeight+4-float32(rules.Headroom())*(room.H-headHeight)/down))
	b.view = c.FitBoard(rules, room)
	frame := b.view.Frame()
	left := canvas.Rect{X: frame.X - widget.Gap - 2 - sideWidth, Y: frame.Y, W: sideWidth, H: frame.H}
	right := left.Moved(sideWidth+frame.W+2*widget.Gap+4, 0)
	tile := min(b.view.Tile, 28)

	if rules.Has(game.Hold) {
		b.hold = left.CutTop(36 + tile*2.6)
		s.drawHold(c, 0, c.Card(b.hold, c.Say("hud.hold")), tile*0.85)
	}
	list := s.readings(c)
	height := min(244, max(176, left.H*0.48)) * (0.1 + 0.3*float32(len(list)))
	s.drawFigures(c, list, left.CutBottom(min(height, left.H-widget.Gap)))
	if legendHeight > 0 {
		legend = right.CutBottom(min(legendHeight, max(right.H*0.46, 164)))
		right.CutBottom(widget.Gap)
	}
	right.H = min(right.H, 44+tile*s.queueSpan())
	s.drawNext(c, 0, c.Card(right, c.Say("hud.next")), tile)
	b.view.Player(s.match, 0, &b.effects)
	s.drawMeter(c, 0)
	left.X, left.W = area.X, left.Right()-area.X
	s.drawCallout(c, &b.callout, left, canvas.Right, 1)
	if s.ShowsClock() {
		c.Text(c.Clock(s.match.Clock(), 0), canvas.Rect{X: frame.X, Y: frame.Bottom() + 6, W: frame.W, H: ClockRoom - 6}, widget.Figure(17).Aligned(canvas.Centre))
	}
	return legend
}

const (
	figureStrip        = 54
	boxTiles, gapTiles = 2.7, 0.25
	compactSides       = field.MeterTiles + 2*(boxTiles+gapTiles) // the tiles beside a contested board, in landscape
	ownShare           = 0.73                                     // of the width, which the player's own board needs on a phone
)

// drawCompact draws a board under a strip of figures, with narrow hold and next boxes if asked for.
// In portrait they share one side, which leaves the board more of the width.
func (s *Stage) drawCompact(c *shell.Context, seat int, area canvas.Rect, boxes bool) {
	rules, b := s.match.Rules(), &s.boards[seat]
	across, down := field.Span(rules)
	var left, right float32
	if s.contested() || s.match.Setup().Overrides.RiseEvery.Set {
		left = field.MeterTiles
	}
	if boxes {
		right = boxTiles + gapTiles
		if !c.Portrait() {
			left += boxTiles + gapTiles
		}
	}
	tile := c.Floor(min(area.W/(left+across+right), (area.H-figureStrip)/down))
	area = area.Centred(max((left+across+right)*tile, min(area.W, 350)), down*tile+figureStrip)
	figures := area.CutTop(figureStrip - 2)
	area = area.Centred((left+across+right)*tile, area.H)
	area.CutLeft(left * tile)
	b.view = c.FitBoard(rules, area.CutLeft(across*tile))
	frame := b.view.Frame()
	if s.contested() {
		s.nameplate(c, seat).draw(c, figures)
	} else {
		s.drawFigureStrip(c, figures)
	}
	if boxes {
		next := canvas.Rect{X: frame.Right() + gapTiles*tile, Y: frame.Y, W: boxTiles * tile, H: 32 + 0.68*tile*s.queueSpan()}
		s.drawNext(c, seat, s.narrowCard(c, next, c.Say("hud.next")), tile*0.58)
		if rules.Has(game.Hold) {
			b.hold = canvas.Rect{X: frame.X - left*tile, Y: frame.Y, W: next.W, H: 28 + 1.9*tile}
			if c.Portrait() {
				b.hold.X, b.hold.Y = next.X, next.Bottom()+tile/2
			}
			s.drawHold(c, seat, s.narrowCard(c, b.hold, c.Say("hud.hold")), tile*0.55)
		}
	}
	b.view.NoPiece = s.contender.Outcome != field.Playing
	b.view.Player(s.match, seat, &b.effects)
	if s.drawMeter(c, seat); boxes {
		s.drawCalloutInWell(c, seat)
	}
}

func (s *Stage) narrowCard(c *shell.Context, r canvas.Rect, heading string) canvas.Rect {
	c.Round(r, 8, widget.Glass)
	c.Outline(r, 8, 1, widget.Edge)
	inner := r.Inset(2, 3)
	c.NarrowHeading(heading, inner.CutTop(20))
	return inner
}

func (s *Stage) drawClock(c *shell.Context, head canvas.Rect) {
	if !c.Portrait() {
		c.Text(c.Clock(s.match.Clock(), 0), head.Centred(100, head.H), widget.Figure(20).Aligned(canvas.Centre))
	}
}

func (s *Stage) drawVersus(c *shell.Context, area canvas.Rect) {
	s.drawClock(c, area.CutTop(headHeight))
	if own := s.own(); c.Portrait() && s.players[own].Kind == replay.Person && s.players[1-own].Kind != replay.Person {
		s.drawCompact(c, own, area.CutLeft(area.W*ownShare), true)
		area.CutLeft(4)
		s.drawCompact(c, 1-own, area, false)
	} else {
		s.drawCompact(c, 0, area.Column(0, 2, widget.Gap), true)
		s.drawCompact(c, 1, area.Column(1, 2, widget.Gap), true)
	}
	s.drawShots(c)
}

const bareBoxTiles, bareGapTiles = 3.1, 0.3

// BareWidth returns the width that a bare stage needs to fill a height.
func BareWidth(rules *game.Rules, height float32) float32 {
	across, down := field.Span(rules)
	return height / down * (across + field.MeterTiles + bareBoxTiles + bareGapTiles)
}

// drawBare fills the whole area with a board, and hold above the previews at its right.
func (s *Stage) drawBare(c *shell.Context, area canvas.Rect) {
	rules, b := s.match.Rules(), &s.boards[0]
	across, down := field.Span(rules)
	left, right := float32(0), float32(bareBoxTiles+bareGapTiles)
	if s.Trim.Meter || !c.Portrait() {
		left = field.MeterTiles
	}
	if c.Portrait() && !rules.Has(game.Hold) && s.previews() == 0 {
		right = left
	}
	tile := c.Floor(min(area.W/(left+across+right), area.H/down))
	area = area.Centred((left+across+right)*tile, down*tile)
	area.CutLeft(left * tile)
	b.view = c.FitBoard(rules, area.CutLeft(across*tile+c.Pixel()/2))
	frame := b.view.Frame()
	side := canvas.Rect{X: frame.Right() + bareGapTiles*tile, Y: frame.Y, W: bareBoxTiles * tile, H: frame.H}
	if b.hold = (canvas.Rect{}); rules.Has(game.Hold) {
		b.hold = side.CutTop(28 + 2*tile)
		side.CutTop(bareGapTiles * tile)
		s.drawHold(c, 0, s.narrowCard(c, b.hold, c.Say("hud.hold")), tile*0.64)
	}
	if s.previews() > 0 {
		s.drawNext(c, 0, s.narrowCard(c, side.CutTop(30+0.72*tile*s.queueSpan()), c.Say("hud.next")), tile*0.64)
	}
	s.cheer(c)
	b.view.NoPiece = s.Trim.NoPiece
	b.view.Player(s.match, 0, &b.effects)
	s.drawMeter(c, 0)
	s.drawCalloutBelowBanner(c)
}
