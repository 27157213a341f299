package playing

import (
	"cmp"

	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// pauseMenu stands in place of the board, which stays hidden.
type pauseMenu struct {
	shell.Base
	over *Screen
}

func (m *pauseMenu) View(c *shell.Context) shell.Request {
	const width, button, gap = 340, 46, 8
	g, people := m.over.Game, m.over.people
	c.Dimmed = true
	bar := c.Bar(c.Margins())
	bar.Accept(c.Say("key.choose"))
	resume := bar.Escape(c.Say("pause.resume"))
	if _, works := m.over.restartPress(c); works {
		people.NoteKeys(c, &bar, store.Restart)
	}
	people.NoteKeys(c, &bar, store.Mute, store.Fullscreen)

	rows := float32(4)
	if g.CanFinish() {
		rows++
	}
	panel := bar.Rest().Centred(width, 124+rows*(button+gap))
	c.Panel(panel)
	m.drawBothKeys(c, panel)
	inner := panel.Inset(22, 16)
	c.Text(c.Say("pause.title"), inner.CutTop(46), widget.Strong(30).Aligned(canvas.Centre))
	c.Paragraph(cmp.Or(m.over.Activity.Staging(c).Title, c.MatchUp(g.Category(), g.Players())), inner.CutTop(46), widget.Small().Aligned(canvas.Centre))
	next := func(label string) bool {
		inner.CutTop(gap)
		return c.Button(inner.CutTop(button).Moved(0, -4), label)
	}
	switch {
	case next(c.Say("pause.resume")) || resume:
	case next(c.Say("action.restart")):
		return m.over.restart(c, shell.Back())
	case g.CanFinish() && next(c.Say("pause.finish")):
		return m.finish(c)
	case next(c.Say("title.settings")):
		return screen.Settings{}
	case next(c.Either(g.Policy().Stored, "pause.quit", "pause.leave")):
		return shell.BackPast(m.over)
	case c.TakeIf(m.over.meansRestart):
		return m.over.restart(c, shell.Back())
	case !c.TakeIf(people.Means(store.Pause)):
		return nil
	}
	return shell.Back()
}

// finish asks first if there is something to lose.
func (m *pauseMenu) finish(c *shell.Context) shell.Request {
	finish := func() shell.Request {
		m.over.Game.Finish()
		return shell.BackTo(m.over)
	}
	if !m.over.Game.WorthKeeping() {
		return finish()
	}
	return screen.Ask(screen.Question{Text: c.Say("ask.finish"), Detail: c.Say("ask.finish.detail"), Yes: c.Say("pause.finish"), Then: finish})
}

// drawBothKeys reminds two players of their keys, on either side of the menu.
func (m *pauseMenu) drawBothKeys(c *shell.Context, menu canvas.Rect) {
	width := min(220, menu.X-c.Margins().X-8)
	if len(m.over.people.Seats) < 2 || width < 130 {
		return
	}
	for seat, x := range [2]float32{menu.X - 8 - width, menu.Right() + 8} {
		inner := c.Card(canvas.Rect{X: x, Y: menu.Y, W: width, H: menu.H}, c.Seat(m.over.Game.Players(), seat))
		m.over.people.DrawLegend(c, seat, m.over.Game.Match().Rules(), inner)
	}
}
