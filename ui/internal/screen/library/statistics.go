package library

import (
	"slices"

	"linefall/game"
	"linefall/internal/history"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// statisticsTab sets the player's recent games against those before, in each mode and in all.
type statisticsTab struct {
	book *history.Book
	all  []history.Statistics
	mode game.Mode
}

func (s *statisticsTab) load(*shell.Context) { s.all = s.book.Statistics() }

func (s *statisticsTab) keys(c *shell.Context, bar *widget.Bar) {
	bar.Note(c.Say("key.change"), "←", "→")
}

func (s *statisticsTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const gap = 10
	if len(s.all) == 0 {
		c.Panel(area)
		c.Absence(c.Say("trend.none"), area)
		return nil
	}
	i := max(0, slices.IndexFunc(s.all, func(other history.Statistics) bool { return other.Mode == s.mode }))
	head := area.CutTop(102)
	area.CutTop(gap)
	c.Panel(head)
	head = head.Inset(widget.ListPadding, widget.ListPadding)
	i = widget.Wrap(i, viewStepper(c, head.CutTop(40), modeOrAll(c, s.all[i].Mode), true), 0, len(s.all)-1)
	c.Text(c.Say("medal.whatCounts"), head.CutBottom(16), widget.Small().Sized(12).Aligned(canvas.Centre))
	stats := &s.all[i]
	s.mode = stats.Mode
	c.Text(c.Dotted(c.Counted("trend.games", stats.All.Games), c.Clock(stats.All.Time(), 0), c.Counted("goal.lines", stats.All.Lines)),
		head.Moved(0, 3), widget.Body().In(widget.Dim).Aligned(canvas.Centre))
	for rate := range history.Rates {
		drawRate(c, area.Row(int(rate)/2, 2, gap).Column(int(rate)%2, 2, gap), rate, stats)
	}
	return nil
}

func spell(c *shell.Context, rate history.Rate, value float64) string {
	switch rate {
	case history.QuadShare:
		return c.Percent(int(value + 0.5))
	case history.AttackAMinute:
		return c.PerMinute(int(value*60+0.5), 60*60*game.Second)
	}
	return c.Ratio(value, 1)
}

func drawRate(c *shell.Context, panel canvas.Rect, rate history.Rate, stats *history.Statistics) {
	inner := c.Card(panel, c.Say([history.Rates]string{"stat.paceLong", "trend.presses", "figure.quads", "duel.apm"}[rate]))
	var figures canvas.Rect
	if inner.W > 2*inner.H {
		figures = inner.CutLeft(130).Centred(130, 84)
	} else {
		figures = inner.CutTop(84)
	}
	recent, known := rate.Of(stats.Recent)
	value := "–"
	if known {
		value = spell(c, rate, recent)
	}
	top := figures.CutTop(figures.H - 38)
	top.CutLeft(c.Text(value, top, widget.Figure(min(34, top.H))) + 6)
	c.Text(c.Counted("trend.recent", stats.Recent.Games), figures.CutTop(19), widget.Small().Sized(13))
	if earlier, hadAny := rate.Of(stats.Earlier); hadAny {
		before, style := spell(c, rate, earlier), widget.Small().Sized(13)
		if known && before != value {
			style.Color = drawChange(c, top.CutLeft(16), recent > earlier, recent > earlier != rate.LessIsBetter())
		}
		c.Text(c.Say("trend.earlier", before), figures, style)
	}
	drawTrend(c, inner.Inset(0, 6), rate, stats.Trend)
}

// drawChange draws an arrow, and returns its colour.
func drawChange(c *shell.Context, r canvas.Rect, up, better bool) canvas.Color {
	colour, rise := widget.Dim, float32(-3)
	if better {
		colour = widget.Green
	}
	if up {
		rise = 3
	}
	c.Line(r.X+1, r.MidY()+rise, r.MidX(), r.MidY()-rise, 2.5, colour)
	c.Line(r.MidX(), r.MidY()-rise, r.Right()-1, r.MidY()+rise, 2.5, colour)
	return colour
}

func drawTrend(c *shell.Context, area canvas.Rect, rate history.Rate, trend []history.Sums) {
	value := func(i int) float32 {
		v, _ := rate.Of(trend[i])
		return float32(v)
	}
	chart := widget.Chart{Area: area, Count: len(trend), Low: value(0)}
	for i := range trend {
		chart.Low, chart.High = min(chart.Low, value(i)), max(chart.High, value(i))
	}
	chart.Low, chart.High = chart.Low*0.8, max(chart.High, 0.01) // so that a small wobble does not look like a leap
	c.Plot(chart, len(trend), value)
}
