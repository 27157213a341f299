package progress

import (
	"cmp"
	"fmt"
	"time"
)

// Date is a day of the calendar, as in "2026-12-25".
type Date string

// DateOf returns the date that a time has in its own zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// UnmarshalText refuses any other spelling, since 02/03/2026 could be either of two days.
func (d *Date) UnmarshalText(text []byte) error {
	if *d = Date(text); DateOf(d.midnight()) != *d {
		return fmt.Errorf("%.40q is not a date such as 2026-12-25", text)
	}
	return nil
}

func (d Date) midnight() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// since returns the days from another date to this one.
func (d Date) since(o Date) int { return int((d.midnight().Unix() - o.midnight().Unix()) / daySeconds) }

const daySeconds = 24 * 60 * 60

// Day is what the player has done of one date's Today.
type Day struct {
	Puzzles [3]Outcome `json:"puzzles"`
	Game    DayGame    `json:"game,omitzero"`
}

// DayGame is the result of a day's seeded game. The better of two is the one that
// finished, then the one with more score, then the faster. A race leaves the score at 0.
type DayGame struct {
	Played   bool `json:"played"`
	Finished bool `json:"finished"` // it reached its goal
	Score    int  `json:"score"`
	Millis   int  `json:"ms"`
}

func (g DayGame) beats(o DayGame) bool {
	switch {
	case g.Played != o.Played:
		return g.Played
	case g.Finished != o.Finished:
		return g.Finished
	}
	return cmp.Or(cmp.Compare(g.Score, o.Score), cmp.Compare(o.Millis, g.Millis)) > 0
}

type day struct {
	N int `json:"n"`
	Day
	Counted *counted `json:"counted,omitzero"`
}

// counted is how a day came to count for the streak.
type counted struct {
	N     int  `json:"n"`
	After Date `json:"after,omitzero"` // the day that was counted before it
	Zone  int  `json:"zone"`           // seconds east of UTC
}

func (d day) order() int { return d.N }

func (d day) sound() bool {
	return counts(d.N, int(d.Puzzles[0]), int(d.Puzzles[1]), int(d.Puzzles[2])) && (d.Counted == nil || counts(d.Counted.N))
}

func (d day) joined(o day) day {
	d.N = max(d.N, o.N)
	for i := range d.Puzzles {
		d.Puzzles[i] = max(d.Puzzles[i], o.Puzzles[i])
	}
	if o.Game.beats(d.Game) {
		d.Game = o.Game
	}
	if a, b := d.Counted, o.Counted; a == nil || b != nil && cmp.Or(cmp.Compare(a.N, b.N), cmp.Compare(a.After, b.After), cmp.Compare(a.Zone, b.Zone)) < 0 {
		d.Counted = b
	}
	return d
}

// Day returns what has been done of a date's Today.
func (p *Progress) Day(date Date) Day {
	defer p.open()()
	d := p.now.Days[string(date)].value.Day
	for i, outcome := range d.Puzzles {
		d.Puzzles[i] = min(outcome, Solved)
	}
	return d
}

// changeDay stores a day if change says that it has changed it.
func (p *Progress) changeDay(date Date, change func(*day) bool) (changed bool) {
	defer p.open()()
	d, known := p.now.Days[string(date)]
	if !known {
		d.value.N = p.now.Days.next()
	}
	if changed = change(&d.value); changed {
		p.now.Days.put(string(date), d.value)
		p.now.BestStreak = max(p.now.BestStreak, p.now.calendar().longest())
		p.edited()
	}
	return changed
}

// TryDayPuzzle notes the first try at one of a date's three puzzles, from 0, and ignores any later one.
func (p *Progress) TryDayPuzzle(date Date, index int, outcome Outcome) (first bool) {
	return p.changeDay(date, func(d *day) bool {
		if d.Puzzles[index] != Untried || outcome == Untried {
			return false
		}
		d.Puzzles[index] = outcome
		return true
	})
}

// EndDayGame notes a result of a date's seeded game, and reports whether it is that date's best so far.
func (p *Progress) EndDayGame(date Date, result DayGame) (best bool) {
	result.Played = true
	return p.changeDay(date, func(d *day) bool {
		if !result.beats(d.Game) {
			return false
		}
		d.Game = result
		return true
	})
}

// CountDay has a date count for the streak, and reports whether it did not yet. Today decides what earns that.
func (p *Progress) CountDay(date Date, now time.Time) (first bool) {
	return p.changeDay(date, func(d *day) bool {
		if d.Counted != nil {
			return false
		}
		d.Counted = new(p.now.calendar().following(now))
		return true
	})
}

// Streak is the days in a row that have counted.
type Streak struct {
	Days  int // up to today, or to yesterday while today has not counted
	Best  int
	Today bool // it has counted
}

// Streak returns how it stands at a time, in that time's zone.
func (p *Progress) Streak(now time.Time) Streak {
	defer p.open()()
	date := DateOf(now)
	_, zone := now.Zone()
	if asked := (streakKey{p.changes, date, zone}); p.streak.key != asked {
		c := p.now.calendar()
		_, counted := c[date]
		days := c.streakAt(now)
		p.streak.key, p.streak.Streak = asked, Streak{days, max(days, p.now.BestStreak, c.longest()), counted}
	}
	return p.streak.Streak
}

// streakKey is all that a streak depends on.
type streakKey struct {
	changes int
	date    Date
	zone    int
}
