package main

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
)

// aim says what a style is tuned for, as costs for each piece played.
type aim struct {
	height, holes float64 // for each row of the stack and each covered cell
	defeat        float64
	burst         float64 // for each line of a quad or a spin
	sent, dug     float64 // for each line
	garbage       float64 // lines that come for each piece, four at a time
	digRows       int     // messy rows kept under the stack
}

func aimOf(style bot.Style) aim {
	return [...]aim{
		bot.Attack: {defeat: 30, sent: -1, garbage: 0.25},
		bot.Score:  {height: 0.3, holes: 1, defeat: 300, burst: -5},
		bot.Clean:  {height: 1, holes: 1.5, defeat: 300},
		bot.Dig:    {height: 0.01, defeat: 10, dug: -1, digRows: 7},
	}[style]
}

// trial plays a style under the rule sets that use it, and returns the mean cost of a piece.
func trial(pl *player, style bot.Style, seed uint64, pieces int) (cost float64) {
	ids := append(game.RuleIDs(), "modern", "modern", "classic") // the most played count more
	for i, id := range ids {
		reach := bot.Anywhere
		if style == bot.Attack {
			// The network plays whenever tucks are allowed.
			id, reach = "modern", bot.NoTucks
		}
		cost += aimOf(style).play(pl, game.RulesByID(id), reach, seed<<8|uint64(i)<<4, pieces)
	}
	return cost / float64(len(ids)*pieces)
}

// play returns the cost of some pieces, starting again whenever a game is lost.
func (a aim) play(pl *player, r *game.Rules, reach bot.Reach, seed uint64, pieces int) (cost float64) {
	var t *table
	var owed float64
	var messy, hole int
	for range pieces {
		if t == nil || t.lost {
			t, messy, seed = newTable(r, seed), 0, seed+1
			t.Reach = reach
		}
		for ; messy < a.digRows; messy++ {
			hole = (hole + 1 + t.holes.IntN(r.Width()-1)) % r.Width()
			raise(&t.Position, hole)
		}
		if owed += a.garbage; owed >= 4 {
			owed -= 4
			t.receive(4)
		}
		clear, _ := t.turn(pl, false)
		dug := bits.OnesCount64(t.cleared & (1<<messy - 1))
		messy -= dug
		cost += a.height*float64(t.Grid.Height()) + a.holes*float64(bot.CountCovered(&t.Grid)) + a.sent*float64(clear.Attack) + a.dug*float64(dug)
		if clear.Lines == 4 || clear.Spin == game.FullSpin {
			cost += a.burst * float64(clear.Lines)
		}
		if t.lost {
			cost += a.defeat
		}
	}
	return cost
}
