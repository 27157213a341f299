package puzzles

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"linefall/game"
)

func TestNextIsNearTheRatingAndStaysUntilTried(t *testing.T) {
	none := func(string) bool { return false }
	for points := 450; points <= 2050; points += 100 {
		r := Rating{float64(points), 60, 0.06}
		p, fresh := Next(r, Any, none, 1)
		if again, _ := Next(r, Any, none, 2); !fresh || p.Rating < points-leeway || p.Rating > points+leeway || again.Task.ID != p.Task.ID {
			t.Errorf("at %d came %v, and then %v", points, p, again)
		}
	}
}

func TestAThemeIsUsedUpBeforeAnyRepeats(t *testing.T) {
	seen := map[string]bool{}
	tried := func(id string) bool { return seen[id] }
	_, all := Count(SpinTriple, tried)
	for range all {
		p, fresh := Next(NewRating(), SpinTriple, tried, 0)
		if !fresh || seen[p.Task.ID] || !slices.Contains(p.Themes, SpinTriple) {
			t.Fatalf("after %d came %v", len(seen), p)
		}
		seen[p.Task.ID] = true
	}
	repeats := map[string]bool{}
	for seed := range uint64(50) {
		p, fresh := Next(NewRating(), SpinTriple, tried, seed)
		if repeats[p.Task.ID] = true; fresh || !seen[p.Task.ID] {
			t.Fatalf("once used up, came %v", p)
		}
	}
	if done, _ := Count(SpinTriple, tried); done != all || len(repeats) < 5 {
		t.Errorf("%d of %d are done, and only %d come again", done, all, len(repeats))
	}
}

func TestARushGetsHarderToItsEnd(t *testing.T) {
	rush, seen := NewRush(1), map[string]bool{}
	var ratings []int
	for p, more := rush.Next(); more; p, more = rush.Next() {
		ratings, seen[p.Task.ID] = append(ratings, p.Rating), true
	}
	top := slices.IndexFunc(ratings, func(r int) bool { return r >= rushTop })
	if !slices.IsSorted(ratings[:top]) || slices.Min(ratings[top:]) < rushTop || len(seen) != len(ratings) || len(ratings) < 200 || ratings[0] > 550 || ratings[20] < 1250 {
		t.Errorf("%d different puzzles, rated %v", len(seen), ratings)
	}
}

func TestTodayGoesByTheDateAlone(t *testing.T) {
	early := time.Date(2027, 3, 1, 0, 0, 1, 0, time.FixedZone("", 14*3600))
	late := time.Date(2027, 3, 1, 23, 59, 59, 0, time.FixedZone("", -12*3600))
	if !reflect.DeepEqual(Today(early), Today(late)) {
		t.Error("one date differs between zones")
	}
	Today(time.Time{}) // a clock that was never set
	ids, seeds := map[string]bool{}, map[uint64]bool{}
	const days = 400
	for i := range days {
		d := Today(early.AddDate(0, 0, i))
		if _, err := game.New(d.Game); err != nil || !slices.IsSortedFunc(d.Puzzles[:], func(a, b Puzzle) int { return a.Rating - b.Rating }) {
			t.Fatalf("day %d has %v: %v", i, d.Puzzles, err)
		}
		for _, p := range d.Puzzles {
			ids[p.Task.ID], seeds[d.Game.Seed] = true, true
		}
	}
	if len(ids) != 3*days || len(seeds) != days {
		t.Errorf("%d days have %d puzzles and %d games", days, len(ids), len(seeds))
	}
}
