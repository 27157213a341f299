package ladder

import (
	"slices"

	"linefall/internal/cpu"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// Book has the matches too. [store.Store] describes the method.
type Book interface {
	Standings
	Matches(store.Category) []store.Record
}

// Strength returns how well the opponent that adapts plays its next match under a rule set.
// It begins half a level above the highest that the player has beaten.
func Strength(book Book, rules string) int {
	var matches []store.Record
	for _, c := range categories(rules, replay.Player{Kind: replay.Adaptive}) {
		matches = append(matches, book.Matches(c)...)
	}
	// An older version drops the strengths when it writes the records.
	matches = slices.DeleteFunc(matches, func(m store.Record) bool { return m.Strength == 0 })
	if len(matches) == 0 {
		l := Read(book)
		_, highest := l.Beaten()
		return min(highest*cpu.PerLevel+cpu.PerLevel/2, cpu.Strongest)
	}
	slices.SortStableFunc(matches, func(a, b store.Record) int { return a.Date.Compare(b.Date) })
	return StrengthAfter(matches)
}

// StrengthAfter steps up from the last match if that was won, and otherwise down. The step is a level
// at first, and halves whenever the results turn. From the third like result in a row it doubles again.
func StrengthAfter(matches []store.Record) int {
	const least, most, longRun = cpu.PerLevel / 8, cpu.PerLevel, 3
	step, run := most, 1
	for i := 1; i < len(matches); i++ {
		if run++; matches[i].Value != matches[i-1].Value {
			step, run = max(least, step/2), 1
		} else if run >= longRun {
			step = min(most, step*2)
		}
	}
	last := matches[len(matches)-1]
	return max(cpu.Weakest, min(last.Strength+step*last.Value, cpu.Strongest))
}
