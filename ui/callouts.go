package ui

import (
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/widget"
)

// callout names a clear worth naming, or a new level.
type callout struct {
	clear game.Clear
	level int // 0 unless it rose
	at    time.Duration
}

// shot is an attack on its way to the other board, or into the player's own waiting lines.
type shot struct {
	from, to int
	cell     game.Cell
	lines    int
	at       time.Duration
}

// react lets the effects and the sound hear what has happened. It uses the events up.
func (s *stage) react(events []game.Event) {
	var lastLock game.Cell
	for _, e := range events {
		player := int(e.Player)
		b := &s.boards[player]
		b.effects.Hear(s.match, e, s.now)
		switch e.Type {
		case game.Locked:
			lastLock = s.match.Rules().Cells(e.Piece)[1]
			if e.Clear.Lines > 0 || e.Clear.Spin != game.NoSpin {
				b.callout = callout{clear: e.Clear, at: s.now}
			}
		case game.LevelledUp:
			if b.callout.at != s.now {
				b.callout = callout{at: s.now}
			}
			b.callout.level = e.Count
		case game.Sent, game.Cancelled:
			target := player
			if e.Type == game.Sent {
				target = 1 - player
			}
			s.shots[s.fired%len(s.shots)] = shot{player, target, lastLock, e.Count, s.now}
			s.fired++
		}
	}
	for i := range events {
		if s.players[0] == s.players[1] && events[i].Type < game.Lost {
			events[i].Player = 0 // the sound favours the first board, but two people are equals
		}
	}
	s.sound.Hear(events)
}

// calm ends all effects, as when the game jumps to another moment.
func (s *stage) calm() {
	s.shots = [len(s.shots)]shot{}
	for i := range s.boards {
		s.boards[i].effects, s.boards[i].callout = field.Effects{}, callout{}
	}
}

var clearKeys = [5]string{"", "clear.single", "clear.double", "clear.triple", "clear.quad"}

func (w *words) clearName(c game.Clear) string {
	lines := ""
	if c.Lines > 0 {
		lines = w.say(clearKeys[min(c.Lines, 4)])
	}
	switch {
	case c.Spin == game.NoSpin:
		return lines
	case c.Spin == game.MiniSpin:
		return w.say("clear.mini")
	}
	return w.say([...]string{"clear.spin", "clear.spinSingle", "clear.spinDouble", "clear.spinTriple"}[min(c.Lines, 3)])
}

func (s *stage) drawCallout(c *callout, area canvas.Rect, align canvas.Align) {
	const shown, fade, slide = 1700 * time.Millisecond, 400 * time.Millisecond, 140 * time.Millisecond
	age := s.now - c.at
	if c.at == 0 || age > shown {
		return
	}
	opacity := min(1, float32(shown-age)/float32(fade))
	if align == canvas.Centre {
		// Over the board only the rare feats are named, and faintly enough to play through.
		if opacity *= 0.8; c.clear.Lines < 4 && c.clear.Spin == game.NoSpin && c.clear.Combo < 2 && !c.clear.Perfect && c.level == 0 {
			return
		}
	}
	area = area.Centred(area.W, 100)
	if !s.settings.ReducedMotion {
		area.Y += 10 * max(0, 1-float32(age)/float32(slide))
	}
	line := func(text string, height float32, style canvas.Style) {
		if text != "" {
			at := area.CutTop(height)
			s.Text(text, at.Moved(0, 1.5), style.Aligned(align).In(widget.Dark.Alpha(opacity*0.7)))
			s.Text(text, at, style.Aligned(align).In(style.Color.Alpha(opacity)))
		}
	}
	var above, combo, level, points string
	colour := widget.Ink
	switch {
	case c.clear.Spin != game.NoSpin:
		colour = 0xdcb0ffff
	case c.clear.Lines >= 4:
		colour = 0x8ee8ffff
	}
	if c.clear.Perfect {
		above = s.say("clear.perfect")
	} else if c.clear.BackToBack {
		above = s.say("clear.backToBack")
	}
	if c.clear.Combo > 0 {
		combo = s.say("clear.combo", s.count(c.clear.Combo))
	}
	if c.level > 0 {
		level = s.say("hud.level", s.count(c.level))
	}
	if mode := s.match.Mode(); c.clear.Points > 0 && mode != game.Versus && mode != game.Sprint && mode != game.Dig {
		points = s.join("+", s.count(c.clear.Points))
	}
	line(above, 20, widget.Heading().Sized(13.5).In(widget.Accent))
	line(s.clearName(c.clear), 32, widget.Strong(25).In(colour))
	line(s.dotted(combo, points), 24, widget.Strong(17))
	line(level, 24, widget.Strong(17).In(widget.Green))
}

func (s *stage) drawShots() {
	const flight, tail = 380 * time.Millisecond, 7
	for _, shot := range s.shots {
		part := float32(s.now-shot.at) / float32(flight)
		if shot.at == 0 || part > 1 || s.settings.ReducedMotion {
			continue
		}
		source, target := s.boards[shot.from].view, s.boards[shot.to].view
		from := source.Cell(int(shot.cell.X), min(int(shot.cell.Y), source.Rules.Height()))
		toX, toY := target.Frame().X-target.Tile/4, target.Well.Bottom()-target.Tile
		colour := canvas.Color(0xff8a4cff)
		if shot.from == shot.to {
			colour = 0x7de3ffff
		}
		for i := range tail {
			t, fading := max(0, part-0.035*float32(i)), 1-float32(i)/tail
			x := from.MidX() + (toX-from.MidX())*t
			y := from.MidY() + (toY-from.MidY())*t - 14*source.Tile*t*(1-t)
			radius := source.Tile * (0.6 + 0.1*float32(min(shot.lines, 8))) * fading
			s.Glow(x, y, radius*1.5, colour.Alpha(fading))
			s.Glow(x, y, radius*0.6, canvas.White.Alpha(fading))
		}
	}
}
