// Package stage draws a match: boards, hold and next, figures and effects.
package stage

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/reward"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Stage draws one match, live or replayed.
type Stage struct {
	HideClock bool   // the screen tells the time elsewhere
	Title     string // in place of the mode's name
	Trim      Trim

	match   *game.Match
	players replay.Lineup
	boards  [2]board
	shots   [6]shot
	fired   int
	list    [store.FigureSlots]widget.Reading // reused by readings
	wasWide bool                              // when last drawn
}

// New returns a stage that follows the match at that address.
func New(m *game.Match, players replay.Lineup) *Stage { return &Stage{match: m, players: players} }

// Board returns where a seat's board, and its hold box, were last drawn.
func (s *Stage) Board(seat int) (view field.View, hold canvas.Rect) {
	return s.boards[seat].view, s.boards[seat].hold
}

func (s *Stage) own() int { return s.players.Own(s.match.Players()) }

func (s *Stage) traits() modes.Traits { return modes.Of(s.match.Mode()) }

// board is what the stage keeps for one seat.
type board struct {
	view    field.View  // as last drawn
	hold    canvas.Rect // likewise
	effects field.Effects
	callout callout
	score   tally
	cheered bool
}

const (
	sideWidth  = 148
	headHeight = 46 // for the mode's name and the pause button

	// ClockRoom is the height that a wide stage keeps free under the board.
	ClockRoom = 34
)

// Wide reports whether an area has room for full panels on both sides of one board.
func (s *Stage) Wide(c *shell.Context, area canvas.Rect) bool {
	return s.match.Players() == 1 && !s.Trim.Bare && !c.Portrait() && area.W >= 2*sideWidth+290
}

// Draw fills an area, below a head that the caller draws. A wide stage leaves
// room of the given height for a legend, and returns its place.
func (s *Stage) Draw(c *shell.Context, area canvas.Rect, legendHeight float32) (legend canvas.Rect) {
	for seat := range s.match.Players() {
		// All light lies under all boards and panels, so it goes by where a board was a moment ago.
		if b := s.tick(c, seat); b.view.Rules != nil {
			b.view.Look = c.Look
			b.effects.DrawAround(b.view, s.match.Player(seat))
		}
	}
	switch s.wasWide = s.Wide(c, area); {
	case s.Trim.Bare:
		s.drawBare(c, area)
	case s.wasWide:
		legend = s.drawWide(c, area, legendHeight)
	case s.match.Players() == 1:
		area.CutTop(headHeight)
		s.drawCompact(c, 0, area, true)
	default:
		s.drawVersus(c, area)
	}
	return legend
}

// tick brings a seat's effects up to the present.
func (s *Stage) tick(c *shell.Context, seat int) *board {
	b, p := &s.boards[seat], s.match.Player(seat)
	b.effects.Tick(c.Now, reward.Danger(s.match, seat))
	b.effects.End(s.outcome(seat), s.match.Rules(), p.Board(), c.Look, c.Now)
	b.score.follow(p.Stats().Score, c.Now)
	return b
}

// DrawBoardAlone draws the first seat's board and its effects, and nothing around it.
func (s *Stage) DrawBoardAlone(c *shell.Context, view field.View) {
	view.Player(s.match, 0, &s.tick(c, 0).effects)
}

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

// drawCompact draws a board under a strip of figures, with narrow hold and next boxes if asked for.
// In portrait they share one side, which leaves the board more of the width.
func (s *Stage) drawCompact(c *shell.Context, seat int, area canvas.Rect, boxes bool) {
	const strip, boxTiles, gapTiles, meterTiles = 54, 2.7, 0.25, field.MeterTiles
	rules, b := s.match.Rules(), &s.boards[seat]
	across, down := field.Span(rules)
	left, right := meterTiles*float32(s.match.Players()-1), float32(0)
	if boxes {
		right = boxTiles + gapTiles
		if !c.Portrait() {
			left += boxTiles + gapTiles
		}
	}
	tile := c.Floor(min(area.W/(left+across+right), (area.H-strip)/down))
	area = area.Centred(max((left+across+right)*tile, min(area.W, 350)), down*tile+strip)
	figures := area.CutTop(strip - 2)
	area = area.Centred((left+across+right)*tile, area.H)
	area.CutLeft(left * tile)
	b.view = c.FitBoard(rules, area.CutLeft(across*tile))
	frame := b.view.Frame()
	if s.match.Players() == 2 {
		s.drawStanding(c, seat, figures)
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

func (s *Stage) drawVersus(c *shell.Context, area canvas.Rect) {
	head := area.CutTop(headHeight)
	if !c.Portrait() {
		c.Text(c.Clock(s.match.Clock(), 0), head.Centred(100, head.H), widget.Figure(20).Aligned(canvas.Centre))
	}
	if own := s.own(); c.Portrait() && s.players[own].Kind == replay.Person && s.players[1-own].Kind != replay.Person {
		// On a phone the player's own board needs most of the width.
		s.drawCompact(c, own, area.CutLeft(area.W*0.73), true)
		area.CutLeft(4)
		s.drawCompact(c, 1-own, area, false)
	} else {
		s.drawCompact(c, 0, area.Column(0, 2, widget.Gap), true)
		s.drawCompact(c, 1, area.Column(1, 2, widget.Gap), true)
	}
	s.drawShots(c)
}
