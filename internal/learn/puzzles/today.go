package puzzles

import (
	"cmp"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/task"
)

// Day is what one date holds for everyone.
type Day struct {
	Puzzles [3]Puzzle // easy, middling and hard
	Game    game.Setup
}

// Today returns the day of the date that a time has in its own zone.
// Each of the three places goes through its ratings in a shuffled order, so none repeats for years.
func Today(now time.Time) (d Day) {
	const daySeconds = 24 * 60 * 60
	year, month, day := now.Date()
	number := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / daySeconds)
	for i, ratings := range [...][2]int{{400, 850}, {900, 1350}, {1400, 1900}} {
		pool := shuffled(ratings[0], ratings[1])
		d.Puzzles[i] = pool[number%uint64(len(pool))].puzzle()
	}
	games := [...]struct {
		mode game.Mode
		goal int
	}{{game.Sprint, 40}, {game.Ultra, 120}, {game.Dig, 10}}
	chosen := games[number%uint64(len(games))]
	d.Game = must(game.NewSetup(task.Rules().ID(), chosen.mode))
	d.Game.Goal, d.Game.Seed = chosen.goal, lot("today", number)>>11 // every JSON reader holds 53 bits exactly
	return d
}

// ticket is a puzzle's place in a draw.
type ticket struct {
	*entry
	lot uint64
}

func shuffled(from, below int) (pool []ticket) {
	set := entries()
	for i := range set {
		if e := &set[i]; e.rating >= from && e.rating < below {
			pool = append(pool, ticket{e, lot(e.id, 1)})
		}
	}
	slices.SortFunc(pool, func(a, b ticket) int { return cmp.Compare(a.lot, b.lot) })
	return pool
}
