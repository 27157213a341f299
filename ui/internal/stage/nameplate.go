package stage

import (
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// nameplate is who plays a contested board, their rounds and handicap, and their first two figures.
type nameplate struct {
	Contender
	who     replay.Player
	goal    int
	note    string
	figures [2]widget.Reading
}

// draw shows the figures as far as there is room.
func (n nameplate) draw(c *shell.Context, strip canvas.Rect) {
	const pip, figure, face, narrowest = 16, 98, 40, 90
	c.Panel(strip)
	inner, who, goal, note := strip.Inset(12, 5), n.who, n.goal, n.note
	style, noteStyle := widget.Strong(16), widget.Small().Sized(12.5)
	pips := pip * float32(goal)
	needed := max(c.Width(n.Name, style), pips+c.Width(note, noteStyle))
	if who.BuiltIn() && inner.W >= needed+face {
		DrawPortrait(c, who, inner.CutLeft(face).Moved(-4, 0))
	}
	for _, reading := range n.figures {
		if inner.W >= max(needed, narrowest)+figure {
			c.Reading(inner.CutRight(figure).Inset(2, 0), reading, 18)
		}
	}
	c.Text(c.Shortened(n.Name, inner.W*1.15, style), inner.CutTop(24), style)
	if n.Trouble != "" {
		c.Outline(strip, widget.Radius, 2, widget.Amber)
		c.Text(n.Trouble, inner, widget.Strong(13).In(widget.Amber))
		return
	}
	drawPips(c, inner.X+5, inner.MidY(), min(pip, inner.W/float32(goal)), n.Wins, goal)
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
