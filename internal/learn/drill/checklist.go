package drill

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/task"
)

// Aim is a part of a goal.
type Aim string

// The aims. From Covered on they are limits to keep within.
const (
	Shape      Aim = "shape"
	Feat       Aim = "feat"
	BackToBack Aim = "backToBack"
	Empty      Aim = "empty"
	Combo      Aim = "combo"
	Dug        Aim = "dug"
	Lines      Aim = "lines"
	Attack     Aim = "attack"
	Cancel     Aim = "cancel"
	All        Aim = "all"
	Covered    Aim = "covered"
	Height     Aim = "height"
	Finesse    Aim = "finesse"
)

// Check is how one part of the goal stands.
type Check struct {
	Aim        Aim
	Have, Want int
	Counts     bool // Have is on its way up to Want
	Met        bool // a limit is met only by the pass
	Missed     bool // it has failed the try, or is a limit that is broken now
}

// Checklist appends the parts of the present task's goal to a list.
func (d *Desk) Checklist(list []Check) []Check {
	t, s := d.item.Task, d.try.State()
	g, p := &t.Goal, &s.Position
	status, _ := d.try.Verdict()
	passed := status == task.Passed && d.phase != Judging && d.fault == task.NoFault
	count := func(aim Aim, have, want int, fault task.Fault) {
		if want > 0 {
			list = append(list, Check{aim, min(have, want), want, want > 1, have >= want && d.fault != fault, d.fault == fault})
		}
	}
	deed := func(wanted bool, aim Aim, want int, met bool, fault task.Fault) {
		if wanted {
			list = append(list, Check{Aim: aim, Want: want, Met: met && d.fault != fault, Missed: d.fault == fault})
		}
	}
	limit := func(most game.Override[int], aim Aim, have int, fault task.Fault) {
		if most.Set {
			list = append(list, Check{Aim: aim, Have: have, Want: most.Value, Met: passed, Missed: d.fault == fault || s.Pieces > 0 && have > most.Value})
		}
	}
	cells := 0
	for _, row := range g.Shape.Grid() {
		cells += bits.OnesCount16(row)
	}
	deed(cells > 0, Shape, cells, s.Unfilled == 0, task.OffShape)
	deed(g.Feat != task.Feat{}, Feat, g.Feat.Lines, s.Feat, task.NoFeat)
	deed(g.BackToBack, BackToBack, 0, s.BackToBack, task.NoBackToBack)
	deed(g.Empty, Empty, 0, s.Pieces > 0 && p.Grid.Height() == 0, task.NotEmpty)
	combo := p.Chain.Combo
	if s.Combo >= g.Combo || status == task.Failed {
		combo = s.Combo
	}
	count(Combo, combo, g.Combo, task.ShortCombo)
	count(Dug, s.Dug, g.Dug, task.NotDug)
	lines, attack := g.Implied()
	if g.Lines > lines {
		count(Lines, s.Lines, g.Lines, task.FewLines)
	}
	if g.Attack > attack {
		count(Attack, s.Attack, g.Attack, task.WeakAttack)
	}
	deed(g.Cancel, Cancel, t.Waiting, p.Incoming == 0, task.NotCancelled)
	if g.All {
		list = append(list, Check{Aim: All, Have: s.Pieces, Want: g.Pieces, Counts: g.Pieces > 1, Met: s.Left() == 0 && d.fault != Rejected})
	}
	limit(g.Covered, Covered, bot.CountCovered(&p.Grid), task.Covered)
	limit(g.Height, Height, p.Grid.Height(), task.TooHigh)
	deed(g.Finesse, Finesse, 0, passed, task.WastedPresses)
	return list
}
