package review

import (
	"slices"

	"linefall/game"
	"linefall/internal/bot"
)

// wellReasons takes the place of all others in a combo well, where overhangs are no fault and only the combo is at stake.
func wellReasons(before *bot.Position, played, best *outcome) []Reason {
	missed, next := played.clear.Lines == 0 && best.clear.Lines > 0, played.after.Falling.Kind
	switch {
	case missed && before.Chain.Combo > 0:
		return []Reason{{Kind: BreaksCombo}}
	case missed:
		return []Reason{{Kind: MissesClear, Count: best.clear.Lines}}
	case next != game.None && !canClear(&played.after) && canClear(&best.after):
		return []Reason{{Kind: NoPlace, Piece: next}}
	}
	return nil
}

// canClear reports whether the falling piece, or the one that hold would bring, can clear a row.
func canClear(p *bot.Position) bool {
	return slices.ContainsFunc(bot.Placements(nil, p), func(m bot.Move) bool {
		grid := p.Grid
		rows, _ := p.Rules.Place(&grid, m.Piece)
		return rows != 0
	})
}
