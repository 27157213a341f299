package stage

import (
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// drawStanding shows who plays a contested board, their rounds and handicap, and as far as there is room their first two figures.
func (s *Stage) drawStanding(c *shell.Context, seat int, strip canvas.Rect) {
	const pip, figure, face, narrowest = 16, 98, 40, 90
	is, goal := s.contender, 0
	if s.arena != nil {
		goal = s.arena.Goal
	} else {
		is, goal = Contender{Name: c.Seat(s.players, seat), Wins: s.match.Wins()[seat]}, s.match.Goal()
	}
	c.Panel(strip)
	inner := strip.Inset(12, 5)
	style, noteStyle := widget.Strong(16), widget.Small().Sized(12.5)
	who, note := s.players[seat], c.Handicap(s.match.Player(seat).Handicap())
	if who.Kind == replay.Adaptive {
		note = c.Strength(who.Level)
	}
	pips := pip * float32(goal)
	needed := max(c.Width(is.Name, style), pips+c.Width(note, noteStyle))
	if who.BuiltIn() && inner.W >= needed+face {
		DrawPortrait(c, who, inner.CutLeft(face).Moved(-4, 0))
	}
	for place := range 2 {
		if f, _ := s.figure(c, place); inner.W >= max(needed, narrowest)+figure {
			c.Reading(inner.CutRight(figure).Inset(2, 0), s.reading(c, seat, f), 18)
		}
	}
	c.Text(c.Shortened(is.Name, inner.W*1.15, style), inner.CutTop(24), style)
	if is.Trouble != "" {
		c.Outline(strip, widget.Radius, 2, widget.Amber)
		c.Text(is.Trouble, inner, widget.Strong(13).In(widget.Amber))
		return
	}
	drawPips(c, inner.X+5, inner.MidY(), min(pip, inner.W/float32(goal)), is.Wins, goal)
	inner.CutRight(6) // or the note runs into a figure
	if inner.CutLeft(pips); note != "" && inner.W >= 0.8*c.Width(note, noteStyle) {
		c.Text(note, inner, noteStyle)
	}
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
