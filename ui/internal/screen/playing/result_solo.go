package playing

import (
	"time"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// drawSolo leads with the figure that counts, then the pace and the accuracy, then the details.
func (r *result) drawSolo(c *shell.Context, area canvas.Rect) {
	const gap = 10
	lead := area.CutTop(max(108, min(area.H*0.27, 140)))
	area.CutTop(gap)
	middle := area.CutTop(max(88, area.H*0.42))
	area.CutTop(gap)
	if c.Portrait() {
		middle.H = max(88, min(middle.H*0.68, 130))
		area.Y, area.H = middle.Bottom()+gap, area.Bottom()-middle.Bottom()-gap
	}
	r.drawLead(c, lead)
	r.drawAccuracy(c, middle.CutRight(min(190, middle.W*0.32)))
	middle.CutRight(gap)
	r.drawPace(c, middle)
	details, clears := c.Split(area, 0.48)
	r.drawDetails(c, details)
	r.drawClears(c, clears)
}

// value returns what the game is ranked by, and that figure's name.
func (r *result) value(c *shell.Context) (value int, name string) {
	switch sum := &r.summaries[0]; r.category.Ranking() {
	case modes.ByGrade:
		return modes.GradeIn(&r.Match).Record(sum.Time), c.Say("figure.grade")
	case modes.ByTime, modes.ByEndurance:
		return int(sum.Time / game.Millisecond), c.Say("figure.time")
	case modes.ByCombo:
		return sum.BestCombo, c.Say("stat.combo")
	case modes.ByLines:
		return sum.Lines, c.Say("figure.lines")
	default:
		return sum.Score, c.Say("figure.score")
	}
}

func (r *result) drawLead(c *shell.Context, panel canvas.Rect) {
	const counting = 700 * time.Millisecond
	if c.Panel(panel); r.Rank == 1 {
		c.Outline(panel, widget.Radius, 2, field.Gold)
	}
	inner := panel.Inset(20, 8)
	value, name := r.value(c)
	left := max(0, 1-float64(c.Now-r.opened)/float64(counting))
	if c.Look.ReducedMotion {
		left = 0
	}
	shown := value - int(float64(value)*left*left*left)
	lead := widget.Reading{Name: name, Value: c.Number(shown)}
	if r.countsTime() {
		lead.Value = c.Record(r.category, shown)
	} else if r.category.Ranking() == modes.ByGrade {
		grade, _ := modes.SplitRecord(shown)
		lead.Value, lead.OutOf = grade.String(), c.Clock(r.summaries[0].Time, 2)
	}
	if r.fellShort() {
		lead = widget.Reading{Name: c.Say("figure.lines"), Value: c.Number(r.summaries[0].Lines)}
	}
	size := min(62, inner.H*0.52, inner.W/8.5)
	c.Reading(inner.CutLeft(inner.W*0.47), lead, size)
	inner.CutLeft(widget.Gap)
	if r.plan.Policy.Rival != nil {
		r.drawRaceVerdict(c, inner.Centred(inner.W, 88), value)
	} else {
		r.drawComparison(c, inner.Centred(inner.W, 88), value)
	}
}

// countsTime reports whether the game's value is in milliseconds.
func (r *result) countsTime() bool {
	return r.category.Ranking() == modes.ByTime || r.category.Ranking() == modes.ByEndurance
}

// fellShort reports whether a game against the clock did not reach its goal, so that its time means nothing.
func (r *result) fellShort() bool {
	return r.category.Ranking() == modes.ByTime && (r.Match.Player(0).Lost() || !r.Match.Over())
}

func (r *result) drawComparison(c *shell.Context, area canvas.Rect, value int) {
	verdict, colour := r.verdict(c, value)
	if !r.hadBest {
		c.Text(verdict, area, widget.Strong(30).In(colour))
		return
	}
	c.Text(verdict, area.CutTop(32), widget.Strong(22).In(colour))
	line := c.Say("hud.best", c.Record(r.category, r.best))
	if r.Rank == 1 {
		line = c.Say("result.better", r.margin(c, value, r.best), c.Record(r.category, r.best))
	} else if r.Rank > 1 {
		line = c.Dotted(line, c.Say("result.rank", c.Number(r.Rank)))
	}
	bar := area.CutBottom(8)
	if c.Paragraph(line, area, widget.Small()); r.fellShort() {
		return
	}
	// The bar is the better of the two, and the mark on it the old best.
	mine, old := float32(value), float32(r.best)
	if r.category.Ranking() == modes.ByTime {
		mine, old = old, mine
	}
	whole := max(mine, old, 1)
	c.Progress(bar, mine/whole)
	c.Fill(canvas.Rect{X: bar.X + (bar.W-2)*old/whole, Y: bar.Y - 3, W: 2, H: bar.H + 6}, widget.Ink)
}

func (r *result) verdict(c *shell.Context, value int) (string, canvas.Color) {
	switch {
	case r.fellShort():
		return c.Say("result.unfinished"), widget.Dim
	case r.Rank == 1:
		return c.Say("result.newBest"), field.Gold
	case r.Match.Player(0).Stats().Lines == 0 && r.summaries[0].Score == 0:
		return c.Say("result.nothingScored"), widget.Dim
	case !r.hadBest || r.category.Beats(value, r.best):
		return c.Say("result.noRecord"), widget.Dim
	case value == r.best:
		return c.Say("result.tied"), widget.Green
	}
	return c.Say("result.short", r.margin(c, value, r.best)), widget.Ink
}

// margin spells how far one value is from another.
func (r *result) margin(c *shell.Context, value, other int) string {
	distance := max(value-other, other-value)
	if r.category.Ranking() == modes.ByGrade {
		higher, _ := modes.SplitRecord(max(value, other))
		if lower, _ := modes.SplitRecord(min(value, other)); lower != higher {
			return c.Counted("result.grades", int(higher-lower))
		}
	}
	if r.countsTime() || r.category.Ranking() == modes.ByGrade {
		return c.Say("unit.seconds", c.Seconds(game.Time(distance+9)/10*10*game.Millisecond))
	}
	if r.category.Ranking() == modes.ByCombo {
		return c.Number(distance)
	}
	return c.Record(r.category, distance)
}

func (r *result) drawAccuracy(c *shell.Context, panel canvas.Rect) {
	inner := c.Card(panel, c.Say("review.accuracy"))
	note := inner.CutBottom(20)
	c.Text(r.accuracy(c, 0), inner, widget.Figure(min(44, inner.H*0.8, inner.W/2.6)))
	if graded := r.graded[0]; graded != nil && graded.Done() {
		c.Text(c.Counted("result.mistakes", graded.Counts[review.Mistake]+graded.Counts[review.Blunder]), note, widget.Small())
	} else {
		c.Text(c.Say("result.grading"), note, widget.Small())
	}
}

func (r *result) drawDetails(c *shell.Context, panel canvas.Rect) {
	sum := &r.summaries[0]
	c.Panel(panel)
	list := [...]widget.Reading{
		{Name: c.Say("figure.time"), Value: c.Clock(sum.Time, 0)},
		{Name: c.Say("figure.lines"), Value: c.Number(sum.Lines)},
		{Name: c.Say("figure.level"), Value: c.Number(sum.Level)},
		{Name: c.Say("figure.pieces"), Value: c.Number(sum.Pieces)},
		{Name: c.Say("figure.pace"), Value: c.PerSecond(sum.Pieces, sum.Time)},
		{Name: c.Say("figure.keys"), Value: c.Ratio(float64(sum.Presses), float64(sum.Pieces))},
		{Name: c.Say("stat.faults"), Value: c.Number(sum.Faults)},
		{Name: c.Say("stat.combo"), Value: c.Number(sum.BestCombo)},
	}
	// The score takes the place of whichever figure leads instead.
	if score := (widget.Reading{Name: c.Say("figure.score"), Value: c.Number(sum.Score)}); r.category.Ranking() == modes.ByLines || r.fellShort() {
		list[1] = score
	} else if r.countsTime() || r.category.Ranking() == modes.ByGrade {
		list[0] = score
	} else if r.category.Ranking() == modes.ByCombo {
		list[len(list)-1] = score
	}
	for i, item := range list {
		drawPair(c, panel.Inset(16, 10).Column(i/4, 2, 20).Row(i%4, 4, 0), item, widget.Ink)
	}
}

// drawPair puts a name at the left of a cell and its value at the right.
func drawPair(c *shell.Context, cell canvas.Rect, item widget.Reading, colour canvas.Color) {
	cell.CutRight(c.Text(item.Value, cell, widget.Figure(15).In(colour).Aligned(canvas.Right)) + 4)
	c.Text(item.Name, cell, widget.Small())
}

func (r *result) drawClears(c *shell.Context, panel canvas.Rect) {
	sum := &r.summaries[0]
	c.Panel(panel)
	plain, minis, spins := sum.Clears[game.NoSpin], sum.Clears[game.MiniSpin], sum.Clears[game.FullSpin]
	rows := []struct {
		key   string
		count int
	}{
		{"clear.single", plain[1]}, {"clear.double", plain[2]}, {"clear.triple", plain[3]}, {"clear.quad", plain[4]},
		{"clear.perfect", sum.Perfects},
		{"clear.mini", minis[0] + minis[1] + minis[2]}, {"clear.spin", spins[0]},
		{"clear.spinSingle", spins[1]}, {"clear.spinDouble", spins[2]}, {"clear.spinTriple", spins[3]},
	}
	perColumn := 5
	if !r.Match.Rules().HasSpins() {
		rows, perColumn = rows[:4], 2
	}
	for i, row := range rows {
		colour := widget.Ink
		if row.count == 0 {
			colour = widget.Dim.Alpha(0.6)
		}
		drawPair(c, panel.Inset(16, 10).Column(i/perColumn, 2, 20).Row(i%perColumn, perColumn, 0), widget.Reading{Name: c.Say(row.key), Value: c.Number(row.count)}, colour)
	}
}
