package stage

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
)

// Trim cuts a lone board's stage down to a set position, where score, clock and the dealer's pieces mean nothing.
type Trim struct {
	Bare           bool // the rest holds only with this
	Places, Coming int  // for previews, and how many of them are taken
	NoPiece        bool // the falling piece is not the player's to place
	Meter          bool // there is room for waiting garbage
	Cheers         bool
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

// drawCalloutBelowBanner names every clear, since that is part of the teaching, and leaves the top rows to a verdict.
func (s *Stage) drawCalloutBelowBanner(c *shell.Context) {
	const bannerRows, rows = 7, 5
	b := &s.boards[0]
	area := b.view.Well.Inset(4, 0)
	area.CutTop(bannerRows * b.view.Tile)
	s.drawCallout(c, &b.callout, area.CutTop(rows*b.view.Tile), canvas.Centre, 0.95)
}
