package study

import (
	"linefall/game"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// toolbox is the rest of Practice's tools, in a menu that any device can work.
type toolbox struct {
	shell.Base
	practice *Practice
}

var brushes = []game.Kind{game.Grey, game.I, game.O, game.T, game.S, game.Z, game.J, game.L}

func (t *toolbox) View(c *shell.Context) shell.Request {
	p, bench, g := t.practice, t.practice.Bench, t.practice.game
	bar := c.Page(c.Say("practice.tools"), c.Mode(g.Match().Mode()), 640, 552)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	rows := 9
	page, pages := bench.Pages()
	if pages > 1 {
		rows++
	}
	f := widget.BeginForm(c.Kit, bar.Rest(), rows)
	defer f.End()
	link := func(key, about string) bool { return c.Link(f.Row(c.Say(about)), c.Say(key), "") }
	if link("tools.queue", "tools.queue.about") {
		return shell.Instead(shell.Open(&queueEditor{bench: bench}))
	}
	finding := bench.Outlook() != nil
	if c.Toggle(f.Row(c.Say("tools.perfect.about")), c.Say("tools.perfect"), finding) != finding {
		bench.FindPerfectClears(!finding)
		return shell.Back()
	}
	t.viewSwitches(c, &f)
	switch {
	case link("tools.empty", "tools.empty.about"):
		c.Failed(bench.EmptyBoard(), "notice.cannotChange")
		return shell.Back()
	case link("tools.paste", "tools.paste.about"):
		p.paste()
		return shell.Back()
	}
	if link("tools.copyBoard", "tools.copy.about") {
		copyBoard(c, g.Match())
	}
	if link("tools.copyGame", "tools.copy.about") {
		copyGame(c, g.Replay())
	}
	if pages > 1 {
		if step := c.Choice(f.Row(c.Say("tools.paste.about")), c.Say("tools.page"), c.Join(c.Number(page+1), " / ", c.Number(pages))); step != 0 {
			p.turnPage(c, step)
			return shell.Back()
		}
	}
	return nil
}

func (t *toolbox) viewSwitches(c *shell.Context, f *widget.Form) {
	p, bench := t.practice, t.practice.Bench
	gravity := c.Toggle(f.Row(c.Say("option.gravity.about")), c.Say("option.gravity"), !p.game.Match().Player(0).NoGravity())
	c.Failed(p.game.SetGravity(gravity), "notice.cannotChange")
	if training := c.Toggle(f.Row(c.Say("option.trainer.about")), c.Say("option.trainer"), bench.Training()); training != bench.Training() {
		p.settings.Trainer = training
		bench.Train(training)
	}
	if c.Device != widget.Keyboard {
		return // painting needs a mouse
	}
	brush := c.Say("tools.grey")
	if bench.Brush != game.Grey {
		brush = bench.Brush.String()
	}
	bench.Brush = widget.Cycle(brushes, bench.Brush, c.Choice(f.Row(c.Say("practice.paint")), c.Say("tools.brush"), brush))
}
