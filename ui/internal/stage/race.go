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

// Race puts a replay's board beside a lone one, or takes it away if given nil.
func (s *Stage) Race(rival *game.Match) {
	if s.rival = nil; rival != nil {
		s.rival = New(rival, replay.Lineup{})
	}
}

// ReactToRival starts the effects on the replay's board. It makes no sound, so that all that is heard is the player's own.
func (s *Stage) ReactToRival(c *shell.Context, events []game.Event) {
	for _, e := range events {
		s.rival.boards[0].effects.Start(s.rival.match, e, c.Look, c.Now)
	}
}

// rivalWidth is what a race takes from an area.
func (s *Stage) rivalWidth(area canvas.Rect) float32 {
	if s.rival == nil {
		return 0
	}
	return min(area.W*0.26, area.H*0.4)
}

// drawAsRival shows the board alone, under how far it has come.
func (s *Stage) drawAsRival(c *shell.Context, area canvas.Rect) {
	const strip = 52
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
	c.Reading(head.Inset(10, 4), widget.Reading{Name: c.Say("race.rival"), Value: s.rivalFigure(c)}, 19)
	b.view.Player(s.match, 0, &b.effects)
	s.DrawVerdicts(c)
}

func (s *Stage) rivalFigure(c *shell.Context) string {
	switch {
	case s.traits().Ranking != modes.ByTime:
		return s.reading(c, 0, modes.Score).Value
	case s.outcome(0) == field.Succeeded:
		return s.reading(c, 0, modes.Time).Value
	}
	return c.Say("race.left", s.leftOfGoal(c).Value)
}
