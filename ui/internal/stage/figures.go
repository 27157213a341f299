package stage

import (
	"time"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// tally is a number that counts up to its true value.
type tally struct {
	from, to int
	since    time.Duration // 0 until it has been given a value
}

const countingTime = 450 * time.Millisecond

func (t *tally) follow(value int, now time.Duration) {
	const atOnce = 50 // the points for a drop
	switch {
	case t.since == 0 || value < t.to:
		*t = tally{value, value, now}
	case value-t.to < atOnce:
		t.from, t.to = t.from+value-t.to, value
	default:
		*t = tally{t.value(now), value, now}
	}
}

func (t *tally) value(now time.Duration) int {
	left := max(0, 1-float64(now-t.since)/float64(countingTime))
	return t.to - int(float64(t.to-t.from)*left*left)
}

// reading spells one of a seat's figures.
func (s *Stage) reading(c *shell.Context, seat int, f modes.Figure) widget.Reading {
	m := s.match
	stats, clock := m.Player(seat).Stats(), max(0, m.Clock())
	r := widget.Reading{Name: c.Name("figure.", f.String())}
	switch f {
	case modes.Score:
		if m.Rules().HasWell() && custom.Of(new(m.Setup())).Ranking() == modes.ByCombo {
			return comboReading(c, m.Player(seat))
		}
		if r.Value = c.Number(s.boards[seat].score.value(c.Now)); c.Look.ReducedMotion {
			r.Value = c.Number(stats.Score)
		}
	case modes.Level:
		r.Value = c.Number(stats.Level)
	case modes.Lines:
		if r.Value = c.Number(stats.Lines); m.Mode().GoalUnit() == game.Lines && m.Goal() > 0 {
			r.OutOf = c.Join("/ ", c.Number(m.Goal()))
		}
	case modes.Pieces:
		r.Value = c.Number(stats.Pieces)
	case modes.Pace:
		r.Value = c.PerSecond(stats.Pieces, clock)
	case modes.Time:
		r.Value = c.Clock(clock, 2)
	case modes.LeftOfGoal:
		return s.leftOfGoal(c)
	case modes.Attack:
		r.Value = c.Number(stats.Attack)
	case modes.AttackRate:
		r.Value = c.PerMinute(stats.Attack, clock)
	case modes.KeysAPiece:
		r.Value = c.Ratio(float64(stats.Presses), float64(stats.Pieces))
	case modes.QuadRate:
		r.Value = c.Percent(400 * stats.Clears[game.NoSpin][4] / max(1, stats.Lines))
	case modes.Multiplier:
		r.Value = c.Join("×", c.Number(m.Rules().Multiplier(stats.Level)))
		r.OutOf = c.Say("hud.toLevel", c.Number(m.Player(seat).LinesToLevel()))
	case modes.RiseEvery:
		_, interval := m.Player(seat).NextRise()
		r.Value = c.Say("unit.seconds", c.Seconds(interval))
	case modes.GradeSoFar:
		grade := modes.GradeIn(m)
		if r.Value = grade.String(); grade < modes.TopGrade {
			r.OutOf = c.Percent(grade.Progress(stats.Score))
		}
	}
	return r
}

// comboReading is the running combo, out of the game's longest once that is behind it.
func comboReading(c *shell.Context, p *game.Player) widget.Reading {
	combo := max(0, p.Chain().Combo-1)
	r := widget.Reading{Name: c.Say("custom.combo"), Value: c.Number(combo)}
	if longest := p.Stats().BestCombo; longest > combo {
		r.OutOf = c.Join("/ ", c.Number(longest))
	}
	return r
}

func (s *Stage) leftOfGoal(c *shell.Context) widget.Reading {
	done, goal := s.progress()
	switch left := max(0, goal-done); s.match.Mode().GoalUnit() {
	case game.Seconds:
		return widget.Reading{Name: c.Say("stat.timeLeft"), Value: c.Clock(game.Time(left), 1)}
	case game.GarbageRows:
		return widget.Reading{Name: c.Say("stat.rowsLeft"), Value: c.Number(int(left))}
	case game.Lines:
		if goal > 0 {
			return widget.Reading{Name: c.Say("stat.linesLeft"), Value: c.Number(int(left))}
		}
	}
	return widget.Reading{Name: c.Say("figure.left"), Value: "–"}
}

// progress returns how far a lone board has come towards its goal, which is 0 if it has none.
func (s *Stage) progress() (done, goal int64) {
	m := s.match
	stats, goal := m.Player(0).Stats(), int64(m.Goal())
	switch m.Mode().GoalUnit() {
	case game.Seconds:
		return int64(max(0, m.Clock())), goal * int64(game.Second)
	case game.GarbageRows:
		return int64(stats.Dug), goal
	}
	return int64(stats.Lines), goal
}

// figure returns what stands in a place beside the board: the player's choice, or else the mode's.
func (s *Stage) figure(c *shell.Context, place int) (f modes.Figure, ok bool) {
	if f, ok := modes.FigureNamed(c.Figures[place]); ok {
		return f, true
	}
	if own := s.traits().Figures; place < len(own) {
		return own[place], true
	}
	return 0, false
}

// readings returns a lone board's figures, the weightiest first. The result lasts until the next call.
func (s *Stage) readings(c *shell.Context) []widget.Reading {
	list := s.list[:0]
	for place := range s.list {
		if f, ok := s.figure(c, place); ok {
			list = append(list, s.reading(c, 0, f))
		}
	}
	return list
}

// ShowsClock reports whether the time needs a place of its own.
func (s *Stage) ShowsClock() bool { return s.traits().Clock && !s.HideClock }

func (s *Stage) drawFigures(c *shell.Context, list []widget.Reading, panel canvas.Rect) {
	c.Panel(panel)
	inner := panel.Inset(16, 6)
	if done, goal := s.progress(); goal > 0 {
		bar := inner.CutBottom(20)
		c.Progress(bar.CutTop(5), float32(done)/float32(goal))
	}
	for i, reading := range list {
		size := float32(24)
		if i == 0 {
			size = 30
		}
		c.Reading(inner.Row(i, len(list), 0), reading, min(size, inner.H/2.2/float32(len(list))))
	}
}

func (s *Stage) drawFigureStrip(c *shell.Context, strip canvas.Rect) {
	c.Panel(strip)
	inner := strip.Inset(12, 4)
	list := s.readings(c)
	if done, goal := s.progress(); goal > 0 {
		c.Progress(canvas.Rect{X: inner.X, Y: strip.Bottom() - 5, W: inner.W, H: 2}, float32(done)/float32(goal))
	}
	if s.ShowsClock() && c.Figures == (store.Figures{}) {
		if s.traits().Figures[1] == modes.Score {
			list[0], list[1] = list[1], list[0] // it needs the widest place
		}
		c.Reading(inner.CutRight(inner.W*0.19), widget.Reading{Name: c.Say("figure.time"), Value: c.Clock(s.match.Clock(), 0)}, 19)
		c.Reading(inner.CutRight(inner.W*0.24), list[1], 19)
		c.Reading(inner.CutRight(inner.W*0.46), list[2], 19)
		c.Reading(inner.CutLeft(inner.W-6), list[0], 19)
		return
	}
	for i, r := range list {
		c.Reading(inner.Column(i, len(list), 6), r, 19)
	}
}

func (s *Stage) nameplate(c *shell.Context, seat int) nameplate {
	n := nameplate{Contender: s.contender, who: s.players[seat], note: c.Handicap(s.match.Player(seat).Handicap())}
	if s.arena != nil {
		n.goal = s.arena.Goal
	} else {
		n.Contender, n.goal = Contender{Name: c.Seat(s.players, seat), Wins: s.match.Wins()[seat]}, s.match.Goal()
	}
	if n.who.Kind == replay.Adaptive {
		n.note = c.Strength(n.who.Level)
	}
	for place := range n.figures {
		f, _ := s.figure(c, place)
		n.figures[place] = s.reading(c, seat, f)
	}
	return n
}
