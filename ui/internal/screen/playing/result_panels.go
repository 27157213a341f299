package playing

import (
	"math"
	"slices"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (r *result) drawFigures(c *shell.Context, panel canvas.Rect, category store.Category) {
	sum := &r.summaries[r.shown]
	c.Panel(panel)
	inner := panel.Inset(18, 8)
	score := widget.Reading{Name: c.Say("figure.score"), Value: c.Number(sum.Score)}
	elapsed := widget.Reading{Name: c.Say("figure.time"), Value: c.Clock(sum.Time, 0)}
	lines := widget.Reading{Name: c.Say("figure.lines"), Value: c.Number(sum.Lines)}
	list := [...]widget.Reading{
		score, elapsed, lines,
		{Name: c.Say("figure.pieces"), Value: c.Number(sum.Pieces)},
		{Name: c.Say("figure.level"), Value: c.Number(sum.Level)},
		{Name: c.Say("stat.paceLong"), Value: c.PerSecond(sum.Pieces, sum.Time)},
		{Name: c.Say("stat.keys"), Value: c.Ratio(float64(sum.Presses), float64(sum.Pieces))},
		{Name: c.Say("stat.faults"), Value: c.Number(sum.Faults)},
		{Name: c.Say("stat.combo"), Value: c.Number(sum.BestCombo)},
	}
	switch category.Ranking() {
	case modes.ByTime:
		elapsed.Value = c.Clock(sum.Time, 3)
		list[0], list[1] = elapsed, score
	case modes.ByLines:
		list[0], list[2] = lines, score
	case modes.ByWins:
		list[0] = widget.Reading{Name: c.Join(c.Seat(r.plan.Players, 0), " – ", c.Seat(r.plan.Players, 1)), Value: c.Rounds(r.Match.Wins())}
		list[4] = widget.Reading{Name: c.Say("figure.attack"), Value: c.Number(sum.Attack)}
	}
	top := inner.CutTop(min(120, inner.H*0.3))
	remark, colour := r.remark(c, category)
	c.Text(remark, top.CutBottom(22), widget.Strong(15).In(colour))
	c.Reading(top, list[0], min(50, top.H*0.6))
	for i, item := range list[1:] {
		cell := inner.Row(i/2, 4, 0).Column(i%2, 2, 18)
		c.Reading(cell, item, min(24, cell.H*0.42))
	}
}

// whose adds to a heading, in a match, the name of the player on show.
func (r *result) whose(c *shell.Context, key string) string {
	if r.Match.Players() == 1 {
		return c.Say(key)
	}
	return c.Dotted(c.Seat(r.plan.Players, r.shown), c.Say(key))
}

func (r *result) remark(c *shell.Context, category store.Category) (string, canvas.Color) {
	switch {
	case r.Forfeit != nil:
		return c.Cause(r.Forfeit), c.Accent
	case r.Match.Players() > 1:
		return r.whose(c, "result.figures"), widget.Blue
	case r.Rank == 1:
		return c.Say("result.newBest"), c.Accent
	case r.Rank > 1:
		return c.Say("result.rank", c.Number(r.Rank)), widget.Green
	case category.Ranking() == modes.ByTime && r.Match.Player(0).Lost():
		return c.Say("result.unfinished"), widget.Dim
	}
	return "", 0
}

func (r *result) drawClears(c *shell.Context, panel canvas.Rect) {
	sum, inner := &r.summaries[r.shown], c.Card(panel, r.whose(c, "result.clears"))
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
		cell, style := inner.Column(i/perColumn, 2, 24).Row(i%perColumn, perColumn, 0), widget.Figure(15).Aligned(canvas.Right)
		if row.count == 0 {
			style.Color = widget.Dim.Alpha(0.6)
		}
		cell.CutRight(c.Text(c.Number(row.count), cell, style) + 4)
		c.Text(c.Say(row.key), cell, widget.Small())
	}
}

func (r *result) drawPace(c *shell.Context, panel canvas.Rect) {
	sum, inner := &r.summaries[r.shown], c.Card(panel, r.whose(c, "result.pace"))
	if len(sum.Pace) == 0 {
		return
	}
	high := max(0.5, float32(math.Ceil(float64(slices.Max(sum.Pace))*2.2))/2)
	area := c.Axes(inner, c.Ratio(float64(high), 1), "0", "0:00", c.Clock(sum.Time, 0))
	c.Plot(widget.Chart{Area: area, Count: len(sum.Pace), High: high}, len(sum.Pace), func(i int) float32 { return sum.Pace[i] })
}

// drawConfetti celebrates a new best.
func (r *result) drawConfetti(c *shell.Context) {
	const pieces, length = 90, 3.2
	t, bounds := float32((c.Now - r.opened).Seconds()), c.Bounds()
	if r.Rank != 1 || t > length || c.Look.ReducedMotion {
		return
	}
	for i := range pieces {
		// Multiples of irrational numbers scatter evenly.
		_, across := math.Modf(float64(i) * math.Phi)
		_, speed := math.Modf(float64(i) * math.Sqrt2)
		sway := float32(math.Sin(float64(t)*4 + float64(i)))
		y := (t*(0.35+0.4*float32(speed)) - 0.4*float32(i)/pieces) * bounds.H
		scrap := canvas.Rect{X: float32(across)*bounds.W + 14*sway, Y: y, W: 9, H: 3 + 6*max(sway, -sway)}
		c.Fill(scrap, field.ColorOf(game.I+game.Kind(i%7)).Alpha(length-t))
	}
}
