package store

import (
	"cmp"
	"slices"

	"linefall/internal/modes"
)

// merge takes in another copy's records. Where it cannot tell whether a game is in both, it counts it once.
func (r *records) merge(other *records) {
	related := r.relatedTo(other)
	for i := range other.Tables {
		theirs := &other.Tables[i]
		ours := r.tableFor(theirs.Category)
		if ours.Ranking() != modes.ByWins {
			ours.mergeResults(theirs.Best, theirs.History)
			continue
		}
		merged := standing{ours.Wins + theirs.Wins, ours.Losses + theirs.Losses}
		if related {
			merged = slices.MaxFunc([]standing{ours.standingWith(theirs, &r.Ledger), theirs.standingWith(ours, &other.Ledger)},
				func(a, b standing) int { return cmp.Compare(a.wins+a.losses, b.wins+b.losses) })
		}
		ours.mergeMatches(theirs, merged)
	}
	if related {
		r.Totals = r.totalsWith(other).atLeast(other.totalsWith(r))
	} else {
		r.Totals = r.Totals.plus(other.Totals)
	}
	r.Counted = latest(append(without(other.Counted, r.Counted), r.Counted...), countedKept)
	r.Ledger.merge(&other.Ledger)
}

// relatedTo reports whether two sets of records may have a game in common.
func (r *records) relatedTo(other *records) bool {
	places := r.Ledger.places()
	return len(without(other.Ledger.Roots, r.Ledger.Roots)) < len(other.Ledger.Roots) ||
		slices.ContainsFunc(other.Ledger.Games, func(e entry) bool { return places[e.gameKey] > 0 }) ||
		slices.ContainsFunc(other.Counted, r.hasCounted) || slices.ContainsFunc(r.Counted, other.hasCounted) ||
		slices.ContainsFunc(other.Tables, func(theirs table) bool {
			ours := r.find(theirs.Category)
			return ours != nil && slices.ContainsFunc(slices.Concat(theirs.Best, theirs.History), ours.has)
		})
}

// totalsWith adds what the other's games surely have beyond these totals.
func (r *records) totalsWith(other *records) Totals {
	totals, places := r.Totals, r.Ledger.places()
	for _, e := range other.Ledger.Games {
		if place := places[e.gameKey]; place > 0 {
			totals = totals.plus(e.tally.beyond(r.Ledger.Games[place-1].tally))
		} else if e.second > r.Ledger.CompleteAfter {
			totals = totals.plus(e.tally)
		}
	}
	return totals
}

func (l *ledger) merge(other *ledger) {
	places := l.places()
	var fresh []entry
	for _, e := range other.Games {
		if place := places[e.gameKey]; place > 0 {
			l.Games[place-1].tally = e.tally.atLeast(l.Games[place-1].tally)
		} else {
			fresh = append(fresh, e)
		}
	}
	l.Games = interleave(l.Games, fresh, func(a, b entry) bool { return a.second < b.second })
	l.Roots = append(l.Roots, without(other.Roots, l.Roots)...)
	l.CompleteAfter = max(l.CompleteAfter, other.CompleteAfter)
	l.trim()
}

// sameGame goes by when the games began, and by their results only where that is unknown.
func (r Record) sameGame(other Record) bool {
	return r.Date.Equal(other.Date) && (!r.Date.IsZero() || r.Value == other.Value)
}

func (r Record) before(other Record) bool { return r.Date.Before(other.Date) }

func (t *table) has(r Record) bool {
	return slices.ContainsFunc(t.History, r.sameGame) || slices.ContainsFunc(t.Best, r.sameGame)
}

func (t *table) mergeResults(best, history []Record) {
	t.History = latest(interleave(t.History, t.improve(t.History, history), Record.before), historyKept)
	fresh := t.improve(t.Best, best)
	t.Best = append(t.Best, fresh...)
	t.sortBest()
	t.Best = t.Best[:min(len(t.Best), bestKept)]
}

func (t *table) sortBest() {
	slices.SortStableFunc(t.Best, func(a, b Record) int {
		switch {
		case a.Value == b.Value:
			return a.Date.Compare(b.Date)
		case t.Beats(a.Value, b.Value):
			return -1
		}
		return 1
	})
}

// improve gives each game in both lists the better of its results, and returns the games that ours lacks.
func (t *table) improve(ours, theirs []Record) (fresh []Record) {
	for _, r := range theirs {
		switch i := slices.IndexFunc(ours, r.sameGame); {
		case i < 0:
			fresh = append(fresh, r)
		case t.Beats(r.Value, ours[i].Value), r.Value == ours[i].Value && ours[i].Replay == "":
			ours[i] = r
		}
	}
	return fresh
}

type standing struct{ wins, losses int }

func (t *table) hasWholeHistory() bool { return len(t.History) >= t.Wins+t.Losses }

// outcomes returns a history of matches with 1 for a win, -1 for a loss, and 0 for the first if those before it are gone.
func (t *table) outcomes() []Record {
	all := slices.Clone(t.History)
	for i := range all {
		switch {
		case i > 0:
			all[i].Value = cmp.Compare(t.History[i].Value, t.History[i-1].Value)
		case !t.hasWholeHistory():
			all[i].Value = 0
		}
	}
	return all
}

// standingWith adds the other's matches that are surely not in this table, whose records have that ledger.
func (t *table) standingWith(other *table, l *ledger) standing {
	s := standing{t.Wins, t.Losses}
	for _, match := range other.outcomes() {
		switch {
		case t.hasMatch(match), !t.hasWholeHistory() && l.mayHave(match.Date):
		case match.Value > 0:
			s.wins++
		case match.Value < 0:
			s.losses++
		}
	}
	return s
}

func (t *table) hasMatch(match Record) bool {
	return slices.ContainsFunc(t.History, func(r Record) bool { return r.Date.Equal(match.Date) })
}

func (t *table) mergeMatches(other *table, merged standing) {
	fresh := slices.DeleteFunc(other.outcomes(), t.hasMatch)
	t.History = latest(interleave(t.outcomes(), fresh, Record.before), historyKept)
	t.Wins, t.Losses = merged.wins, merged.losses
	lead := t.Wins - t.Losses
	for i, match := range slices.Backward(t.History) {
		t.History[i].Value, lead = lead, lead-match.Value
	}
}

// interleave joins two lists by time, and keeps the order within each, which a wrong clock cannot have upset.
func interleave[E entry | Record](ours, theirs []E, before func(a, b E) bool) []E {
	all := make([]E, 0, len(ours)+len(theirs))
	for _, e := range ours {
		for ; len(theirs) > 0 && before(theirs[0], e); theirs = theirs[1:] {
			all = append(all, theirs[0])
		}
		all = append(all, e)
	}
	return append(all, theirs...)
}

func without[E comparable](list, unwanted []E) []E {
	return slices.DeleteFunc(slices.Clone(list), func(e E) bool { return slices.Contains(unwanted, e) })
}
