package field

import (
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
)

// Outcome is how a board's game, or its round, has ended.
type Outcome uint8

// The outcomes.
const (
	Playing    Outcome = iota
	ToppedOut          // the stack turns to stone, from the top down
	KnockedOut         // by an opponent: it shatters as well
	Succeeded          // it turns to gold, from the bottom up, under fireworks
)

const sweepTime = 900 * ms

type ending struct {
	outcome Outcome
	since   time.Duration
}

// End plays a board's ending, unless it has begun already.
func (fx *Effects) End(outcome Outcome, rules *game.Rules, b *game.Board, look Look, now time.Duration) {
	if outcome == fx.ending.outcome {
		return
	}
	switch fx.ending = (ending{outcome, now}); outcome {
	case ToppedOut:
		fx.push(0.3, now)
	case KnockedOut:
		fx.occasion(&knockOut, rules, now)
		fx.sparks.shatter(rules, b, look, now)
	case Succeeded:
		fx.occasion(&triumph, rules, now)
		fx.sparks.fireworks(rules, look, now)
	}
}

// EndingAge returns how long ago the ending began.
func (fx *Effects) EndingAge() time.Duration { return fx.now - fx.ending.since }

// drawEndedStack reports whether there is an ending to draw.
func (fx *Effects) drawEndedStack(v View, b *game.Board) bool {
	if fx.ending.outcome == Playing {
		return false
	}
	rows, left := v.Rules.Height()+v.Rules.Headroom(), fx.left(fx.ending.since, sweepTime)
	if v.Look.ReducedMotion {
		left = 0
	}
	swept := int(float32(rows) * (1 - left))
	for y := range rows {
		switch {
		case fx.ending.outcome == Succeeded && y < swept:
			v.row(b, y, game.O, canvas.White)
		case fx.ending.outcome != Succeeded && y >= rows-swept:
			v.row(b, y, game.Grey, 0x9a9ab4ff)
		default:
			v.row(b, y, game.None, canvas.White)
		}
	}
	return true
}
