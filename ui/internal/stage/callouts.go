package stage

import (
	"time"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/reward"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// callout names a clear, a new level, a new grade or a record, or all that came at one moment.
type callout struct {
	clear  game.Clear
	level  int         // 0 unless it rose
	grade  modes.Grade // likewise
	record bool
	at     time.Duration
}

// current returns the call-out to add to, which is a new one unless it began at this moment.
func (call *callout) current(now time.Duration) *callout {
	if call.at != now {
		*call = callout{at: now}
	}
	return call
}

func (call *callout) isMilestone() bool { return call.level > 0 || call.grade > 0 || call.record }

// calloutSizes are those of the clear's name.
var calloutSizes = [reward.Rungs]float32{
	reward.Single: 17, reward.Mini: 20, reward.Double: 23, reward.Triple: 28, reward.SpinSingle: 30,
	reward.Quad: 40, reward.SpinDouble: 38, reward.SpinTriple: 42, reward.Perfect: 48,
}

type calloutLine struct {
	text   string
	size   float32
	colour canvas.Color
}

func (s *Stage) calloutLines(c *shell.Context, call *callout) (lines [7]calloutLine) {
	clear, rung := call.clear, reward.Of(call.clear)
	if clear.BackToBack {
		lines[0] = calloutLine{c.Say("clear.backToBack"), 18, field.Gold}
	}
	if lines[1] = (calloutLine{c.Clear(clear), calloutSizes[rung], field.RungColour(rung).Mix(canvas.White, 0.35)}); clear.Perfect {
		lines[1].text = c.Say("clear.perfect")
	}
	if clear.Combo > 0 {
		lines[2] = calloutLine{c.Say("clear.combo", c.Number(clear.Combo)), 18 + 4*float32(min(clear.Combo, 9)/2), field.Ember.Mix(canvas.White, 0.3)}
	}
	if clear.Points > 0 && s.traits().Shows(modes.Score) && !s.Trim.Bare {
		lines[3] = calloutLine{c.Join("+", c.Number(clear.Points)), 17, widget.Ink}
	}
	if call.level > 0 && !s.Trim.Bare {
		lines[4] = calloutLine{c.Say("hud.level", c.Number(call.level)), 30, field.Leaf}
	}
	if call.grade > 0 {
		lines[5] = calloutLine{c.Say("hud.grade", call.grade.String()), 34, field.Ice}
	}
	if call.record {
		lines[6] = calloutLine{c.Say("result.newBest"), 30, field.Gold}
	}
	return lines
}

// drawCalloutInWell is for a board with no room beside it. Only the rarer feats are named,
// in the free rows under the spawn, and faintly if the stack reaches up there.
func (s *Stage) drawCalloutInWell(c *shell.Context, seat int) {
	b := &s.boards[seat]
	if call := &b.callout; reward.Of(call.clear) < reward.Triple && call.clear.Spin == game.NoSpin && call.clear.Combo < 2 && !call.isMilestone() {
		return
	}
	const spawnRows, leastRows = 2, 5
	grid, area, opacity := s.match.Player(seat).Board().Grid(), b.view.Well.Inset(4, 0), float32(0.9)
	free := b.view.Rules.Height() - spawnRows - grid.Height()
	if free < leastRows {
		opacity = 0.3
	}
	area.Y, area.H = area.Y+spawnRows*b.view.Tile, float32(max(leastRows, min(free, 8)))*b.view.Tile
	if s.outcome(seat) == field.Playing {
		s.drawCallout(c, &b.callout, area, canvas.Centre, opacity)
	}
}

// drawCallout gives a greater deed larger type, a longer stay and a harder arrival.
func (s *Stage) drawCallout(c *shell.Context, call *callout, area canvas.Rect, align canvas.Align, opacity float32) {
	const fade, arrival, spacing = 400 * time.Millisecond, 160 * time.Millisecond, 1.25
	rung, age := reward.Of(call.clear), c.Now-call.at
	shown := 1200*time.Millisecond + time.Duration(rung)*130*time.Millisecond
	if call.isMilestone() {
		shown = max(shown, 2*time.Second)
	}
	if call.at == 0 || age > shown {
		return
	}
	opacity *= min(1, float32(shown-age)/float32(fade))
	lines, height, shrink := s.calloutLines(c, call), float32(0), float32(1)
	for _, line := range lines {
		height += line.size * spacing
	}
	shrink = min(1, area.H/height)
	area = area.Centred(area.W, height*shrink)
	if away := max(0, 1-float32(age)/float32(arrival)); !c.Look.ReducedMotion {
		area.Y += (6 + 2*float32(rung)) * away * away
	}
	for _, line := range lines {
		if line.text == "" {
			continue
		}
		at, style := area.CutTop(line.size*spacing*shrink), widget.Strong(line.size*shrink).Aligned(align)
		style.Size *= min(1, at.W/(c.Width(line.text, style)+2))
		if c.Look.LCD() && align == canvas.Centre {
			c.Fill(at, widget.Dark.Alpha(0.85*opacity))
		} else if align == canvas.Right {
			// A dark streak keeps the words legible in the brightest light.
			streak, dark := at, widget.Dark.Alpha(0.85*opacity)
			c.Fade(streak.CutRight(min(at.W, c.Width(line.text, style)+90)), dark.Alpha(0), dark)
			c.Fade(canvas.Rect{X: at.Right(), Y: at.Y, W: widget.Gap, H: at.H}, dark, dark.Alpha(0))
		}
		c.Text(line.text, at.Moved(0, 2), style.In(widget.Dark.Alpha(opacity*0.8)))
		c.Text(line.text, at, style.In(line.colour.Alpha(opacity)))
	}
}

// drawCalloutBelowBanner names every clear, since that is part of the teaching, and leaves the top rows to a verdict.
func (s *Stage) drawCalloutBelowBanner(c *shell.Context) {
	const bannerRows, rows = 7, 5
	b := &s.boards[0]
	area := b.view.Well.Inset(4, 0)
	area.CutTop(bannerRows * b.view.Tile)
	s.drawCallout(c, &b.callout, area.CutTop(rows*b.view.Tile), canvas.Centre, 0.95)
}
