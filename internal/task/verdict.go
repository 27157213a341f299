package task

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
)

// Status is how a try stands.
type Status uint8

// The statuses.
const (
	Open Status = iota
	Passed
	Failed
)

// String returns "open", "passed" or "failed".
func (s Status) String() string { return [...]string{"open", "passed", "failed"}[s] }

// Fault is why a try has failed.
type Fault string

// The faults. Those from OffShape on each name the part of the goal that is out of reach.
const (
	NoFault       Fault = ""
	ToppedOut     Fault = "toppedOut"
	WastedPresses Fault = "wastedPresses"
	NoWay         Fault = "noWay" // a search has tried every line
	OffShape      Fault = "offShape"
	NotCancelled  Fault = "notCancelled"
	NoFeat        Fault = "noFeat"
	NoBackToBack  Fault = "noBackToBack"
	NotEmpty      Fault = "notEmpty"
	ShortCombo    Fault = "shortCombo"
	NotDug        Fault = "notDug"
	FewLines      Fault = "fewLines"
	WeakAttack    Fault = "weakAttack"
	Covered       Fault = "covered"
	TooHigh       Fault = "tooHigh"
)

// Verdict passes a state that meets the goal, and fails one from which plain counting shows that it cannot be met.
func (s *State) Verdict() (Status, Fault) {
	if s.fault != NoFault {
		return Failed, s.fault
	}
	if s.Pieces > 0 && (!s.task.Goal.All || s.Left() == 0) && s.beyond(0) == NoFault {
		return Passed, NoFault
	}
	if fault := s.beyond(s.Left()); fault != NoFault {
		return Failed, fault
	}
	return Open, NoFault
}

// beyond returns a part of the goal that so many more pieces cannot achieve. With none, that is any part which is not met.
func (s *State) beyond(pieces int) Fault {
	g, p := &s.task.Goal, &s.Position
	if p.Incoming > 0 && pieces > 0 && !g.Cancel {
		return NoFault // rising rows change every count
	}
	lines := s.clearable(pieces, false)
	switch {
	case s.Unfilled > 4*pieces:
		return OffShape
	case g.Cancel && (s.rose || p.Incoming > 0 && lines == 0):
		return NotCancelled
	case !s.Feat && (pieces == 0 || lines < g.Feat.Lines || !s.comes(g.Feat.needs(), pieces)):
		return NoFeat
	case !s.BackToBack && (lines == 0 || !s.comes(game.T, pieces) && !s.comes(game.I, pieces)):
		return NoBackToBack
	case g.Empty && !emptiable(&p.Grid, pieces):
		return NotEmpty
	case s.Combo < g.Combo && p.Chain.Combo+min(pieces, lines) < g.Combo:
		return ShortCombo
	case s.Dug < g.Dug && s.Dug+s.clearable(pieces, true) < g.Dug:
		return NotDug
	case s.Lines+lines < g.Lines:
		return FewLines
	case s.Attack < g.Attack && lines == 0:
		return WeakAttack
	case g.Covered.Set && lines == 0 && bot.CountCovered(&p.Grid)-4*pieces > g.Covered.Value:
		return Covered
	case g.Height.Set && p.Grid.Height()-lines > g.Height.Value:
		return TooHigh
	}
	return NoFault
}

// needs returns the piece without which a feat cannot be done, or none.
func (f Feat) needs() game.Kind {
	switch {
	case f.Spin != game.NoSpin:
		return game.T
	case f.Lines == 4:
		return game.I
	}
	return game.None
}

// comes reports whether a kind can be among so many more pieces.
func (s *State) comes(kind game.Kind, pieces int) bool {
	p := &s.Position
	if kind == game.None || p.Falling.Kind == kind || p.Hold == kind {
		return true
	}
	if s.task.NoHold || p.Hold != game.None {
		pieces--
	}
	for _, next := range p.Next[:max(0, min(pieces, len(p.Next)))] {
		if next.Kind == kind {
			return true
		}
	}
	return false
}

// clearable returns the most rows that the cells of so many pieces could fill.
func (s *State) clearable(pieces int, greyOnly bool) (rows int) {
	if pieces == 0 {
		return 0
	}
	var lacking [width + 1]int // rows, by their empty cells
	for y, row := range s.Position.Grid[:s.Position.Grid.Height()] {
		if !greyOnly || s.isGrey(y) {
			lacking[max(0, width-bits.OnesCount16(row))]++
		}
	}
	if !greyOnly {
		lacking[width] = game.MaxHeight
	}
	for gaps, cells := 1, 4*pieces; gaps <= width; gaps++ {
		filled := min(lacking[gaps], cells/gaps)
		rows, cells = rows+filled, cells-filled*gaps
	}
	return rows
}

// emptiable reports whether at most so many pieces could make whole rows of all that is there.
func emptiable(grid *game.Grid, pieces int) bool {
	cells, rows := 0, 0
	for _, row := range grid {
		if row != 0 {
			cells, rows = cells+bits.OnesCount16(row), rows+1
		}
	}
	for used := range pieces + 1 {
		if all := cells + 4*used; all%width == 0 && all/width >= rows {
			return true
		}
	}
	return false
}
