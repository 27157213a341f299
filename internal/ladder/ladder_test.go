package ladder

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

type book map[store.Category][]store.Record

func (b book) Matches(c store.Category) []store.Record { return b[c] }

func (b book) Standing(c store.Category) (wins, losses int) {
	for _, m := range b[c] {
		wins += max(0, m.Value)
	}
	return wins, len(b[c]) - wins
}

var adaptive = replay.Player{Kind: replay.Adaptive}

func against(opponent replay.Player, rules string, goal int) store.Category {
	return store.Category{Mode: game.Versus, Rules: rules, Goal: goal, Opponent: opponent}
}

func beating(levels ...int) book {
	b := book{}
	for _, level := range levels {
		b[against(replay.CPUAt(level), "modern", 2)] = []store.Record{{Value: 1}}
	}
	return b
}

func TestWhoIsNext(t *testing.T) {
	for want, b := range map[string]book{
		"0 cpu:1": beating(), "2 cpu:3": beating(1, 2), "1 cpu:6": beating(5), "2 cpu:2": beating(1, 8), "8 adaptive": beating(1, 2, 3, 4, 5, 6, 7, 8),
		"1 cpu:4": {against(replay.CPUAt(3), "classic", 5): {{Value: 1}}, against(replay.CPUAt(7), "modern", 2): {{Value: -1}}},
	} {
		l := Read(b)
		if count, _ := l.Beaten(); fmt.Sprint(count, " ", l.Next()) != want {
			t.Errorf("%d beaten and %v next, want %s", count, l.Next(), want)
		}
	}
}

func TestWhatIsOfferedAfterAMatch(t *testing.T) {
	l := Read(beating(1, 2, 3))
	for _, c := range []struct {
		opponent replay.Player
		won      bool
		strength int
		want     string
	}{
		{replay.CPUAt(1), true, 0, "cpu:2"}, {replay.CPUAt(4), false, 0, "adaptive"}, {replay.CPUAt(8), true, 0, "cpu:4"},
		{adaptive, true, 349, ""}, {adaptive, true, 350, "cpu:4"}, {adaptive, false, 500, ""},
	} {
		if offer, ok := l.After(c.opponent, c.won, c.strength); ok != (c.want != "") || ok && offer.String() != c.want {
			t.Errorf("%+v: offers %v, %t", c, offer, ok)
		}
	}
}

func TestTheStrengthFollowsTheResults(t *testing.T) {
	for results, want := range map[string]string{
		"WWLWLLW":    "[250 350 450 400 425 413 401 413]",
		"LLLLW":      "[250 150 50 1 1 51]",
		"WLWLWWWWWW": "[250 350 300 325 313 325 337 361 409 505 605]",
	} {
		b := beating(2)
		strengths := []int{Strength(b, "modern")}
		for i, result := range results {
			c := against(adaptive, "modern", 1+i%2) // matches to any goal count, in their order
			b[c] = append(b[c], store.Record{Value: map[rune]int{'W': 1, 'L': -1}[result], Date: time.Unix(int64(i), 0), Strength: strengths[i]})
			strengths = append(strengths, Strength(b, "modern"))
		}
		if fmt.Sprint(strengths) != want || Strength(b, "classic") != 250 {
			t.Errorf("%s: %v, and %d under other rules", results, strengths, Strength(b, "classic"))
		}
	}
}

func TestStandingsOfTheFirstFormatCount(t *testing.T) {
	const records = `{"version":1,"tables":[{"mode":"versus","rules":"modern","goal":2,"opponent":"cpu:3","wins":2,"losses":1,"history":[]}]}`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "records.json"), []byte(records), 0o600); err != nil {
		t.Fatal(err)
	}
	s := store.Open(dir, nil)
	defer s.Close()
	if l := Read(s); l[2] != (Rung{replay.CPUAt(3), 2, 1}) || l.Next() != replay.CPUAt(4) || Strength(s, "modern") != 350 {
		t.Errorf("the ladder is %v, and the strength %d", l, Strength(s, "modern"))
	}
}
