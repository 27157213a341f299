package learn

import (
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
		// lessons

		// puzzles, rush, today

		// mistakes

		// openers

		// insights

		// glossary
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
	school *School
	cards  []card
	lit    int
}

// NewHub returns Learn's first screen.
func NewHub(school *School) shell.Screen { return &hub{school: school} }

func (h *hub) Opened(*shell.Context) {
	for _, s := range sections() {
		picture, _ := task.Parse(s.id + " " + s.picture) // a test plays every one
		h.cards = append(h.cards, card{section: s, reel: NewReel(picture)})
	}
}

func (h *hub) Shown(c *shell.Context) {
	h.wake(c)
	h.Reload(c)
}

func (h *hub) Reload(c *shell.Context) {
	for i := range h.cards {
		h.cards[i].stands = h.cards[i].standing(c, h.school)
	}
}

func (h *hub) Intercept(c *shell.Context, _ input.Event) (shell.Request, bool) {
	h.wake(c)
	return nil, false
}

func (h *hub) wake(c *shell.Context) {
	for _, k := range h.cards {
		k.reel.Wake(c.Now)
	}
}

func (h *hub) View(c *shell.Context) shell.Request {
	const gap = 10
	bar := c.Page(c.Say("title.learn"), "", 1040, 700)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	for i := range h.cards {
		k, place := &h.cards[i], area.Row(i/2, 4, gap).Column(i%2, 2, gap)
		focused := c.Focusable(place)
		if k.draw(c, place, focused); c.Clicked(place) || focused && c.Take(widget.Accept) {
			return k.open(c, h.school)
		}
	}
	return nil
}

func (k *card) draw(c *shell.Context, r canvas.Rect, lit bool) {
	c.Panel(r)
	inner := r.Inset(10, 8)
	k.reel.Draw(c, inner.CutLeft(inner.W/3))
	c.Text(c.Name("learn.", k.id), inner.CutTop(28), widget.Strong(19))
	c.Text(k.stands.text, inner.CutTop(28), widget.Figure(14).In(field.Gold))
}
