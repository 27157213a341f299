package study

import (
	"linefall/game"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var useColors = [review.Uses]canvas.Color{field.Gold, field.Ice, widget.Red, widget.Dim}

// viewTiming shows where a race's time went, against the best run.
func (s *reviewScreen) viewTiming(c *shell.Context, panel canvas.Rect) {
	t, inner := s.timing, c.Card(panel, c.Say("summary.time"))
	size := min(16, max(13, panel.H/11), panel.W/30)
	slowest := canvas.Rect{X: inner.X + inner.W*0.36, Y: inner.Y - 24, W: inner.W * 0.64, H: 24}
	if c.Portrait() {
		slowest = inner.CutBottom(28)
		slowest.CutTop(2)
	}
	s.viewSlowest(c, slowest)

	legend := inner.CutBottom(size * 2.7)
	for use := range review.Uses {
		cell := legend.Column(int(use), int(review.Uses), 4)
		c.Text(c.Name("use.", use.String()), cell.CutTop(cell.H/2), widget.Small().Sized(size).In(useColors[use]))
		cell.CutLeft(c.Text(c.Say("summary.seconds", tenths(c, t.Split[use])), cell, widget.Figure(size)) + 5)
		if t.Best != nil {
			drawGap(c, t.Split[use]-t.Best[use], cell, size-1)
		}
	}

	inner = inner.Centred(inner.W, min(inner.H-2, size*3.2))
	if t.Best == nil {
		drawSplit(c, c.Say("summary.thisRun"), &t.Split, t.Split.Total(), inner.Centred(inner.W, size*1.6), size)
		return
	}
	longest := max(t.Split.Total(), t.Best.Total())
	drawSplit(c, c.Say("summary.thisRun"), &t.Split, longest, inner.Row(0, 2, 0), size)
	drawSplit(c, c.Either(s.nextBest, "summary.nextBestRun", "summary.bestRun"), t.Best, longest, inner.Row(1, 2, 0), size)
}

// tenths spells a time in seconds, to one place below a hundred.
func tenths(c *shell.Context, t game.Time) string {
	n := int((t + game.Second/20) / (game.Second / 10))
	if n >= 1000 {
		return c.Number((n + 5) / 10)
	}
	return c.Join(c.Number(n/10), ".", c.Number(n%10))
}

// drawGap says how much longer something took than in the best run.
func drawGap(c *shell.Context, gap game.Time, area canvas.Rect, size float32) {
	switch style := widget.Small().Sized(size); {
	case gap >= game.Second/20:
		c.Text(c.Join("+", tenths(c, gap)), area, style)
	case gap <= -game.Second/20:
		c.Text(c.Join("−", tenths(c, -gap)), area, style.In(widget.Green))
	}
}

func drawSplit(c *shell.Context, name string, split *review.Split, longest game.Time, row canvas.Rect, size float32) {
	c.Text(name, row.CutLeft(size*5.4), widget.Small().Sized(size))
	c.Text(c.Clock(split.Total(), 1), row.CutRight(size*4.4), widget.Figure(size).Aligned(canvas.Right))
	bar := row.Centred(row.W, row.H*0.62)
	for use, took := range split {
		if part := bar.CutLeft(row.W * float32(took) / float32(max(1, longest))); part.W > 2 {
			part.W -= 1.5
			c.Round(part, min(3, part.W/2), useColors[use])
		}
	}
}

// viewSlowest lists the slowest pieces, each of which leads to its board.
func (s *reviewScreen) viewSlowest(c *shell.Context, row canvas.Rect) {
	style := widget.Small().Sized(13)
	row = row.CutRight(min(row.W, 400))
	c.Text(c.Say("summary.slowest"), row.CutLeft(c.Width(c.Say("summary.slowest"), style)+8), style)
	for i, slow := range s.timing.Slowest {
		chip := row.Column(i, review.MostMoments, 4)
		c.Round(chip, 9, widget.Raised)
		focused := c.Row(chip)
		label := c.Say("summary.slow", c.Number(slow.Piece+1), c.Say("summary.seconds", tenths(c, slow.Took)))
		if c.Text(label, chip.Inset(4, 0), style.In(widget.Ink).Aligned(canvas.Centre)); c.Clicked(chip) || focused && c.Take(widget.Accept) {
			s.goTo(slow.Piece)
		}
	}
}
