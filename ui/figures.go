package ui

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

// reading is one figure on the play screen.
type reading struct{ name, value, outOf string }

// readings returns the mode's three figures, the weightiest first, and the progress to its goal, or -1.
func (s *stage) readings() (list [3]reading, progress float32) {
	m := s.match
	stats, goal, clock := m.Player(0).Stats(), m.Goal(), max(0, m.Clock())
	score := reading{name: s.say("stat.score"), value: s.count(stats.Score)}
	lines := reading{name: s.say("stat.lines"), value: s.count(stats.Lines)}
	pieces := reading{name: s.say("stat.pieces"), value: s.count(stats.Pieces)}
	pace := reading{name: s.say("stat.pace"), value: s.perSecond(stats.Pieces, clock)}
	elapsed := reading{name: s.say("stat.time"), value: s.clock(clock, 2)}
	switch m.Mode() {
	case game.Sprint:
		left := reading{name: s.say("stat.linesLeft"), value: s.count(max(0, goal-stats.Lines))}
		return [3]reading{left, elapsed, pace}, float32(stats.Lines) / float32(goal)
	case game.Dig:
		left := reading{name: s.say("stat.rowsLeft"), value: s.count(goal - stats.Dug)}
		return [3]reading{left, elapsed, pace}, float32(stats.Dug) / float32(goal)
	case game.Ultra:
		length := game.Time(goal) * game.Second
		left := reading{name: s.say("stat.timeLeft"), value: s.clock(length-clock, 1)}
		return [3]reading{left, score, pace}, float32(clock) / float32(length)
	case game.Zen, game.Practice:
		return [3]reading{lines, score, pieces}, -1
	}
	if progress = -1; goal > 0 {
		lines.outOf, progress = s.join("/ ", s.count(goal)), float32(stats.Lines)/float32(goal)
	}
	return [3]reading{score, {name: s.say("stat.level"), value: s.count(stats.Level)}, lines}, progress
}

// showsClock reports whether the time needs a place of its own.
func (s *stage) showsClock() bool { return s.match.Mode() == game.Marathon && !s.clockless }

func (s *stage) drawReading(r reading, at canvas.Rect, size float32) {
	s.figure(at, r.name, r.value, size)
	if r.outOf != "" {
		at = at.Centred(at.W, min(at.H, 22+size*1.15))
		at.CutTop(18 + size*0.25)
		at.CutLeft(s.Width(r.value, widget.Figure(size)) + 5)
		s.Text(r.outOf, at, widget.Figure(size*0.6).In(widget.Dim))
	}
}

func (s *stage) drawFigures(panel canvas.Rect) {
	s.Panel(panel)
	inner := panel.Inset(16, 6)
	list, progress := s.readings()
	if progress >= 0 {
		bar := inner.CutBottom(20)
		s.Progress(bar.CutTop(5), progress)
	}
	for i, size := range [3]float32{30, 24, 24} {
		s.drawReading(list[i], inner.Row(i, 3, 0), min(size, inner.H/6.6))
	}
}

func (s *stage) drawFigureStrip(strip canvas.Rect) {
	s.Panel(strip)
	inner := strip.Inset(12, 4)
	list, progress := s.readings()
	if progress >= 0 {
		s.Progress(canvas.Rect{X: inner.X, Y: strip.Bottom() - 5, W: inner.W, H: 2}, progress)
	}
	if s.showsClock() {
		s.figure(inner.CutRight(inner.W*0.19), s.say("stat.time"), s.clock(s.match.Clock(), 0), 19)
		s.drawReading(list[1], inner.CutRight(inner.W*0.24), 19)
		s.drawReading(list[2], inner.CutRight(inner.W*0.46), 19)
		s.drawReading(list[0], inner.CutLeft(inner.W-6), 19)
		return
	}
	for i, r := range list {
		s.drawReading(r, inner.Column(i, 3, 6), 19)
	}
}

// drawStanding shows who plays a versus board, their rounds and their attack.
func (s *stage) drawStanding(player int, strip canvas.Rect) {
	const pip = 16
	s.Panel(strip)
	inner, stats := strip.Inset(12, 5), s.match.Player(player).Stats()
	if inner.W > 290 {
		s.figure(inner.CutRight(104), s.say("stat.pace"), s.perSecond(stats.Pieces, s.match.Clock()), 18)
	}
	if inner.W > 170 {
		s.figure(inner.CutRight(78), s.say("stat.attack"), s.count(stats.Attack), 18)
	}
	s.Text(s.side(s.players, player), inner.CutTop(24), widget.Strong(16))
	for round := range s.match.Goal() {
		colour := widget.Edge
		if round < s.match.Wins()[player] {
			colour = widget.Accent
		}
		s.Disc(inner.X+5+pip*float32(round), inner.MidY(), 5.5, colour)
	}
}
