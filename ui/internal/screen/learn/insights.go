package learn

import (
	"math"
	"time"

	"linefall/game"
	"linefall/internal/learn/insights"
	"linefall/internal/learn/puzzles"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func insightsSection() section {
	return section{
		id: "insights", picture: "board=......S.../....L.S.../..Z.L.S... queue=I nohold pieces=1 all keys=crrrd",
		standing: insightsStanding,
		open: func(_ *shell.Context, s *School) shell.Request {
			return shell.Open(&insightsScreen{grading: grading{school: s}})
		},
	}
}

func insightsStanding(c *shell.Context, s *School) standing {
	games := insights.Of(s.Progress, "").Games
	if len(games) == 0 {
		return standing{text: c.Say("insights.unopened")}
	}
	return standing{text: c.Say("insights.standing", measureText(c, insights.Accuracy, insights.Accuracy.Over(games...))), begun: true}
}

// insightsScreen shows what the recent games have in common.
type insightsScreen struct {
	grading
	modes  []game.Mode // "" for all, and then each that has been played
	mode   game.Mode
	report insights.Report
	asOf   int // the progress's changes
}

func (s *insightsScreen) Shown(c *shell.Context) {
	s.grading.Shown(c)
	s.choose(s.mode)
}

func (s *insightsScreen) Tick(c *shell.Context) shell.Request {
	if s.grading.Tick(c); s.asOf != s.school.Progress.Changes() {
		s.choose(s.mode)
	}
	return nil
}

func (s *insightsScreen) choose(mode game.Mode) {
	p := s.school.Progress
	s.asOf, s.modes, s.mode, s.report = p.Changes(), append([]game.Mode{""}, insights.Modes(p)...), mode, insights.Of(p, mode)
	if mode != "" && len(s.report.Games) == 0 {
		s.choose("")
	}
}

func (s *insightsScreen) View(c *shell.Context) shell.Request {
	bar, severalModes := c.Page(c.Say("learn.insights"), s.status(c), 1000, 660), len(s.modes) > 2
	if severalModes {
		bar.Note(c.Say("records.mode"), "←", "→")
	}
	if len(s.report.Games) > 0 {
		bar.Accept(c.Say("key.choose"))
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	if len(s.report.Games) == 0 {
		return s.viewEmpty(c, area, false, c.Say("insights.empty"), c.Say("insights.how", c.Number(insights.FewestPieces)))
	}
	trends, advice := c.Split(area, 0.52)
	s.viewTrends(c, trends, severalModes)
	request := s.viewSuggestion(c, &advice)
	advice.CutBottom(widget.Gap)
	s.drawReasons(c, advice)
	return request
}

func (s *insightsScreen) viewTrends(c *shell.Context, panel canvas.Rect, severalModes bool) {
	c.Panel(panel)
	inner := panel.Inset(widget.ListPadding, 6)
	head, step := inner.CutTop(38), 0
	if severalModes {
		if step = c.Sideways(); c.IconButton(head.CutRight(40), widget.ChevronRight, c.Accent) {
			step++
		}
		if c.IconButton(head.CutLeft(40), widget.ChevronLeft, c.Accent) {
			step--
		}
	}
	if step != 0 {
		s.choose(widget.Cycle(s.modes, s.mode, step))
	}
	games, mode := s.report.Games, c.Say("insights.allModes")
	if s.mode != "" || !severalModes {
		mode = c.Mode(game.Mode(games[0].Mode))
	}
	c.Text(c.Dotted(mode, c.Counted("insights.games", len(games))), head.Inset(6, 0), widget.Strong(17).Aligned(canvas.Centre))
	inner = inner.Inset(8, 0)
	foot := inner.CutBottom(22)
	foot.CutLeft(readingWidth)
	foot.CutRight(scaleWidth)
	first, last := c.Day(time.Unix(games[0].At, 0)), c.Day(time.Unix(games[len(games)-1].At, 0))
	if c.Text(last, foot.Column(1, 2, 4), widget.Small().Sized(12).Aligned(canvas.Right)); first != last {
		c.Text(first, foot.Column(0, 2, 4), widget.Small().Sized(12))
	}
	for m := range insights.Measures {
		s.drawMeasure(c, inner.Row(int(m), int(insights.Measures), 0), m)
	}
}

const readingWidth, scaleWidth = 116, 40

func (s *insightsScreen) drawMeasure(c *shell.Context, row canvas.Rect, m insights.Measure) {
	games, label := s.report.Games, row.CutLeft(readingWidth).Centred(readingWidth, 72)
	label.CutRight(6)
	c.Text(c.Name("insights.measure.", m.String()), label.CutTop(18), widget.Heading())
	c.Text(measureText(c, m, m.Over(games...)), label.CutTop(34), widget.Figure(28))
	if gain, known := m.Trend(games); known {
		switch size := measureText(c, m, math.Abs(gain)); {
		case size == measureText(c, m, 0):
			c.Text(c.Say("insights.steady"), label, widget.Small().Sized(13))
		case gain > 0:
			c.Text(c.Say("insights.up", size), label, widget.Small().Sized(13).In(widget.Green))
		default:
			c.Text(c.Say("insights.down", size), label, widget.Small().Sized(13).In(warning))
		}
	}
	if len(games) == 1 {
		if m == insights.Speed { // the middle row
			c.Absence(c.Say("records.playMore"), row)
		}
		return
	}
	// The scale spans at least a fifth of the best, so that noise does not look like news.
	low, high := math.Inf(1), 0.0
	for _, g := range games {
		low, high = min(low, m.Over(g)), max(high, m.Over(g))
	}
	low = min(low, 0.8*high)
	row = row.Inset(0, max(7, row.H*0.12))
	scale, small := row.CutRight(scaleWidth), widget.Small().Sized(12).Aligned(canvas.Right)
	c.Text(measureText(c, m, high), scale.CutTop(14), small)
	c.Text(measureText(c, m, low), scale.CutBottom(14), small)
	colour := [...]canvas.Color{widget.Green, widget.Blue, field.Gold}[m]
	chart := widget.Chart{Area: row.Inset(4, 3), Count: len(games), Low: float32(low), High: float32(high), Color: colour}
	c.Plot(chart, len(games), func(i int) float32 { return float32(m.Over(games[i])) })
	for i, g := range games {
		c.Disc(chart.X(i), chart.Y(float32(m.Over(g))), 2.5, colour)
	}
}

func measureText(c *shell.Context, m insights.Measure, value float64) string {
	if m == insights.Speed {
		return c.Ratio(value, 1)
	}
	return c.Percent(int(math.Round(value)))
}

func (s *insightsScreen) drawReasons(c *shell.Context, panel canvas.Rect) {
	const most, least = 56, 28
	inner, reasons := c.Card(panel, c.Say("insights.reasons")), s.report.Reasons
	if len(reasons) == 0 {
		c.Absence(c.Say("summary.clean"), inner)
		return
	}
	reasons = reasons[:min(len(reasons), 6, int(inner.H/least))]
	height := min(most, inner.H/float32(len(reasons)))
	for _, share := range reasons {
		row := inner.CutTop(height).Centred(inner.W, min(34, height-2))
		bar := row.CutBottom(row.H / 6)
		c.Round(bar, bar.H/2, widget.Raised)
		bar.W = max(bar.H, bar.W*float32(share.Pieces)/float32(reasons[0].Pieces))
		c.Round(bar, bar.H/2, warning)
		row.CutRight(c.Text(c.Number(share.Pieces), row, widget.Figure(15).Aligned(canvas.Right)) + 8)
		c.Text(c.Name("insights.reason.", share.Kind.ID()), row, widget.Body().Sized(15))
	}
}

// viewSuggestion takes its room from the foot of an area.
func (s *insightsScreen) viewSuggestion(c *shell.Context, area *canvas.Rect) shell.Request {
	const button = 46
	next, style := s.report.Suggestion, widget.Body().Sized(15)
	why := c.Say("insights.noFault")
	switch {
	case next.Habit != "":
		why = c.Name("insights.habit.", next.Habit)
	case next.Technique != "":
		why = c.Name("technique.", next.Technique)
	case next.Reason != "":
		why = c.Say("insights.why", c.Name("insights.reason.", next.Reason))
	}
	height := c.ParagraphHeight(why, area.W-32, style)
	inner := c.Card(area.CutBottom(height+button+56), c.Say("insights.suggestion"))
	c.Paragraph(why, inner.CutTop(height+2), style)
	inner.CutBottom(5)
	label := c.Say("insights.puzzles")
	if next.Theme != puzzles.Any {
		label = c.Say("insights.theme", themeName(c, next.Theme))
	}
	if next.Lesson != "" {
		label = c.Say("insights.lesson", c.Name("lesson.", next.Lesson))
	}
	switch {
	case !c.Button(inner.CutBottom(button), label):
		return nil
	case next.Lesson != "":
		return screen.Lesson{ID: next.Lesson}
	}
	return s.school.playPuzzles(next.Theme)
}
