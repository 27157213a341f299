package award

import (
	"math"
	"time"

	"linefall/audio"
	"linefall/internal/history"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Prize is what one game has earned.
type Prize struct {
	Medal history.Medal
	Task  string         // what the medal took
	Feats []history.Feat // the easiest first
}

// Exists reports whether there is anything to celebrate.
func (p *Prize) Exists() bool { return p.Medal != history.NoMedal || len(p.Feats) > 0 }

// Cue returns the prize's sound.
func (p *Prize) Cue() audio.Cue { return audio.CueFeat + audio.Cue(p.Medal) }

// Draw shows the medal, or else the hardest feat, in a light that lasts longer for a better one, and names the rest.
func (p *Prize) Draw(c *shell.Context, panel canvas.Rect, since time.Duration) {
	const largest, headingHeight, titleHeight, othersHeight = 128, 18, 30, 26
	tier, others, heading := p.Medal, p.Feats, c.Say("medal.earned")
	title, task := "", p.Task
	if tier != history.NoMedal {
		title = Title(c, tier)
	} else {
		hardest := others[len(others)-1]
		tier, others, heading = hardest.Tier, others[:len(others)-1], c.Say("medal.featEarned")
		title, task = FeatName(c, hardest), FeatTask(c, hardest)
	}
	t := float32(since.Seconds())
	if c.Look.ReducedMotion {
		t = math.MaxInt16
	}
	c.Panel(panel)
	c.Outline(panel, widget.Radius, 2, Colour(tier))
	inner := panel.Inset(10, 6)
	size := min(largest, inner.H, inner.W*0.32)
	picture := inner.CutLeft(size+8).Centred(size, size)
	drawLight(c, picture, tier, t)
	arrived := min(1, 2.5*t)
	picture, tint := picture.Moved(0, -30*(1-arrived)*(1-arrived)), Earned.Alpha(arrived)
	if p.Medal != history.NoMedal {
		DrawMedal(c, picture, tier, tint)
	} else {
		DrawBadge(c, picture.Inset(size/10, size/10), p.Feats[len(others)], tint)
	}
	inner.CutLeft(8)
	style := widget.Small().In(widget.Ink)
	needed := titleHeight + c.ParagraphHeight(task, inner.W, style) + othersHeight*float32(min(1, len(others)))
	if inner = inner.Centred(inner.W, needed+headingHeight); inner.H > needed+headingHeight-1 {
		c.Text(heading, inner.CutTop(headingHeight), widget.Heading())
	}
	c.Text(title, inner.CutTop(titleHeight), widget.Strong(24).In(Colour(tier)))
	if len(others) > 0 {
		drawOthers(c, inner.CutBottom(othersHeight), others)
	}
	c.Paragraph(task, inner, style)
}

// drawOthers names feats after the badges of the hardest, as far as there is room.
func drawOthers(c *shell.Context, r canvas.Rect, feats []history.Feat) {
	const side, most = 22, 3
	r = r.CutBottom(side)
	names, style := FeatNames(c, feats), widget.Small().Sized(13)
	for i := range min(most, len(feats), int((r.W-5-c.Width(names, style))/side)) {
		DrawBadge(c, r.CutLeft(side), feats[len(feats)-1-i], Earned)
	}
	r.CutLeft(5)
	c.Text(names, r, style)
}

// drawLight comes to rest, so that a result that is left alone costs nothing.
func drawLight(c *shell.Context, r canvas.Rect, tier history.Medal, t float32) {
	colour, strength := Colour(tier), float32(c.Look.Effects)/100
	left := max(0, 1-t/(2+0.6*float32(tier)))
	x, y, rays := r.MidX(), r.MidY()+r.H/10, 6+2*int(tier)
	c.Glow(x, y, r.W*0.62, colour.Alpha(0.35))
	for i := range rays {
		c.Ray(x, y, r.W*(0.62+0.25*float32(tier)*left*strength), float32(i)/float32(rays)-0.2*left*left, 0.4/float32(rays), colour.Alpha(0.4+0.3*left))
	}
	for i := range 2 * int(tier) {
		sin, cos := math.Sincos(float64(i) * 2.4)
		twinkle := float32(math.Sin(float64(t)*3 + float64(i)*1.7))
		c.Star(x+r.W*0.55*float32(cos), y+r.H*0.5*float32(sin), 9*max(0, twinkle)*min(1, 3*left), canvas.White)
	}
}
