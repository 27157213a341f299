package game

import (
	"fmt"
	"slices"
)

// EditOp says what an [Edit] changes.
type EditOp uint8

// The edits. The comments name the fields of [Edit] that each one reads.
// Receive needs an online game, and the others but SetHandling a relaxed mode.
const (
	SetHandling EditOp = iota // Handling
	GravityOn
	GravityOff
	Paint    // Cell becomes Kind, unless the falling piece is there
	SetQueue // Queue replaces the falling piece and those to come; Kind replaces the held one
	Receive  // Lines of garbage begin to wait, with holes that follow from Seed
)

// Edit is a change to a running game other than a button.
type Edit struct {
	At       Time
	Player   uint8
	Op       EditOp
	Handling Handling
	Cell     Cell
	Kind     Kind
	Queue    []Shape
	Lines    int    `json:",omitzero"`
	Seed     uint32 `json:",omitzero"`
}

// Edit advances to e.At and makes the change, like [Match.Apply]. An edit that
// the match cannot take is an error, and does not even let time pass.
func (m *Match) Edit(e Edit, events []Event) ([]Event, error) {
	if err := m.validateEdit(e); err != nil {
		return events, err
	}
	t := moment{events: m.Advance(e.At, events)}
	if t.now = m.now; m.over {
		return t.events, nil
	}
	p := &m.players[e.Player]
	switch e.Op {
	case SetHandling:
		p.keys.handling = e.Handling
	case GravityOn, GravityOff:
		p.noGravity, p.fall.fellAt = e.Op == GravityOff, t.now
	case Receive:
		p.receiveFromAfar(t.now, e.Lines, e.Seed)
		return t.events, nil
	case Paint:
		p.paint(e.Cell, e.Kind)
	case SetQueue:
		p.dealer.given, p.dealer.bag = slices.Clone(e.Queue), 0
		p.hold, p.holdSpent = e.Kind, false
		p.fillPreviews()
		if p.phase == falling {
			p.spawn(&t, p.takeNext())
		}
	}
	p.settle(&t)
	m.judge(&t)
	return m.Advance(m.now, t.events), nil
}

func (m *Match) validateEdit(e Edit) error {
	switch {
	case int(e.Player) >= m.Players():
		return fmt.Errorf("edit: there is no player %d", e.Player)
	case e.Op == SetHandling:
		return e.Handling.validate()
	case e.Op == Receive:
		return m.validateReceive(e)
	case e.Op > Receive:
		return fmt.Errorf("edit: unknown operation %d", e.Op)
	case !m.mode.relaxed:
		return fmt.Errorf("edit: not allowed in %s", m.setup.Mode)
	case e.Op == Paint && (e.Kind > Grey || m.rules.solid(&Grid{}, e.Cell.X, e.Cell.Y)):
		return fmt.Errorf("edit: cannot paint %s at %d,%d", e.Kind, e.Cell.X, e.Cell.Y)
	case e.Op == SetQueue:
		return m.rules.validateQueue(e.Queue, e.Kind)
	}
	return nil
}

func (p *Player) paint(c Cell, kind Kind) {
	if p.phase == falling {
		if cells := p.rules.Cells(p.fall.piece); slices.Contains(cells[:], c) {
			return
		}
	}
	p.board.Set(int(c.X), int(c.Y), kind)
	p.fall.spin = NoSpin
}
