package versus

import (
	"linefall/game"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// tuning sets the three parts of one side's handicap, each by itself.
type tuning struct {
	shell.Base
	name     string
	handicap *game.Handicap
}

func (t *tuning) View(c *shell.Context) shell.Request {
	const rows = 3
	bar := c.Page(c.Say("tuning.title"), t.name, 620, widget.FormHeight(rows)+110)
	bar.Note(c.Say("key.change"), "←", "→")
	if bar.Back(c.Say("key.back")) || c.Take(widget.Accept) {
		return shell.Back()
	}
	f, h := widget.BeginForm(c.Kit, bar.Rest(), rows), t.handicap
	defer f.End()
	slide := func(key, shown string, value *int, least, most, step int) {
		*value = least + c.Slider(f.Row(c.About("tuning.", key)), c.Name("tuning.", key), shown, *value-least, most-least, step)
	}
	slide("attack", c.Percent(100+h.Attack), &h.Attack, game.LeastAttack, game.MostAttack, 5)
	slide("garbage", c.Number(h.Garbage), &h.Garbage, 0, game.MostGarbage, 1)
	slide("gravity", c.Signed(h.Gravity), &h.Gravity, -game.MostGravity, game.MostGravity, 1)
	return nil
}
