package review

import (
	"strconv"

	"linefall/internal/lang"
)

// HabitKind is a family of faults with one cure.
type HabitKind uint8

// The kinds. The comments say what [Habit.Count] counts, where that is not pieces.
const (
	NoHabit HabitKind = iota
	Covering
	BlockingWell
	Burying
	StackingHigh
	StackingRough
	Walling
	MissingBigClears
	MissingClears
	NotCancelling
	Hesitating // seconds
	Fumbling   // presses
	Mending    // seconds
	habitKinds
)

// String returns the kind's id, or "".
func (k HabitKind) String() string {
	return [habitKinds]string{"", "holes", "well", "burying", "height", "surface", "walls", "big-clears", "clears", "cancelling", "thinking", "presses", "mending"}[k]
}

// Habit is the fault that cost most over a game.
type Habit struct {
	Kind  HabitKind
	Count int
}

// Sentence names the habit and its cure, or says that there is none.
func (h Habit) Sentence(t *lang.Table) string {
	if h.Kind == NoHabit {
		return t.Text("habit.none")
	}
	if h.Kind >= Hesitating {
		return t.Format("habit."+h.Kind.String(), strconv.Itoa(h.Count))
	}
	return t.Format("habit."+h.Kind.String(), times(t, h.Count))
}

// times spells how often something happened, from twice up.
func times(t *lang.Table, n int) string {
	if n == 2 {
		return t.Text("habit.twice")
	}
	return t.Format("habit.times", strconv.Itoa(n))
}

func (k ReasonKind) habit() HabitKind {
	switch k {
	case Covers, Seals:
		return Covering
	case BlocksWell:
		return BlockingWell
	case Buries, LeavesCovered:
		return Burying
	case TopsOut, NoRoom, TooHigh:
		return StackingHigh
	case DeepGap, NoPlace, Uneven:
		return StackingRough
	case MissesClear, MissesFinish, BreaksCombo:
		return MissingClears
	case WallsOff:
		return Walling
	case MissesCancel:
		return NotCancelling
	}
	return MissingBigClears
}

// habits adds up the faults of a game.
type habits [habitKinds]struct{ pieces, cost int }

// add charges a piece to its weightiest reason, and counts it under each.
func (h *habits) add(p *Placement) {
	var counted [habitKinds]bool
	for i, r := range p.Reasons {
		kind := r.Kind.habit()
		if i == 0 {
			h[kind].cost += p.loss
		}
		if !counted[kind] {
			h[kind].pieces, counted[kind] = h[kind].pieces+1, true
		}
	}
}

// costliest leaves out what happened only once, or cost less than a hole in all.
func (h *habits) costliest() (habit Habit) {
	most := holeLoss - 1
	for kind, sum := range h {
		if sum.pieces > 1 && sum.cost > most {
			habit, most = Habit{HabitKind(kind), sum.pieces}, sum.cost
		}
	}
	return habit
}
