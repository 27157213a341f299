package learn

import (
	"math"
	"time"

	"linefall/audio"
	"linefall/internal/learn/drill"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Summary is the screen with which a series ends. Back is always on offer.
type Summary struct {
	shell.Base
	Heading, Title string
	Starred        bool
	Stars          int
	Readings       []widget.Reading // at most three
	Text           string
	Choices        []Choice // at most three, the next step first

	since time.Duration
	rung  int // the stars that have been heard
}

// Choice is a button of a summary.
type Choice struct {
	Label, Detail string
	// Do usually returns [shell.Instead] of something, so that Back does not lead to the summary again.
	Do func(c *shell.Context) shell.Request
}

// Open asks for the summary in place of the series' game.
func (s *Summary) Open() shell.Request { return shell.Instead(shell.Open(s)) }

func (s *Summary) Opened(c *shell.Context) { s.since = c.Now }

const starEvery = 320 * time.Millisecond

func (s *Summary) Tick(c *shell.Context) shell.Request {
	if s.rung < s.Stars && c.Now-s.since >= time.Duration(s.rung+1)*starEvery {
		if s.rung++; s.rung == drill.MostStars {
			c.Sound.Play(audio.CueGo)
		} else {
			c.Sound.Play(audio.CueCount)
		}
	}
	return nil
}

func (s *Summary) View(c *shell.Context) shell.Request {
	const width, pad, gap, starsHeight, readingsHeight = 440, 22, 8, 84, 66
	c.Dimmed = true
	bar := c.Bar(c.Margins())
	bar.Accept(c.Say("key.choose"))
	back := bar.Back(c.Say("key.back"))
	area, style := bar.Rest(), widget.Body().Sized(15).In(widget.Dim).Aligned(canvas.Centre)
	var stars, readings float32
	if s.Starred {
		stars = starsHeight
	}
	if len(s.Readings) > 0 {
		readings = readingsHeight
	}
	text, buttons := c.ParagraphHeight(s.Text, min(width, area.W)-2*pad, style), float32(0)
	for _, choice := range s.Choices {
		buttons += choice.height() + gap
	}
	panel := area.Centred(width, 2*pad+62+stars+readings+text+buttons+4)
	c.Panel(panel)
	inner := panel.Inset(pad, pad-2)
	c.Text(s.Heading, inner.CutTop(20), widget.Heading().Aligned(canvas.Centre))
	c.Text(s.Title, inner.CutTop(42), widget.Strong(28).Aligned(canvas.Centre))
	if s.Starred {
		s.drawStars(c, inner.CutTop(stars).Centred(230, stars))
	}
	row := inner.CutTop(readings)
	for i, reading := range s.Readings {
		place := row.Column(i, len(s.Readings), gap).Inset(0, 5)
		c.Text(reading.Name, place.CutTop(18), widget.Heading().Aligned(canvas.Centre))
		c.Text(c.Join(reading.Value, reading.OutOf), place, widget.Figure(28).Aligned(canvas.Centre))
	}
	c.Paragraph(s.Text, inner.CutTop(text), style)
	inner.CutTop(6)
	for _, choice := range s.Choices {
		if inner.CutTop(gap); c.TallButton(inner.CutTop(choice.height()), choice.Label, choice.Detail) {
			return choice.Do(c)
		}
	}
	if back || len(s.Choices) == 0 && c.Take(widget.Accept) {
		return shell.Back()
	}
	return nil
}

func (choice *Choice) height() float32 {
	if choice.Detail != "" {
		return 56
	}
	return 44
}

// drawStars lets each star that was won land in turn.
func (s *Summary) drawStars(c *shell.Context, row canvas.Rect) {
	const size, landing = 56, 450 * time.Millisecond
	for i := range drill.MostStars {
		place, age := row.Column(i, drill.MostStars, 0), c.Now-s.since-time.Duration(i+1)*starEvery
		if c.Look.ReducedMotion {
			age = landing
		}
		if i >= s.Stars || age < 0 {
			c.Icon(widget.Star, place, size, widget.Edge)
			continue
		}
		left := max(0, 1-float32(age)/float32(landing))
		c.Glow(place.MidX(), place.MidY(), size*(0.9+left), field.Gold.Alpha(0.3+0.6*left))
		c.Icon(widget.Star, place.Moved(0, -14*float32(math.Sin(math.Pi*float64(left)))), size, field.Gold.Mix(canvas.White, left))
	}
}
