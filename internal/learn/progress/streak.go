package progress

import (
	"maps"
	"slices"
	"time"
)

// calendar is the days that have counted. A streak is a group of them that are linked,
// and is worked out afresh each time, so that no reading of the clock can destroy one.
type calendar map[Date]counted

func (s *sheet) calendar() calendar {
	c := calendar{}
	for date, d := range s.Days {
		if d.value.Counted != nil {
			c[Date(date)] = *d.value.Counted
		}
	}
	return c
}

// following returns how a day would count now.
func (c calendar) following(now time.Time) (next counted) {
	for date, d := range c {
		if d.N > next.N || d.N == next.N && date > next.After {
			next.N, next.After = d.N, date
		}
	}
	next.N++
	_, next.Zone = now.Zone()
	return next
}

// streakAt counts the days that today is linked to, or would be if it counted.
func (c calendar) streakAt(now time.Time) int {
	today, pending := DateOf(now), 0
	if _, counted := c[today]; !counted {
		next := c.following(now)
		c, pending = maps.Clone(c), 1
		c[today] = next
	}
	g := c.groups()
	return g.size[g.root(today)] - pending
}

func (c calendar) longest() (days int) {
	for _, size := range c.groups().size {
		days = max(days, size)
	}
	return days
}

func (c calendar) groups() groups {
	g := groups{map[Date]Date{}, map[Date]int{}}
	dates := slices.Sorted(maps.Keys(c))
	for _, date := range dates {
		g.size[date] = 1
	}
	for i, date := range dates {
		if i > 0 && c.noneMissed(dates[i-1], date) {
			g.link(dates[i-1], date)
		}
		before := c[date].After
		if _, kept := c[before]; kept && clockWasSet(before, date) {
			g.link(before, date)
		}
	}
	return g
}

// noneMissed reports whether the dates between two that counted, if any, can be put down to the clock.
func (c calendar) noneMissed(from, to Date) bool {
	missing := to.since(from) - 1
	if east := c[to].Zone - c[from].Zone; east > 0 {
		missing -= (east + daySeconds - 1) / daySeconds
	}
	if missing <= 0 {
		return true
	}
	// Days that counted in between, under other dates, make up for as many missing ones.
	for strays, at := 0, c[to].After; at != "" && strays < min(len(c), mostStrays); strays, at = strays+1, c[at].After {
		if at == from {
			return strays >= missing
		}
	}
	return false
}

// mostStrays is for how many days a clock may be wrong.
const mostStrays = 366

// clockWasSet reports whether the date that counted next after another lies before it, or follows it but for the year.
func clockWasSet(before, next Date) bool {
	if next < before {
		return true
	}
	from, to := before.midnight(), next.midnight()
	for years := max(1, to.Year()-from.Year()-1); years <= to.Year()-from.Year(); years++ {
		if days := next.since(DateOf(from.AddDate(years, 0, 0))); days == 0 || days == 1 {
			return true
		}
	}
	return false
}

// groups is a union-find of dates.
type groups struct {
	parent map[Date]Date
	size   map[Date]int // by root
}

func (g groups) root(d Date) Date {
	for g.parent[d] != "" {
		d = g.parent[d]
	}
	return d
}

func (g groups) link(a, b Date) {
	if a, b = g.root(a), g.root(b); a == b {
		return
	}
	if g.size[a] < g.size[b] {
		a, b = b, a
	}
	g.parent[b], g.size[a] = a, g.size[a]+g.size[b]
	delete(g.size, b)
}
