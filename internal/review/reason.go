package review

import (
	"slices"
	"strconv"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
)

// ReasonKind is a way in which the played placement is worse than the better one.
type ReasonKind uint8

// The kinds, the weightiest first. The comments say what [Reason.Count] counts.
const (
	TopsOut ReasonKind = iota
	NoRoom
	MissesFinish
	BlocksWell
	Covers // cells
	Seals  // cells that were open from the side
	MissesPerfect
	MissesSpin // lines
	MissesQuad
	MissesCancel // lines
	SpoilsSlot
	Buries        // blocks
	MissesClear   // lines
	LeavesCovered // cells that the better placement fills or opens
	WallsOff      // columns to which a piece that lands at once can no longer slide
	DeepGap
	TooHigh // rows
	BreaksBackToBack
	BreaksCombo
	NoPlace
	Uneven
	reasonKinds
)

var reasonKeys = [reasonKinds]string{
	"tops-out", "no-room", "misses-finish", "blocks-well", "covers", "seals", "misses-perfect", "misses-spin", "misses-quad",
	"misses-cancel", "spoils-slot", "buries", "misses-clear", "leaves-covered", "walls-off", "deep-gap", "too-high", "breaks-b2b", "breaks-combo", "no-place", "uneven",
}

// Reason is a fact about the played placement that is not true of the better one, or less so.
type Reason struct {
	Kind  ReasonKind
	Count int
	Piece game.Kind // for NoPlace
}

// grave reports whether a reason is enough to call a placement a mistake.
func (a *aim) grave(k ReasonKind) bool {
	switch k {
	case MissesPerfect, BreaksBackToBack, Uneven:
		return false
	case BreaksCombo, NoPlace:
		return a.rules.HasWell()
	case MissesSpin, MissesQuad, SpoilsSlot:
		return a.demandsBigClears()
	case MissesClear:
		return a.digs
	}
	return true
}

func (a *aim) anyGrave(reasons []Reason) bool {
	return slices.ContainsFunc(reasons, func(r Reason) bool { return a.grave(r.Kind) })
}

// isHole reports whether a reason is about cells that the placement closes in.
func (r Reason) isHole() bool { return r.Kind == Covers || r.Kind == Seals || r.Kind == BlocksWell }

// reasons compares the boards that two moves leave.
func (a *aim) reasons(before *bot.Position, played, best *outcome) (found []Reason) {
	switch {
	case best.lost:
		return nil
	case played.lost:
		return []Reason{{Kind: TopsOut}}
	case a.rules.HasWell():
		return wellReasons(before, played, best)
	}
	note := func(holds bool, kind ReasonKind, count int) {
		if holds {
			found = append(found, Reason{Kind: kind, Count: count})
		}
	}
	mine, better := &played.after, &best.after
	covers := played.covers > best.covers
	bigClears := a.rewardsBigClears()
	fewerLines := played.clear.Lines < best.clear.Lines
	spin := bigClears && best.clear.Spin == game.FullSpin && best.clear.Lines > 0 && (fewerLines || played.clear.Spin != game.FullSpin)
	perfect := bigClears && best.clear.Perfect && !played.clear.Perfect
	quad := fewerLines && best.clear.Lines == 4 && !perfect
	opened := bot.CountCovered(&before.Grid) - bot.CountCovered(&better.Grid)
	height, gaps, walled := mine.Grid.Height(), deepGaps(mine), walledOff(mine)

	note(played.doomed, NoRoom, 0)
	note(played.well && !best.well, BlocksWell, 0)
	note(covers, Covers, played.covers)
	note(played.covers == 0 && played.seals > best.seals, Seals, played.seals)
	note(perfect, MissesPerfect, 0)
	note(spin && !perfect, MissesSpin, best.clear.Lines)
	note(quad, MissesQuad, 0)
	note(best.cancels > played.cancels+1, MissesCancel, best.cancels)
	note(bigClears && played.clear.Spin == game.NoSpin && hasSpinSlot(before) && !hasSpinSlot(mine) && hasSpinSlot(better), SpoilsSlot, 0)
	note(played.buries > best.buries, Buries, played.buries)
	note(played.clear.Lines == 0 && fewerLines && !spin && !quad && !perfect && best.cancels < 2, MissesClear, best.clear.Lines)
	note(opened > 0 && best.clear.Spin == game.NoSpin && played.covers+played.seals == 0 && bot.CountCovered(&mine.Grid) == bot.CountCovered(&before.Grid), LeavesCovered, opened)
	note(walled > max(walledOff(before), walledOff(better)), WallsOff, walled)
	note(gaps >= 2 && gaps > max(deepGaps(before), deepGaps(better)), DeepGap, 0)
	note(height > max(a.rules.Height()*3/5, before.Grid.Height(), better.Grid.Height()+1), TooHigh, height)
	note(bigClears && before.Chain.BackToBack && !mine.Chain.BackToBack && better.Chain.BackToBack, BreaksBackToBack, 0)
	note(bigClears && before.Chain.Combo >= 2 && mine.Chain.Combo == 0 && better.Chain.Combo > 0, BreaksCombo, 0)
	if next := mine.Falling; next.Kind != game.None && !hasPlaceFor(mine, next) && hasPlaceFor(better, next) {
		found = append(found, Reason{Kind: NoPlace, Piece: next.Kind})
	}
	note(found == nil && unevenness(mine) > max(unevenness(before), unevenness(better)+2), Uneven, 0)
	return found
}

// Sentence puts the two weightiest reasons into words. It is empty if there are none.
func (p *Placement) Sentence(t *lang.Table) string {
	switch len(p.Reasons) {
	case 0:
		return ""
	case 1:
		return t.Format("reason.one", p.Reasons[0].phrase(t))
	}
	return t.Format("reason.two", p.Reasons[0].phrase(t), p.Reasons[1].phrase(t))
}

func (r Reason) phrase(t *lang.Table) string {
	key := "reason." + reasonKeys[r.Kind]
	switch {
	case r.Kind == NoPlace:
		return t.Format(key, r.Piece.String())
	case r.Kind == MissesSpin:
		key += "." + strconv.Itoa(r.Count)
	case r.Count == 1:
		key += ".1"
	}
	return t.Format(key, strconv.Itoa(r.Count))
}
