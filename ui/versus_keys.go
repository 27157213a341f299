package ui

import (
	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// versusKeys shows both players their keys before the first round.
type versusKeys struct {
	screen
	setup game.Setup
}

func (v *versusKeys) hear(e input.Event) bool {
	if command := widget.CommandOf(e); e.Type == input.Pad && (command == widget.Left || command == widget.Right) {
		if v.pads.board(e.ID) != index(command == widget.Right) {
			v.pads.swapped[e.ID] = !v.pads.swapped[e.ID]
		}
		return true
	}
	return false
}

func (v *versusKeys) view() {
	bar := v.page(v.say("mode.versus"), v.goal(game.Versus, v.setup.Goal), 680, 530)
	bar.Accept(v.say("setup.start"))
	if bar.Back(v.say("key.back")) {
		v.pop()
		return
	}
	area := bar.Rest()
	area.H = min(area.H, 420)
	start := v.Button(area.CutBottom(50), v.say("setup.start"))
	v.Paragraph(v.say("versus.pads"), area.CutBottom(56).Inset(0, 8), widget.Small().In(widget.Ink).Aligned(canvas.Centre))
	for board := range 2 {
		inner := v.card(area.Column(board, 2, widget.Gap), v.side(replay.Lineup{}, board))
		controls{v.app, 2}.viewLegend(board, game.RulesByID(v.setup.Rules), inner, false)
	}
	if !start {
		return
	}
	if p := v.newGame(v.setup, replay.Lineup{}); p != nil {
		v.replace(p)
	}
}
