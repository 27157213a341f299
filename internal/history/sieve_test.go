package history

import (
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/store"
)

func TestReplaysAreFilteredAndSorted(t *testing.T) {
	sprint, ultra := store.Category{Mode: game.Sprint, Rules: "modern", Goal: 40}, store.Category{Mode: game.Ultra, Rules: "modern", Goal: 120}
	all := []store.ReplayInfo{
		{Name: "a", Category: sprint, Clock: 20 * game.Second, Pieces: 50, Lines: 12, Finished: true, Lost: true},
		{Name: "b", Category: ultra, Clock: 120 * game.Second, Pieces: 120, Finished: true, Ranked: true, Value: 900, Starred: true},
		{Name: "c", Category: sprint, Clock: 90 * game.Second, Pieces: 102, Finished: true, Ranked: true, Value: 90_000, Brought: true},
		{Name: "d", Category: ultra, Clock: 100 * game.Second, Pieces: 300, Ranked: true, Value: 7000, Best: true},
		{Name: "e", Category: sprint, Clock: 60 * game.Second, Pieces: 102, Finished: true, Ranked: true, Value: 60_000, Best: true, Starred: true},
	}
	for sieve, want := range map[Sieve]string{
		{}: "abcde", {Order: Oldest}: "edcba", {Order: ByResult}: "ecadb", {Order: Longest}: "bdcea", {Order: Fastest}: "daecb",
		{Mode: game.Sprint}: "ace", {Kind: Starred}: "be", {Kind: TopTen}: "de", {Kind: Finished}: "bce", {Kind: Brought}: "c",
		{Mode: game.Ultra, Kind: Brought}: "", {Mode: game.Sprint, Kind: Finished, Order: ByResult}: "ec",
	} {
		got := ""
		for _, info := range sieve.Sift(all) {
			got += info.Name
		}
		if got != want {
			t.Errorf("%+v gives %q, want %q", sieve, got, want)
		}
	}
	if got := ModesAmong(all); !slices.Equal(got, []game.Mode{"", game.Sprint, game.Ultra}) {
		t.Errorf("the modes are %q", got)
	}
}
