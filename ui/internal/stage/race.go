package stage

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Rival is the board of a replay that is being raced, beside a lone one.
type Rival struct{ stage *Stage }

// NewRival follows the match at that address.
func NewRival(m *game.Match) *Rival { return &Rival{New(m, replay.Lineup{})} }

// React starts the effects. It makes no sound, so that all that is heard is the player's own.
func (r *Rival) React(c *shell.Context, events []game.Event) {
	for _, e := range events {
		r.stage.boards[0].effects.Start(r.stage.match, e, c.Look, c.Now)
	}
}

// width is what a race, if there is one, takes from an area.
func (r *Rival) width(area canvas.Rect) float32 {
	if r == nil {
		return 0
	}
	return min(area.W*0.26, area.H*0.4)
}

// draw shows the board alone, under how far it has come.
func (r *Rival) draw(c *shell.Context, area canvas.Rect) {
	const strip = 52
	s := r.stage
	rules, b := s.match.Rules(), s.tick(c, 0)
	across, down := field.Span(rules)
	area.CutTop(headHeight)
	area.CutLeft(4)
	tile := c.Floor(min(area.W/across, (area.H-strip)/down))
	area = area.Centred(area.W, down*tile+strip)
	head := area.CutTop(strip - 2)
	b.view = c.FitBoard(rules, area)
	head = head.Centred(max(b.view.Frame().W, min(head.W, 120)), head.H)
	c.Panel(head)
	c.Reading(head.Inset(10, 4), widget.Reading{Name: c.Say("race.rival"), Value: r.figure(c)}, 19)
	b.view.Player(s.match, 0, &b.effects)
	s.DrawVerdicts(c)
}

func (r *Rival) figure(c *shell.Context) string {
	switch s := r.stage; {
	case s.traits().Ranking != modes.ByTime:
		return s.reading(c, 0, modes.Score).Value
	case s.outcome(0) == field.Succeeded:
		return s.reading(c, 0, modes.Time).Value
	default:
		return c.Say("race.left", s.leftOfGoal(c).Value)
	}
}
