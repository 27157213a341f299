package stage

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// reading spells one of a lone board's figures.
func (s *Stage) reading(c *shell.Context, f modes.Figure) widget.Reading {
	m := s.match
	stats, clock := m.Player(0).Stats(), max(0, m.Clock())
	switch f {
	case modes.Score:
		return widget.Reading{Name: c.Say("stat.score"), Value: c.Number(stats.Score)}
	case modes.Level:
		return widget.Reading{Name: c.Say("stat.level"), Value: c.Number(stats.Level)}
	case modes.Pieces:
		return widget.Reading{Name: c.Say("stat.pieces"), Value: c.Number(stats.Pieces)}
	case modes.Pace:
		return widget.Reading{Name: c.Say("stat.pace"), Value: c.PerSecond(stats.Pieces, clock)}
	case modes.Time:
		return widget.Reading{Name: c.Say("stat.time"), Value: c.Clock(clock, 2)}
	case modes.LeftOfGoal:
		return s.leftOfGoal(c)
	}
	lines := widget.Reading{Name: c.Say("stat.lines"), Value: c.Number(stats.Lines)}
	if m.Mode().GoalUnit() == game.Lines && m.Goal() > 0 {
		lines.OutOf = c.Join("/ ", c.Number(m.Goal()))
	}
	return lines
}

func (s *Stage) leftOfGoal(c *shell.Context) widget.Reading {
	done, goal := s.progress()
	switch left := max(0, goal-done); s.match.Mode().GoalUnit() {
	case game.Seconds:
		return widget.Reading{Name: c.Say("stat.timeLeft"), Value: c.Clock(game.Time(left), 1)}
	case game.GarbageRows:
		return widget.Reading{Name: c.Say("stat.rowsLeft"), Value: c.Number(int(left))}
	default:
		return widget.Reading{Name: c.Say("stat.linesLeft"), Value: c.Number(int(left))}
	}
}

// progress returns how far a lone board has come towards its goal, which is 0 if it has none.
func (s *Stage) progress() (done, goal int64) {
	m := s.match
	stats, goal := m.Player(0).Stats(), int64(m.Goal())
	switch m.Mode().GoalUnit() {
	case game.Seconds:
		return int64(max(0, m.Clock())), goal * int64(game.Second)
	case game.GarbageRows:
		return int64(stats.Dug), goal
	}
	return int64(stats.Lines), goal
}

// readings returns the mode's three figures, the weightiest first.
func (s *Stage) readings(c *shell.Context) (list [3]widget.Reading) {
	for i, figure := range s.traits().Figures {
		list[i] = s.reading(c, figure)
	}
	return list
}

// ShowsClock reports whether the time needs a place of its own.
func (s *Stage) ShowsClock() bool { return s.traits().Clock && !s.HideClock }

func (s *Stage) drawFigures(c *shell.Context, panel canvas.Rect) {
	c.Panel(panel)
	inner := panel.Inset(16, 6)
	list := s.readings(c)
	if done, goal := s.progress(); goal > 0 {
		bar := inner.CutBottom(20)
		c.Progress(bar.CutTop(5), float32(done)/float32(goal))
	}
	for i, size := range [3]float32{30, 24, 24} {
		c.Reading(inner.Row(i, 3, 0), list[i], min(size, inner.H/6.6))
	}
}

func (s *Stage) drawFigureStrip(c *shell.Context, strip canvas.Rect) {
	c.Panel(strip)
	inner := strip.Inset(12, 4)
	list := s.readings(c)
	if done, goal := s.progress(); goal > 0 {
		c.Progress(canvas.Rect{X: inner.X, Y: strip.Bottom() - 5, W: inner.W, H: 2}, float32(done)/float32(goal))
	}
	if s.ShowsClock() {
		c.Reading(inner.CutRight(inner.W*0.19), widget.Reading{Name: c.Say("stat.time"), Value: c.Clock(s.match.Clock(), 0)}, 19)
		c.Reading(inner.CutRight(inner.W*0.24), list[1], 19)
		c.Reading(inner.CutRight(inner.W*0.46), list[2], 19)
		c.Reading(inner.CutLeft(inner.W-6), list[0], 19)
		return
	}
	for i, r := range list {
		c.Reading(inner.Column(i, 3, 6), r, 19)
	}
}

// drawStanding shows who plays a versus board, their rounds and their attack.
func (s *Stage) drawStanding(c *shell.Context, seat int, strip canvas.Rect) {
	const pip = 16
	c.Panel(strip)
	inner, stats := strip.Inset(12, 5), s.match.Player(seat).Stats()
	if inner.W > 290 {
		c.Reading(inner.CutRight(104), widget.Reading{Name: c.Say("stat.pace"), Value: c.PerSecond(stats.Pieces, s.match.Clock())}, 18)
	}
	if inner.W > 170 {
		c.Reading(inner.CutRight(78), widget.Reading{Name: c.Say("stat.attack"), Value: c.Number(stats.Attack)}, 18)
	}
	c.Text(c.Seat(s.players, seat), inner.CutTop(24), widget.Strong(16))
	for round := range s.match.Goal() {
		colour := widget.Edge
		if round < s.match.Wins()[seat] {
			colour = widget.Accent
		}
		c.Disc(inner.X+5+pip*float32(round), inner.MidY(), 5.5, colour)
	}
}
