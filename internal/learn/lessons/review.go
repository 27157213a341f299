package lessons

import "linefall/internal/review"

// ForReason returns the id of the lesson that teaches how to avoid what a reason names.
func ForReason(kind review.ReasonKind) string {
	switch kind {
	case review.TopsOut, review.NoRoom, review.TooHigh:
		return "defend"
	case review.MissesFinish:
		return "clear"
	case review.BlocksWell, review.MissesQuad:
		return "well"
	case review.Covers, review.Uneven, review.WallsOff:
		return "flat"
	case review.Seals, review.LeavesCovered:
		return "mend"
	case review.MissesPerfect:
		return "pco"
	case review.MissesSpin:
		return "tspin"
	case review.MissesCancel:
		return "cancel"
	case review.SpoilsSlot:
		return "roof"
	case review.Buries:
		return "dig"
	case review.MissesClear:
		return "skim"
	case review.DeepGap:
		return "gaps"
	case review.BreaksBackToBack:
		return "b2b"
	case review.BreaksCombo:
		return "combo"
	case review.NoPlace:
		return "previews"
	}
	return ""
}

// ForHabit returns the id of the lesson that cures a habit, or "" for none.
func ForHabit(kind review.HabitKind) string {
	switch kind {
	case review.Covering, review.StackingRough, review.Walling:
		return "flat"
	case review.BlockingWell, review.MissingBigClears:
		return "well"
	case review.Burying:
		return "dig"
	case review.StackingHigh:
		return "defend"
	case review.MissingClears:
		return "skim"
	case review.NotCancelling:
		return "cancel"
	case review.Hesitating:
		return "previews"
	case review.Fumbling:
		return "finesse"
	case review.Mending:
		return "mend"
	}
	return ""
}

// ForTechnique returns the id of the lesson that teaches a technique, or "" for none.
func ForTechnique(t review.Technique) string {
	switch t {
	case review.Holding:
		return "hold"
	case review.Tucking:
		return "tuck"
	case review.Spinning:
		return "tspin"
	}
	return ""
}
