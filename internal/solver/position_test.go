package solver

import (
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func positionOf(t *testing.T, held game.Kind, queue string, rows ...string) bot.Position {
	p := bot.Position{Rules: modern(), Grid: gridOf(t, rows...), Hold: held, CanHold: true}
	for _, letter := range queue {
		kind, _ := ParsePiece(letter)
		p.Reveal(game.Shape{Kind: kind})
	}
	return p
}

func TestFind(t *testing.T) {
	well := []string{"XXXXXX....", "XXXXXX...."}
	with := func(p bot.Position, change func(*bot.Position)) bot.Position {
		change(&p)
		return p
	}
	for name, c := range map[string]struct {
		position bot.Position
		budget   int
		want     Answer
		holds    string
	}{
		"in order":             {positionOf(t, game.None, "OOT", well...), 1e4, Possible, "--"},
		"holding the first":    {positionOf(t, game.None, "SOO", well...), 1e4, Possible, "h-"},
		"the held piece last":  {positionOf(t, game.I, "I", well...), 1e4, Possible, "-h"},
		"out of the hold":      {positionOf(t, game.J, "SJ", well...), 1e4, Possible, "h-"},
		"the hold is spent":    {with(positionOf(t, game.J, "SJ", well...), func(p *bot.Position) { p.CanHold = false }), 1e4, Impossible, ""},
		"too few pieces":       {positionOf(t, game.None, "IOTS"), 1e4, Impossible, ""},
		"no budget":            {positionOf(t, game.None, "OOT", well...), 1, Unknown, ""},
		"another rule set":     {with(positionOf(t, game.None, "OO", well...), func(p *bot.Position) { p.Rules = game.RulesByID("classic") }), 1e4, Unknown, ""},
		"over a full row":      {positionOf(t, game.None, "I", "XXXXXX....", "XXXXXXXXXX"), 1e4, Possible, "-"},
		"more lines than rows": {positionOf(t, game.None, "OOOOO"), 1e4, Possible, "-----"},
	} {
		moves, answer := Find(&c.position, c.budget)
		holds, p := "", c.position
		var last game.Clear
		for _, move := range moves {
			holds += map[bool]string{true: "h", false: "-"}[move.Hold]
			p, last, _ = p.After(move)
		}
		if answer != c.want || holds != c.holds || last.Perfect != (c.want == Possible) {
			t.Errorf("%s: answer %d with holds %q, perfect %v", name, answer, holds, last.Perfect)
		}
	}
}
