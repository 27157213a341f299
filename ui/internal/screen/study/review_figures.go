package study

import (
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (s *reviewScreen) viewAccuracy(c *shell.Context, panel canvas.Rect) {
	c.Panel(panel)
	inner := panel.Inset(14, 8)
	accuracy := "–"
	if len(s.graded.Pieces) > 0 {
		accuracy = c.Percent(s.graded.Accuracy)
	}
	if c.Portrait() {
		c.Reading(inner.CutTop(min(80, inner.H*0.34)), widget.Reading{Name: c.Say("review.accuracy"), Value: accuracy}, 34)
		for grade := range review.Grades {
			row := inner.Row(int(grade), int(review.Grades), 0)
			row.CutRight(c.Text(c.Number(s.graded.Counts[grade]), row, widget.Figure(18).In(gradeColors[grade]).Aligned(canvas.Right)) + 4)
			c.Text(c.Name("grade.", grade.String()), row, widget.Small())
		}
		return
	}
	c.Reading(inner.CutLeft(inner.W*0.26), widget.Reading{Name: c.Say("review.accuracy"), Value: accuracy}, min(48, inner.H*0.5))
	inner = inner.Centred(inner.W, 52)
	// Columns share the width by the length of their names.
	label, spare := widget.Small().Sized(13).Aligned(canvas.Centre), inner.W
	for grade := range review.Grades {
		spare -= c.Width(c.Name("grade.", grade.String()), label)
	}
	for grade := range review.Grades {
		name := c.Name("grade.", grade.String())
		cell := inner.CutLeft(c.Width(name, label) + spare/float32(review.Grades))
		c.Text(name, cell.CutBottom(20).Inset(2, 0), label)
		c.Text(c.Number(s.graded.Counts[grade]), cell, widget.Figure(26).In(gradeColors[grade]).Aligned(canvas.Centre))
	}
}

func (s *reviewScreen) viewGraph(c *shell.Context, panel canvas.Rect) {
	pieces := s.graded.Pieces
	inner := c.Card(panel, c.Say("review.position"))
	if !s.graded.Done() {
		c.Progress(canvas.Rect{X: inner.X, Y: inner.Y, W: inner.W, H: 4}, float32(len(pieces))/float32(s.review.Total()))
	}
	if inner.W > 280 {
		c.Text(c.Say("review.scale"), canvas.Rect{X: inner.MidX(), Y: inner.Y - 22, W: inner.W / 2, H: 22}, widget.Small().Sized(13).Aligned(canvas.Right))
	}
	chart := widget.Chart{Area: inner.Inset(2, 2), Count: s.review.Total(), High: 100}
	if part, ok := c.Dragged(chart.Area); ok {
		s.goTo(int(part*float32(s.review.Total()-1) + 0.5))
	}
	c.Plot(chart, len(pieces), func(i int) float32 { return float32(pieces[i].Position) })
	if len(pieces) == 0 {
		return
	}
	if s.stepping {
		c.Fill(canvas.Rect{X: chart.X(s.piece), Y: inner.Y, W: c.Pixel(), H: inner.H}, widget.Ink.Alpha(0.6))
	}
	if s.graded.Done() && s.graded.Summary.Downfall != nil {
		d := s.graded.Summary.Downfall
		lost := canvas.Rect{X: chart.X(d.Piece), Y: chart.Area.Y, W: chart.X(d.Piece+d.Pieces) - chart.X(d.Piece), H: chart.Area.H}
		c.Fade(lost, widget.Red.Alpha(0.22), widget.Red.Alpha(0.04))
	}
	for i := 1; i < len(pieces); i++ {
		if pieces[i].Round != pieces[i-1].Round {
			s.markRound(c, chart, i)
		}
	}
	markMistakes(c, chart, pieces)
}

// markMistakes puts a dot on each mistake, or where pieces are closer than dots, on the worst of those.
func markMistakes(c *shell.Context, chart widget.Chart, pieces []review.Brief) {
	radius := max(2, min(5, chart.Area.W/float32(chart.Count)))
	stride := max(1, chart.Count/max(1, int(chart.Area.W/radius)))
	for from := 0; from < len(pieces); from += stride {
		worst := from
		for i := from; i < min(from+stride, len(pieces)); i++ {
			if pieces[i].Grade > pieces[worst].Grade {
				worst = i
			}
		}
		if p := &pieces[worst]; p.Grade >= review.Mistake {
			c.Disc(chart.X(worst), chart.Y(float32(p.Position)), radius, gradeColors[p.Grade])
		}
	}
}

// markRound draws a dashed line before a round's first piece, and names the round if there is room.
func (s *reviewScreen) markRound(c *shell.Context, chart widget.Chart, first int) {
	const dash, labelWidth, labelHeight = 4, 70, 18
	pieces, area := s.graded.Pieces, chart.Area
	x, round, last := (chart.X(first-1)+chart.X(first))/2, pieces[first].Round, first
	for y := area.Y; y+dash <= area.Y+area.H; y += 2 * dash {
		c.Fill(canvas.Rect{X: x, Y: y, W: c.Pixel(), H: dash}, widget.Ink.Alpha(0.45))
	}
	for last+1 < len(pieces) && pieces[last+1].Round == round {
		last++
	}
	if chart.X(last)-x > 2*labelWidth && area.H > 4*labelHeight {
		label := canvas.Rect{X: x + 2*dash, Y: area.Y + area.H - labelHeight, W: labelWidth, H: labelHeight}
		c.Text(c.Say("hud.round", c.Number(int(round)+1)), label, widget.Small().Sized(12))
	}
}
