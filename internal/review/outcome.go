package review

import (
	"linefall/game"
	"linefall/internal/bot"
)

// outcome is what a move does to a position, garbage aside.
type outcome struct {
	after     bot.Position
	clear     game.Clear
	lost      bool
	doomed    bool // the search found no way through the pieces in sight
	roofsSlot bool // what it covers is the roof of a new T-spin slot
	cancels   int  // waiting garbage lines
	damage
}

func outcomeOf(p *bot.Position, m bot.Move) outcome {
	calm := *p
	calm.Incoming = 0
	o := outcome{damage: damageOf(p.Rules, &p.Grid, m.Piece)}
	o.after, o.clear, o.lost = calm.After(m)
	if p.Rules.Cancels() {
		o.cancels = min(p.Incoming, o.clear.Attack)
	}
	o.roofsSlot = o.covers > 0 && o.covers <= 2 && hasSpinSlot(&o.after) && !hasSpinSlot(p)
	return o
}
