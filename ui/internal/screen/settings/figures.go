package settings

import (
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// figures picks the numbers that stand beside the board.
type figures struct {
	shell.Base
	chosen *store.Figures
}

func (s *figures) View(c *shell.Context) shell.Request {
	bar := c.Page(c.Say("option.figures"), "", 640, 340)
	bar.Note(c.Say("key.change"), "←", "→")
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	f := widget.BeginForm(c.Kit, bar.Rest(), len(s.chosen))
	defer f.End()
	for place, id := range s.chosen {
		// The place after the last figure stands for the mode's own choice.
		figure, name := modes.Figures, c.Either(place < len(modes.Traits{}.Figures), "figures.own", "figures.none")
		if picked, ok := modes.FigureNamed(id); ok {
			figure, name = picked, c.Name("figure.", id)
		}
		step := c.Choice(f.Row(c.Say("figures.about")), c.Say("figures.place", c.Number(place+1)), name)
		if figure = modes.Figure(widget.Wrap(int(figure), step, 0, int(modes.Figures))); figure == modes.Figures {
			s.chosen[place] = ""
		} else {
			s.chosen[place] = figure.String()
		}
	}
	return nil
}
