package playing

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

const behindColour canvas.Color = 0xffa3b0ff

// followRival shows the replay that is being raced, which is a new one after each restart.
func (s *Screen) followRival(c *shell.Context) {
	rival := s.Game.Rival()
	if rival == nil {
		return
	}
	if rival != s.rival {
		s.rival = rival
		s.Stage.Rival = stage.NewRival(rival.Match())
	}
	s.Stage.Rival.React(c, rival.TakeEvents())
}

// raceStanding says who leads.
func (s *Screen) raceStanding(c *shell.Context) (string, canvas.Color) {
	if lag, colour := s.lag(c); lag != "" {
		return lag, colour
	}
	switch lead := s.Game.Match().Player(0).Stats().Score - s.rival.Match().Player(0).Stats().Score; {
	case s.Game.Category().Ranking() == modes.ByTime || lead == 0:
		return c.Say("race.samePieces"), widget.Dim
	case lead > 0:
		return c.Say("race.pointsAhead", c.Number(lead)), widget.Green
	default:
		return c.Say("race.pointsBehind", c.Number(-lead)), behindColour
	}
}

// lag is empty until a run against the clock can be compared with another.
func (s *Screen) lag(c *shell.Context) (string, canvas.Color) {
	switch lag, known := s.Game.Lag(); {
	case !known:
		return "", 0
	case lag > 0:
		return c.Say("hud.behind", c.Seconds(lag)), behindColour
	default:
		return c.Say("hud.ahead", c.Seconds(-lag)), widget.Green
	}
}

// drawRaceVerdict takes the place of the comparison with the best.
func (r *result) drawRaceVerdict(c *shell.Context, area canvas.Rect, value int) {
	rival := &r.plan.Policy.Rival.Result
	theirs, finished := rival.Players[0].Score, true
	if r.category.Ranking() == modes.ByTime {
		theirs, finished = int(rival.Clock/game.Millisecond), rival.Over && !rival.Players[0].Lost
	}
	verdict, colour := c.Say("race.lost", r.margin(c, value, theirs)), widget.Ink
	switch {
	case r.fellShort():
		verdict, colour = c.Say("result.unfinished"), widget.Dim
	case !finished:
		verdict, colour = c.Say("result.win"), field.Gold
	case value == theirs:
		verdict, colour = c.Say("hud.draw"), widget.Green
	case r.category.Beats(value, theirs):
		verdict, colour = c.Say("race.won", r.margin(c, value, theirs)), field.Gold
	}
	c.Text(verdict, area.CutTop(32), widget.Strong(22).In(colour))
	figure := c.Say("result.unfinished")
	if finished {
		figure = c.Record(r.category, theirs)
	}
	c.Paragraph(c.Say("race.noRecord", figure), area, widget.Small())
}
