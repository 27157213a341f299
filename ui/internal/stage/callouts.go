package stage

import (
	"time"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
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

// React starts the effects and sounds for what has happened. It uses the events up.
func (s *Stage) React(c *shell.Context, events []game.Event) {
	var lastLock game.Cell
	for _, e := range events {
		seat := int(e.Player)
		b := &s.boards[seat]
		b.effects.Start(s.match, e, c.Now)
		switch e.Type {
		case game.Locked:
			lastLock = s.match.Rules().Cells(e.Piece)[1]
			if e.Clear.Lines > 0 || e.Clear.Spin != game.NoSpin {
				b.callout = callout{clear: e.Clear, at: c.Now}
			}
		case game.LevelledUp:
			if b.callout.at != c.Now {
				b.callout = callout{at: c.Now}
			}
			b.callout.level = e.Count
		case game.Sent, game.Cancelled:
			target := seat
			if e.Type == game.Sent {
				target = 1 - seat
			}
			s.shots[s.fired%len(s.shots)] = shot{seat, target, lastLock, e.Count, c.Now}
			s.fired++
		}
	}
	// The sound favours seat 0. That should be the player's own, and two people are equals.
	for i := range events {
		if e := &events[i]; s.players[0] == s.players[1] && e.Type < game.Lost {
			e.Player = 0
		} else {
			e.Player ^= uint8(s.own())
		}
	}
	c.Sound.Hear(events)
}

// ClearEffects ends all effects, as when the game jumps to another moment.
func (s *Stage) ClearEffects() {
	s.shots = [len(s.shots)]shot{}
	for i := range s.boards {
		s.boards[i].effects, s.boards[i].callout = field.Effects{}, callout{}
	}
}

func (s *Stage) drawCallout(c *shell.Context, call *callout, area canvas.Rect, align canvas.Align) {
	const shown, fade, slide = 1700 * time.Millisecond, 400 * time.Millisecond, 140 * time.Millisecond
	age := c.Now - call.at
	if call.at == 0 || age > shown {
		return
	}
	opacity := min(1, float32(shown-age)/float32(fade))
	if align == canvas.Centre {
		// Over the board only the rare feats are named, and faintly enough to play through.
		if opacity *= 0.8; call.clear.Lines < 4 && call.clear.Spin == game.NoSpin && call.clear.Combo < 2 && !call.clear.Perfect && call.level == 0 {
			return
		}
	}
	area = area.Centred(area.W, 100)
	if !c.Look.ReducedMotion {
		area.Y += 10 * max(0, 1-float32(age)/float32(slide))
	}
	line := func(text string, height float32, style canvas.Style) {
		if text != "" {
			at := area.CutTop(height)
			c.Text(text, at.Moved(0, 1.5), style.Aligned(align).In(widget.Dark.Alpha(opacity*0.7)))
			c.Text(text, at, style.Aligned(align).In(style.Color.Alpha(opacity)))
		}
	}
	var above, combo, level, points string
	colour := widget.Ink
	switch {
	case call.clear.Spin != game.NoSpin:
		colour = 0xdcb0ffff
	case call.clear.Lines >= 4:
		colour = 0x8ee8ffff
	}
	if call.clear.Perfect {
		above = c.Say("clear.perfect")
	} else if call.clear.BackToBack {
		above = c.Say("clear.backToBack")
	}
	if call.clear.Combo > 0 {
		combo = c.Say("clear.combo", c.Number(call.clear.Combo))
	}
	if call.level > 0 {
		level = c.Say("hud.level", c.Number(call.level))
	}
	if call.clear.Points > 0 && s.traits().Shows(modes.Score) {
		points = c.Join("+", c.Number(call.clear.Points))
	}
	line(above, 20, widget.Heading().Sized(13.5).In(widget.Accent))
	line(c.Clear(call.clear), 32, widget.Strong(25).In(colour))
	line(c.Dotted(combo, points), 24, widget.Strong(17))
	line(level, 24, widget.Strong(17).In(widget.Green))
}

func (s *Stage) drawShots(c *shell.Context) {
	const flight, tail = 380 * time.Millisecond, 7
	for _, shot := range s.shots {
		part := float32(c.Now-shot.at) / float32(flight)
		if shot.at == 0 || part > 1 || c.Look.ReducedMotion {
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
			c.Glow(x, y, radius*1.5, colour.Alpha(fading))
			c.Glow(x, y, radius*0.6, canvas.White.Alpha(fading))
		}
	}
}
