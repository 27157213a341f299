package learn

import (
	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/progress"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// dayPuzzles is one of a day's puzzles, and then those after it that have yet to be tried.
type dayPuzzles struct {
	school *School
	day
	coming []int
	count  int

	index int
	stake *progress.Stake
}

func newDayPuzzles(s *School, d day, first int) *dayPuzzles {
	coming := []int{first}
	for i, outcome := range s.Progress.Day(d.date).Puzzles {
		if i > first && outcome == progress.Untried {
			coming = append(coming, i)
		}
	}
	return &dayPuzzles{school: s, day: d, coming: coming, count: len(coming)}
}

func (d *dayPuzzles) Terms() drill.Terms { return drill.Terms{} }

func (d *dayPuzzles) Next(*shell.Context) (drill.Item, bool) {
	if len(d.coming) == 0 {
		return drill.Item{}, false
	}
	d.index, d.coming = d.coming[0], d.coming[1:]
	t := d.Puzzles[d.index].Task
	d.stake = d.school.Progress.DayStake(t.ID, d.date, d.index)
	return drill.Item{Task: t}, true
}

func (d *dayPuzzles) Committed() { d.stake.Place(d.school.Now()) }

// Heard needs nothing of a failure, which is stored by then. A puzzle that is skipped untouched can be tried later.
func (d *dayPuzzles) Heard(_ *shell.Context, o drill.Outcome) {
	if now := d.school.Now(); o.Passed {
		d.stake.Pass(o.Unaided(), now)
		d.school.Progress.CountDay(d.date, now)
	}
}

func (d *dayPuzzles) Caption(c *shell.Context) Caption {
	return Caption{Heading: c.Say("learn.today"), Detail: levelName(c, d.index), Count: d.count, Words: themeWords(c, d.Puzzles[d.index])}
}

func (d *dayPuzzles) End(*shell.Context, []drill.Outcome) shell.Request { return shell.Back() }

// PlayDay asks for a day's seeded game. Its pieces are known beforehand, so it is not stored: it sets no record, and ends no unfinished game.
type PlayDay struct {
	shell.Destination
	Plan play.Plan

	school *School
	day    day
}

func (s *School) playDay(d day) PlayDay {
	return PlayDay{Plan: play.Plan{Setup: d.Game, Policy: play.Policy{CountsIn: true, SamePieces: true}}, school: s, day: d}
}

// Activity returns the activity for the game that was started from the plan.
func (r PlayDay) Activity(g *play.Game) screen.Activity { return &dayGame{request: r, game: g} }

// dayGame keeps the result of a day's game.
type dayGame struct {
	screen.Plain
	request PlayDay
	game    *play.Game

	result progress.DayGame
	best   bool
}

func isRace(mode game.Mode) bool { return modes.Of(mode).Ranking == modes.ByTime }

func (a *dayGame) Staging(c *shell.Context) screen.Staging {
	return screen.Staging{Title: c.Dotted(c.Say("learn.today"), c.Mode(a.game.Match().Mode())), Detail: string(a.request.day.date)}
}

func (a *dayGame) Tick(*shell.Context) shell.Request {
	m, school, date := a.game.Match(), a.request.school, a.request.day.date
	if !m.Over() || a.result.Played {
		return nil
	}
	a.result = progress.DayGame{Played: true, Finished: !m.Player(0).Lost(), Millis: int(m.Clock() / game.Millisecond)}
	if !isRace(m.Mode()) {
		a.result.Score = m.Player(0).Stats().Score
	}
	if a.best = school.Progress.EndDayGame(date, a.result); a.result.Finished {
		school.Progress.CountDay(date, school.Now())
	}
	return nil
}

func (a *dayGame) Result(c *shell.Context, played *replay.Replay) shell.Request {
	mode := a.game.Match().Mode()
	summary := &Summary{Heading: a.Staging(c).Title, Title: c.Either(a.result.Finished, "result.complete", "result.over"), Choices: []Choice{
		{Label: c.Say("result.again"), Detail: c.Say("today.samePieces"), Do: func(*shell.Context) shell.Request { return shell.Instead(a.request) }},
		{Label: c.Say("result.review"), Do: func(*shell.Context) shell.Request { return screen.Review{Replay: played} }},
	}}
	if a.result.Finished {
		summary.Readings = []widget.Reading{{Name: c.Say("today.thisGame"), Value: gameResult(c.Words, mode, a.result)}}
	}
	if best := a.request.school.Progress.Day(a.request.day.date).Game; best.Finished && !a.best {
		summary.Readings = append(summary.Readings, widget.Reading{Name: c.Say("today.best"), Value: gameResult(c.Words, mode, best)})
	}
	return summary.Open()
}
