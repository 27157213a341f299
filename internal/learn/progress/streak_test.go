//go:build !js

package progress

import (
	"strings"
	"testing"
	"time"
)

func TestStreaks(t *testing.T) {
	const run = "2026-03-01 2026-03-02 2026-03-03 "
	at := func(text string) time.Time {
		if len(text) == len(time.DateOnly) {
			text += "T12:00+00:00"
		}
		now, err := time.Parse("2006-01-02T15:04-07:00", text)
		must(t, err)
		return now
	}
	for _, c := range []struct {
		name, played, now string
		days, best        int
	}{
		{"nothing", "", "2026-03-01", 0, 0},
		{"today", run, "2026-03-03", 3, 3},
		{"today is still open", run, "2026-03-04T23:59+00:00", 3, 3},
		{"a day missed", run, "2026-03-05T00:01+00:00", 0, 3},
		{"begun again", run + "2026-03-05", "2026-03-05", 1, 3},
		{"over the new year", "2027-12-31 2028-01-01", "2028-01-02", 2, 2},
		{"a date lost on the date line", "2026-03-01T10:00-08:00 2026-03-02T01:00-08:00", "2026-03-04T20:00+11:00", 2, 2},
		{"and played on", "2026-03-02T01:00-08:00 2026-03-04T20:00+11:00 2026-03-05T08:00+11:00", "2026-03-06T08:00+11:00", 3, 3},
		{"two dates lost", "2026-03-02T12:00-12:00", "2026-03-05T01:00+14:00", 1, 1},
		{"midnight passed by a change of zone", run, "2026-03-05T00:30+02:00", 3, 3},
		{"travel excuses no more", run, "2026-03-06T12:00+08:00", 0, 3},
		{"nor does going west", run, "2026-03-05T12:00-08:00", 0, 3},
		{"back over the date line", "2026-03-02T08:00+13:00 2026-03-03T01:00+13:00", "2026-03-02T03:00-10:00", 2, 2},
		{"a clock set back", run, "2026-01-10", 3, 3},
		{"and left there", run + "2026-01-10 2026-01-11", "2026-01-11", 5, 5},
		{"a year ahead", run, "2027-03-04", 3, 3},
		{"a wrong year and back", run + "2031-03-04 2031-03-05 2026-03-06", "2026-03-07", 6, 6},
		{"a wrong date ahead and back", run + "2026-09-20 2026-09-21", "2026-03-06", 5, 5},
		{"a flat battery and back", run + "1970-01-01 1970-01-02 2026-03-06", "2026-03-06", 6, 6},
		{"a wrong day makes up for one only", run + "1970-01-01", "2026-03-06", 0, 4},
		{"a year that was wrong from the start", "2020-03-01 2020-03-02 2026-03-03", "2026-03-03", 3, 3},
	} {
		p := New(nil)
		for day := range strings.FieldsSeq(c.played) {
			p.CountDay(DateOf(at(day)), at(day))
			p.Streak(at("2040-07-07")) // looking at a wrong time changes nothing
		}
		if got := p.Streak(at(c.now)); got.Days != c.days || got.Best != c.best {
			t.Errorf("%s: got %+v, want %d days and a best of %d", c.name, got, c.days, c.best)
		}
	}
}
