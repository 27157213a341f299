package menu

import (
	"linefall/internal/cpu"
	"linefall/internal/ladder"
	"linefall/internal/modes"
	"linefall/ui/internal/shell"
)

// Ladder asks for the CPU opponents.
type Ladder struct{ shell.Destination }

func (g *gallery) ladderCard() card {
	k := newCard("ladder.card", modes.Clip{Board: "......ZZ.. ......ZZ.. ....TTTT.. ....TTTT.. ..SSSSSS.. ..SSSSSS..", Drops: "O0:0"})
	k.open = func() shell.Request { return Ladder{} }
	k.lookUp = func(c *shell.Context) standing {
		l := ladder.Read(g.book)
		if count, _ := l.Beaten(); count > 0 {
			return standing{best: c.Say("ladder.beaten", c.Number(count), c.Number(cpu.Levels)), hasAny: true}
		}
		return standing{best: c.Say("ladder.next", c.Player(l.Next()))}
	}
	return k
}
