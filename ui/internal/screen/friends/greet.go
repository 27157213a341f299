package friends

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/online/protocol"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// greeter offers the few things that can be said.
type greeter struct {
	inRoom
	visit *visit
}

func (v *visit) greet() shell.Request { return shell.Open(&greeter{visit: v}) }

func greetKey(c *shell.Context, bar *widget.Bar) bool {
	return bar.Key(widget.Key(ebiten.KeyG, input.RB), c.Say("room.greet"))
}

func (g *greeter) View(c *shell.Context) shell.Request {
	const columns, rows, button = 2, (int(protocol.Greetings) + 1) / 2, 60
	bar := c.Page(c.Say("room.greet"), "", 560, float32(rows*button)+110)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	area.H = min(area.H, float32(rows*button))
	for greeting := range protocol.Greetings {
		if i := int(greeting); c.Button(area.Row(i/columns, rows, 8).Column(i%columns, columns, 8), c.Name("greeting.", greeting.String())) {
			g.visit.client.Greet(greeting)
			return shell.Back()
		}
	}
	return nil
}
