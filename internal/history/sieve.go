package history

import (
	"cmp"
	"slices"

	"linefall/game"
	"linefall/internal/store"
)

// Kind is a sort of replay, whatever its mode.
type Kind string

// The kinds.
const (
	AnyKind  Kind = "all"
	Starred  Kind = "starred"
	TopTen   Kind = "best"
	Finished Kind = "finished" // it reached its goal, or won its match
	Brought  Kind = "brought"
)

// Kinds lists them, the one that leaves nothing out first.
func Kinds() []Kind { return []Kind{AnyKind, Starred, TopTen, Finished, Brought} }

// Order is what a list of replays is sorted by.
type Order string

// The orders.
const (
	Newest   Order = "newest"
	Oldest   Order = "oldest"
	ByResult Order = "result" // the best first, within each category
	Longest  Order = "longest"
	Fastest  Order = "fastest" // in pieces a second
)

// Orders lists them, the usual one first.
func Orders() []Order { return []Order{Newest, Oldest, ByResult, Longest, Fastest} }

// Sieve chooses among replays, and puts them in order. The zero value keeps them all as they are.
type Sieve struct {
	Mode  game.Mode // or "" for any
	Kind  Kind
	Order Order
}

// Sift takes replays with the newest first, and returns those that pass.
func (s Sieve) Sift(all []store.ReplayInfo) (passed []*store.ReplayInfo) {
	for i := range all {
		if s.passes(&all[i]) {
			passed = append(passed, &all[i])
		}
	}
	switch s.Order {
	case Oldest:
		slices.Reverse(passed)
	case ByResult:
		sortByResult(passed)
	case Longest:
		slices.SortStableFunc(passed, func(a, b *store.ReplayInfo) int { return cmp.Compare(b.Clock, a.Clock) })
	case Fastest:
		slices.SortStableFunc(passed, func(a, b *store.ReplayInfo) int { return cmp.Compare(paceOf(b), paceOf(a)) })
	}
	return passed
}

func (s Sieve) passes(info *store.ReplayInfo) bool {
	if s.Mode != "" && info.Mode != s.Mode {
		return false
	}
	switch s.Kind {
	case Starred:
		return info.Starred
	case TopTen:
		return info.Best
	case Finished:
		return info.Finished && !info.Lost
	case Brought:
		return info.Brought
	}
	return true
}

func paceOf(info *store.ReplayInfo) float64 {
	return float64(info.Pieces) / float64(max(info.Clock, game.Second))
}

// sortByResult keeps categories apart, since their results do not compare. The one that was played last comes first.
func sortByResult(list []*store.ReplayInfo) {
	places := map[store.Category]int{}
	for _, info := range list {
		if _, seen := places[info.Category]; !seen {
			places[info.Category] = len(places)
		}
	}
	better := func(a, b *store.ReplayInfo) bool { return a.Ranked && (!b.Ranked || a.Beats(a.Value, b.Value)) }
	slices.SortStableFunc(list, func(a, b *store.ReplayInfo) int {
		switch {
		case a.Category != b.Category:
			return places[a.Category] - places[b.Category]
		case better(a, b):
			return -1
		case better(b, a):
			return 1
		}
		return b.Lines - a.Lines
	})
}

// ModesAmong lists the modes that have a replay, after the "" that stands for all.
func ModesAmong(all []store.ReplayInfo) []game.Mode {
	return append([]game.Mode{""}, slices.DeleteFunc(game.Modes(), func(mode game.Mode) bool {
		return !slices.ContainsFunc(all, func(info store.ReplayInfo) bool { return info.Mode == mode })
	})...)
}
