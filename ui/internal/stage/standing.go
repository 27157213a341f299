package stage

import (
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// drawStanding shows who plays a contested board, their rounds and their first two figures.
func (s *Stage) drawStanding(c *shell.Context, seat int, strip canvas.Rect) {
	const pip = 16
	is, goal := s.contender, 0
	if s.arena != nil {
		goal = s.arena.Goal
	} else {
		is, goal = Contender{Name: c.Seat(s.players, seat), Wins: s.match.Wins()[seat]}, s.match.Goal()
	}
	c.Panel(strip)
	inner := strip.Inset(12, 5)
	for place := range 2 {
		if f, _ := s.figure(c, place); inner.W > 200 {
			c.Reading(inner.CutRight(104).Inset(2, 0), s.reading(c, seat, f), 18)
		}
	}
	style := widget.Strong(16)
	c.Text(c.Shortened(is.Name, inner.W*1.15, style), inner.CutTop(24), style)
	if is.Trouble != "" {
		c.Outline(strip, widget.Radius, 2, troubleColour)
		c.Text(is.Trouble, inner, widget.Strong(13).In(troubleColour))
		return
	}
	drawPips(c, inner.X+5, inner.MidY(), min(pip, inner.W/float32(goal)), is.Wins, goal)
}

// drawPips has a dot for each round that it takes to win, from a point on.
func drawPips(c *shell.Context, x, y, step float32, wins, goal int) {
	for round := range goal {
		colour := widget.Edge
		if round < wins {
			colour = c.Accent
		}
		c.Disc(x+step*float32(round), y, step*0.345, colour)
	}
}
