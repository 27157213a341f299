package ui

import (
	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/widget"
)

// stage draws a match, live or replayed: boards, hold, next, figures and effects.
type stage struct {
	*app
	match   *game.Match
	players replay.Lineup
	boards  [2]board
	shots   [6]shot
	fired   int

	clockless bool // the screen tells the time elsewhere
}

// board is what the stage keeps for one player.
type board struct {
	view    field.View  // as last drawn
	hold    canvas.Rect // likewise
	effects field.Effects
	callout callout
}

const (
	sideWidth  = 148
	headHeight = 46 // for the mode's name and the pause button
	clockRoom  = 34
)

// wide reports whether an area has room for full panels on both sides of one board.
func (s *stage) wide(area canvas.Rect) bool {
	return s.match.Players() == 1 && !s.portrait() && area.W >= 2*sideWidth+290
}

// draw fills an area, below a head that the caller draws. A wide stage leaves
// room of the given height for a legend, and returns its place.
func (s *stage) draw(area canvas.Rect, legendHeight float32) (legend canvas.Rect) {
	for i := range s.boards {
		s.boards[i].effects.Tick(s.now)
	}
	switch {
	case s.wide(area):
		legend = s.drawWide(area, legendHeight)
	case s.match.Players() == 1:
		area.CutTop(headHeight)
		s.drawCompact(0, area, true)
	default:
		s.drawVersus(area)
	}
	return legend
}

func (s *stage) drawWide(area canvas.Rect, legendHeight float32) (legend canvas.Rect) {
	rules, b := s.match.Rules(), &s.boards[0]
	room := area.Inset(sideWidth+widget.Gap+2, 0)
	room.CutBottom(clockRoom)
	// The rows above the board share the head's height, as the head has nothing in the middle.
	_, down := field.Span(rules)
	room.CutTop(max(0, headHeight+4-float32(rules.Headroom())*(room.H-headHeight)/down))
	b.view = field.Fit(s.Canvas, s.look(), rules, room)
	frame := b.view.Frame()
	left := canvas.Rect{X: frame.X - widget.Gap - 2 - sideWidth, Y: frame.Y, W: sideWidth, H: frame.H}
	right := left.Moved(sideWidth+frame.W+2*widget.Gap+4, 0)
	tile := min(b.view.Tile, 28)

	if rules.Has(game.Hold) {
		b.hold = left.CutTop(36 + tile*2.6)
		s.drawHold(0, s.card(b.hold, s.say("hud.hold")), tile*0.85)
	}
	s.drawFigures(left.CutBottom(min(244, max(176, left.H*0.48), left.H-widget.Gap)))
	if legendHeight > 0 {
		legend = right.CutBottom(min(legendHeight, max(right.H*0.46, 164)))
		right.CutBottom(widget.Gap)
	}
	right.H = min(right.H, 44+tile*s.queueSpan())
	s.drawNext(0, s.card(right, s.say("hud.next")), tile)
	b.view.Player(s.match, 0, &b.effects)
	left.X, left.W = area.X, left.Right()-area.X
	s.drawCallout(&b.callout, left, canvas.Right)
	if s.showsClock() {
		s.Text(s.clock(s.match.Clock(), 0), canvas.Rect{X: frame.X, Y: frame.Bottom() + 6, W: frame.W, H: clockRoom - 6}, widget.Figure(17).Aligned(canvas.Centre))
	}
	return legend
}

// drawCompact draws a board under a strip of figures, with narrow hold and next boxes if asked for.
// In portrait they share one side, which leaves the board more of the width.
func (s *stage) drawCompact(player int, area canvas.Rect, boxes bool) {
	const strip, boxTiles, gapTiles, meterTiles = 54, 2.7, 0.25, 0.55
	rules, b := s.match.Rules(), &s.boards[player]
	across, down := field.Span(rules)
	left, right := meterTiles*float32(s.match.Players()-1), float32(0)
	if boxes {
		right = boxTiles + gapTiles
		if !s.portrait() {
			left = boxTiles + meterTiles
		}
	}
	tile := s.Floor(min(area.W/(left+across+right), (area.H-strip)/down))
	area = area.Centred(max((left+across+right)*tile, min(area.W, 350)), down*tile+strip)
	figures := area.CutTop(strip - 2)
	area = area.Centred((left+across+right)*tile, area.H)
	area.CutLeft(left * tile)
	b.view = field.Fit(s.Canvas, s.look(), rules, area.CutLeft(across*tile))
	frame := b.view.Frame()
	if s.match.Players() == 2 {
		s.drawStanding(player, figures)
		b.view.Meter(s.match.Player(player).Incoming(s.match.Now()))
	} else {
		s.drawFigureStrip(figures)
	}
	if boxes {
		next := canvas.Rect{X: frame.Right() + gapTiles*tile, Y: frame.Y, W: boxTiles * tile, H: 32 + 0.68*tile*s.queueSpan()}
		s.drawNext(player, s.narrowCard(next, s.say("hud.next")), tile*0.58)
		if rules.Has(game.Hold) {
			b.hold = canvas.Rect{X: frame.X - left*tile, Y: frame.Y, W: next.W, H: 28 + 1.9*tile}
			if s.portrait() {
				b.hold.X, b.hold.Y = next.X, next.Bottom()+tile/2
			}
			s.drawHold(player, s.narrowCard(b.hold, s.say("hud.hold")), tile*0.55)
		}
	}
	b.view.Player(s.match, player, &b.effects)
	if boxes {
		s.drawCallout(&b.callout, canvas.Rect{X: frame.X + 4, Y: frame.Y + frame.H*0.14, W: frame.W - 8, H: 130}, canvas.Centre)
	}
}

func (s *stage) narrowCard(r canvas.Rect, heading string) canvas.Rect {
	s.Round(r, 8, widget.Glass)
	s.Outline(r, 8, 1, widget.Edge)
	inner := r.Inset(2, 3)
	s.smallHeading(heading, inner.CutTop(20))
	return inner
}

// smallHeading names a narrow box, unless even that has no room: the pieces then speak for themselves.
func (a *app) smallHeading(text string, r canvas.Rect) {
	if style := widget.Heading().Sized(11.5).Aligned(canvas.Centre); a.Width(text, style) <= r.W {
		a.Text(text, r, style)
	}
}

func (s *stage) drawVersus(area canvas.Rect) {
	head := area.CutTop(headHeight)
	if !s.portrait() {
		s.Text(s.clock(s.match.Clock(), 0), head.Centred(100, head.H), widget.Figure(20).Aligned(canvas.Centre))
	}
	if s.portrait() && s.players[0].Kind == replay.Person && s.players[1].Kind != replay.Person {
		// On a phone the player's own board needs most of the width.
		s.drawCompact(0, area.CutLeft(area.W*0.73), true)
		area.CutLeft(4)
		s.drawCompact(1, area, false)
	} else {
		s.drawCompact(0, area.Column(0, 2, widget.Gap), true)
		s.drawCompact(1, area.Column(1, 2, widget.Gap), true)
	}
	s.drawShots()
}

// tallestPreview returns the rows that a piece can take as it is dealt.
func (s *stage) tallestPreview() float32 {
	if s.match.Rules().Previews() > 1 {
		return 2
	}
	return 4
}

// queueSpan returns the height of the previews, in tiles of the first.
func (s *stage) queueSpan() float32 {
	return (s.tallestPreview() + 0.8) * (1 + laterPreviews*float32(s.match.Rules().Previews()-1))
}

const laterPreviews = 0.76

func (s *stage) painter(tile float32) field.Painter {
	return field.Painter{Canvas: s.Canvas, Look: s.look(), Tile: s.Floor(tile)}
}

func (s *stage) drawNext(player int, r canvas.Rect, tile float32) {
	unit := r.H / s.queueSpan()
	tile = min(tile, unit)
	for i, shape := range s.match.Player(player).Next() {
		size := float32(1)
		if i > 0 {
			size = laterPreviews
		}
		s.painter(tile*size).Shape(s.match.Rules(), shape, r.CutTop(unit*size*(s.tallestPreview()+0.8)), canvas.White)
	}
}

func (s *stage) drawHold(player int, r canvas.Rect, tile float32) {
	kind, usable := s.match.Player(player).Hold()
	if kind == game.None {
		return
	}
	tint := canvas.White
	if !usable {
		tint = tint.Alpha(0.35)
	}
	s.painter(tile).Shape(s.match.Rules(), game.Shape{Kind: kind}, r, tint)
}

// drawHead names the game in the top-left corner, and returns the room that is left in the head.
func (s *stage) drawHead(area canvas.Rect, detail string, colour canvas.Color) (rest canvas.Rect) {
	rest = area.CutTop(headHeight - 4)
	width := rest.W - 100
	if !s.portrait() {
		width = rest.W/2 - 90
	}
	text := rest.CutLeft(width)
	s.Text(s.dotted(s.name("mode.", string(s.match.Mode())), s.oddRules(s.match.Rules().ID())), text.CutTop(23), widget.Strong(19))
	s.Text(detail, text, widget.Small().In(colour))
	return rest
}

// drawBanner puts a word across the middle of a board.
func (s *stage) drawBanner(player int, text string, colour canvas.Color) {
	view := s.boards[player].view
	band := view.Well.Centred(view.Well.W, view.Tile*3.2)
	s.Fill(band, 0x07091ad8)
	s.Text(text, band.Inset(6, 0), widget.Strong(min(40, view.Tile*1.25)).In(colour).Aligned(canvas.Centre))
}

// drawVerdicts says how the game, or the round, has ended.
func (s *stage) drawVerdicts() {
	m := s.match
	for i := range m.Players() {
		switch lost := m.Player(i).Lost(); {
		case m.RoundOver() && m.Player(0).Lost() && m.Player(1).Lost():
			s.drawBanner(i, s.say("hud.draw"), widget.Ink)
		case m.RoundOver() && !lost:
			s.drawBanner(i, s.say("hud.winner"), widget.Accent)
		case m.Players() == 2 || !m.Over():
		case lost:
			s.drawBanner(i, s.say("result.over"), widget.Ink)
		default:
			s.drawBanner(i, s.say("result.complete"), widget.Accent)
		}
	}
}

// drawCountdown shows 3, 2, 1 over each board.
func (s *stage) drawCountdown(number int) {
	for i := range s.match.Players() {
		view := s.boards[i].view
		radius := min(52, view.Tile*1.9)
		x, y := view.Well.MidX(), view.Well.Y+view.Well.H*0.4
		s.Disc(x, y, radius, 0x14152be8)
		ring := canvas.Rect{X: s.Snap(x) - s.Snap(radius), Y: s.Snap(y) - s.Snap(radius), W: 2 * s.Snap(radius), H: 2 * s.Snap(radius)}
		s.Outline(ring, radius, 2.5, widget.Accent)
		s.Text(s.count(number), ring, widget.Strong(radius*1.15).In(widget.Accent).Aligned(canvas.Centre))
	}
}
