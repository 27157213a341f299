package learn

import (
	"slices"

	"linefall/internal/learn/puzzles"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const puzzlesPicture = "board=...SS..OO./.ZSS...OO./ZZSST.LLL./ZSSTTTLZZ. queue=ILT nohold pieces=3 tspin=2 keys=rrrcrdlllccdrcscd"

func puzzlesSection() section {
	return section{
		id:      "puzzles",
		picture: puzzlesPicture,
		standing: func(c *shell.Context, s *School) standing {
			if len(s.Progress.History()) == 0 {
				return standing{text: c.Say("puzzles.unrated")}
			}
			return standing{text: c.Say("puzzles.yours", ratingText(c, s.Progress.Rating())), begun: true}
		},
		open: func(_ *shell.Context, s *School) shell.Request { return shell.Open(&puzzleMenu{school: s}) },
	}
}

// puzzleMenu shows the player's rating, and offers the themes.
type puzzleMenu struct {
	shell.Base
	school  *School
	picture *Reel // until there is a chart

	rating        puzzles.Rating
	opening       int   // the rating when the screen was opened
	recent        []int // ratings, the oldest first
	tried, solved int
	themes        []themeCount
}

type themeCount struct {
	theme     puzzles.Theme
	done, all int
}

func (m *puzzleMenu) Opened(*shell.Context) {
	picture, _ := task.Parse("puzzles " + puzzlesPicture) // the hub has shown it
	m.picture, m.opening = NewReel(picture), m.school.Progress.Rating().Points()
}

func (m *puzzleMenu) Shown(c *shell.Context) { m.Reload(c) }

func (m *puzzleMenu) Reload(*shell.Context) {
	const charted = 100
	p := m.school.Progress
	m.rating, m.recent, m.themes = p.Rating(), []int{puzzles.NewRating().Points()}, nil
	m.tried, m.solved = p.PuzzleCounts()
	for _, point := range p.History() {
		m.recent = append(m.recent, point.Points)
	}
	m.recent = m.recent[max(0, len(m.recent)-charted):]
	for _, theme := range puzzles.Themes() {
		done, all := puzzles.Count(theme, p.Tried)
		m.themes = append(m.themes, themeCount{theme, done, all})
	}
}

func (m *puzzleMenu) View(c *shell.Context) shell.Request {
	const gap = 7
	bar := c.Page(c.Say("learn.puzzles"), "", 920, 600)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	card, choices := c.Split(bar.Rest(), 0.42)
	m.drawRating(c, card)
	rows := 1 + (len(m.themes)+1)/2
	if c.TallButton(choices.Row(0, rows, gap), c.Say("puzzles.mixed"), c.Say("puzzles.mixed.line")) {
		return m.school.playPuzzles(puzzles.Any)
	}
	for i, t := range m.themes {
		if c.TallButton(choices.Row(1+i/2, rows, gap).Column(i%2, 2, gap), themeName(c, t.theme), c.Join(c.Number(t.done), " / ", c.Number(t.all))) {
			return m.school.playPuzzles(t.theme)
		}
	}
	return nil
}

func (m *puzzleMenu) drawRating(c *shell.Context, card canvas.Rect) {
	const size = 36
	inner := c.Card(card, c.Say("puzzles.rating"))
	row := inner.CutTop(size + 6)
	row.CutLeft(c.Text(ratingText(c, m.rating), row, widget.Figure(size)) + 10)
	if change := m.rating.Points() - m.opening; change > 0 {
		c.Text(signed(c, change), row, widget.Figure(20).In(widget.Green))
	} else if change < 0 {
		c.Text(signed(c, change), row, widget.Figure(20).In(warning))
	}
	note := c.Say("puzzles.note")
	c.Paragraph(note, inner.CutBottom(c.ParagraphHeight(note, inner.W, widget.Small())+4), widget.Small())
	if len(m.recent) < 2 {
		inner.CutTop(c.Paragraph(c.Say("puzzles.first"), inner, widget.Body().Sized(15)))
		if inner.H > 120 {
			m.picture.Draw(c, inner.Inset(10, 16))
		}
		return
	}
	c.Text(c.Say("puzzles.solved", c.Number(m.solved), c.Number(m.tried)), inner.CutTop(22), widget.Body().Sized(14))
	m.drawChart(c, inner.Inset(0, 6))
}

func (m *puzzleMenu) drawChart(c *shell.Context, area canvas.Rect) {
	const grid = 100
	low, high := slices.Min(m.recent)/grid*grid, slices.Max(m.recent)/grid*grid+grid
	area = c.Axes(area, c.Number(high), c.Number(low), "", "")
	chart := widget.Chart{Area: area, Count: len(m.recent), Low: float32(low), High: float32(high), Color: c.Accent}
	c.Plot(chart, len(m.recent), func(i int) float32 { return float32(m.recent[i]) })
}
