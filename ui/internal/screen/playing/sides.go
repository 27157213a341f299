package playing

import (
	"slices"

	"linefall/game"
	"linefall/internal/play"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// sides shows two people their keys before the first round, and lets gamepads pick a side.
type sides struct {
	shell.Base
	plan   play.Plan
	people controls.People
}

// NewSides returns the screen that leads to a match between two people.
func NewSides(plan play.Plan, bindings *controls.Bindings) shell.Screen {
	return &sides{plan: plan, people: controls.People{Bindings: bindings, Seats: plan.People()}}
}

func (s *sides) Intercept(_ *shell.Context, e input.Event) (shell.Request, bool) {
	seat := slices.Index([]widget.Command{widget.Left, widget.Right}, widget.CommandOf(e))
	if e.Type != input.Pad || seat < 0 {
		return nil, false
	}
	s.people.Pads.Assign(e.ID, seat)
	return nil, true
}

func (s *sides) View(c *shell.Context) shell.Request {
	setup := &s.plan.Setup
	bar := c.Page(c.Mode(setup.Mode), c.Goal(setup.Mode, setup.Goal), 680, 530)
	bar.Accept(c.Say("setup.start"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	area.H = min(area.H, 420)
	if c.Button(area.CutBottom(50), c.Say("setup.start")) {
		return shell.Instead(screen.Play{Plan: s.plan})
	}
	c.Paragraph(c.Say("versus.pads"), area.CutBottom(56).Inset(0, 8), widget.Small().In(widget.Ink).Aligned(canvas.Centre))
	for _, seat := range s.people.Seats {
		inner := c.Card(area.Column(seat, 2, widget.Gap), c.Seat(s.plan.Players, seat))
		s.people.DrawLegend(c, seat, game.RulesByID(setup.Rules), inner)
	}
	return nil
}
