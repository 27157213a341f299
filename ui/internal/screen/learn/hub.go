package learn

import (
	"time"

	"linefall/internal/learn/lessons"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// section is a card of the hub. Its texts are learn.ID and learn.ID.line.
type section struct {
	id string
	// picture is a task, as [task.Parse] reads it, whose solution is the card's moving picture.
	// The first card has none, and shows the next lesson.
	picture string
	// standing is asked whenever the hub comes into view.
	standing func(c *shell.Context, s *School) standing
	open     func(c *shell.Context, s *School) shell.Request
}

// standing is where the player stands in a section.
type standing struct {
	text  string  // a few words
	begun bool    // the text is something that the player has earned
	part  float32 // done, from 0 to 1, for a bar; 0 for none
	due   bool    // something waits for the player
}

// sections are in this order: lessons, puzzles, rush, today, mistakes, openers, insights, glossary.
func sections() []section {
	return []section{
		{id: "lessons", standing: lessonsStanding, open: openLessons},

		puzzlesSection(), rushSection(), todaySection(),

		mistakesSection(),

		// openers

		insightsSection(),

		{id: "glossary", picture: glossaryPicture, standing: glossaryStanding, open: openGlossary},
	}
}

type card struct {
	section
	reel   *Reel
	stands standing
}

// hub is the way to everything in Learn.
type hub struct {
	shell.Base
	school      *School
	cards       []card
	firstLesson bool // is yet to be opened
	next        lessons.Lesson
	stirred     time.Duration // the last sign of life
}

// NewHub returns Learn's first screen. It can go straight on to the first lesson, from which Back leads to it.
func NewHub(school *School, firstLesson bool) shell.Screen {
	return &hub{school: school, firstLesson: firstLesson}
}

func (h *hub) Tick(*shell.Context) shell.Request {
	if !h.firstLesson {
		return nil
	}
	h.firstLesson = false
	return shell.Open(&idea{school: h.school, lesson: lessons.Courses()[0].Lessons[0]})
}

func (h *hub) Opened(*shell.Context) {
	for _, s := range sections() {
		k := card{section: s}
		if s.picture != "" {
			picture, _ := task.Parse(s.id + " " + s.picture) // a test plays every one
			k.reel = NewReel(picture)
		}
		h.cards = append(h.cards, k)
	}
}

func (h *hub) Shown(c *shell.Context) {
	h.Reload(c)
	h.stirred = c.Now
}

func (h *hub) Reload(c *shell.Context) {
	if next := h.school.nextLesson(); next.ID != h.next.ID {
		h.next, h.cards[0].reel = next, NewReel(next.Example)
	}
	for i := range h.cards {
		h.cards[i].stands = h.cards[i].standing(c, h.school)
	}
}

func (h *hub) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	h.stirred = c.Now
	return nil, false
}

const cardGap = 10

func (h *hub) View(c *shell.Context) shell.Request {
	bar := c.Page(c.Say("title.learn"), "", 1040, 700)
	if !c.Portrait() {
		bar.Note(c.Say("key.move"), "←", "→")
	}
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if step := c.Sideways(); step != 0 { // on from the end of one row to the next
		c.Focus.Set(widget.Wrap(c.Focus.Index, step, 0, len(h.cards)-1))
	}
	all := bar.Rest()
	if c.Portrait() {
		all = c.BeginList(all, max(all.H, float32(len(h.cards)+1)*(listedCard+cardGap)-cardGap))
		defer c.EndList()
	}
	for i := range h.cards {
		k, place := &h.cards[i], h.place(c, all, i)
		focused := c.Focusable(place)
		k.reel.PlayIf(focused, h.stirred)
		if i == 0 {
			h.drawLessons(c, place, focused)
		} else {
			k.draw(c, place, focused)
		}
		if c.Clicked(place) || focused && c.Take(widget.Accept) {
			return k.open(c, h.school)
		}
	}
	return nil
}

const listedCard = 96

// place gives the first card two cells, one above the other, of a grid: three by three, or in portrait a list.
func (h *hub) place(c *shell.Context, all canvas.Rect, i int) canvas.Rect {
	columns, rows := 3, 3
	if c.Portrait() {
		columns, rows = 1, len(h.cards)+1
	}
	if i >= columns {
		i++
	}
	cell := all.Row(i/columns, rows, cardGap).Column(i%columns, columns, cardGap)
	if i == 0 {
		cell.H += cardGap + cell.H
	}
	return cell
}

// drawCard draws a card's glass, and returns the room inside it and the style of its name.
func drawCard(c *shell.Context, r canvas.Rect, lit bool) (inner canvas.Rect, name canvas.Style) {
	c.Panel(r)
	if name = widget.Strong(19); lit {
		name.Color = c.Accent
		c.Round(r, widget.Radius, widget.Raised)
		c.Outline(r, widget.Radius, 2, c.Accent)
	}
	return r.Inset(10, 8), name
}

func (k *card) draw(c *shell.Context, r canvas.Rect, lit bool) {
	inner, name := drawCard(c, r, lit)
	var head, foot canvas.Rect
	line, style := c.Say(c.Join("learn.", k.id, ".line")), widget.Small().Sized(13)
	if r.W < 290 { // the name needs the whole width
		head, foot = inner.CutTop(24), inner.CutBottom(19)
		k.reel.Draw(c, inner.CutLeft(min(inner.W*0.36, inner.H*1.25)).Inset(0, 3))
		inner.CutLeft(8)
		if c.ParagraphHeight(line, inner.W, style) > inner.H {
			style.Size = 11.5
		}
		inner = inner.Centred(inner.W, c.ParagraphHeight(line, inner.W, style))
	} else {
		k.reel.Draw(c, inner.CutLeft(min(inner.W*0.42, inner.H*1.25)))
		inner.CutLeft(widget.Gap)
		inner = inner.Centred(inner.W, 112)
		head, foot = inner.CutTop(min(30, inner.H*0.3)), inner.CutBottom(19)
	}
	c.Text(c.Name("learn.", k.id), head, name)
	c.Paragraph(line, inner, style)
	if k.stands.due {
		c.Disc(r.Right()-16, r.Y+16, 5, c.Accent)
	}
	k.stands.draw(c, foot)
}

func (s *standing) draw(c *shell.Context, row canvas.Rect) {
	style := widget.Figure(14).In(field.Gold)
	if !s.begun {
		style = widget.Small().Sized(13).In(widget.Dim.Alpha(0.7))
	}
	if row.CutLeft(c.Text(s.text, row, style) + 10); s.part > 0 && row.W > 24 {
		c.Progress(row.Centred(row.W, 5), s.part)
	}
}

// drawLessons puts the next lesson foremost.
func (h *hub) drawLessons(c *shell.Context, r canvas.Rect, lit bool) {
	const wordsHeight = 104
	k := &h.cards[0]
	inner, name := drawCard(c, r, lit)
	inner = inner.Inset(4, 3)
	var picture canvas.Rect
	if r.W > 1.5*r.H {
		picture = inner.CutLeft(inner.W * 0.44)
		inner.CutLeft(widget.Gap + 2)
		inner = inner.Centred(inner.W, wordsHeight)
	} else {
		picture = inner.CutTop(inner.H - wordsHeight - 4)
		inner.CutTop(4)
	}
	k.reel.Draw(c, picture)
	c.Text(c.Name("learn.", k.id), inner.CutTop(36), name.Sized(25))
	c.Text(c.Either(k.stands.begun, "learn.nextLesson", "learn.beginWith"), inner.CutTop(18), widget.Heading())
	c.Text(c.Name("lesson.", h.next.ID), inner.CutTop(26), widget.Strong(17))
	k.stands.draw(c, inner)
}
