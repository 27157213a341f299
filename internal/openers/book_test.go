package openers

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
)

// eachBag calls f with all 5,040 orders.
func eachBag(bag []game.Shape, f func([]game.Shape)) {
	if len(bag) == Pieces {
		f(bag)
	}
	for kind := game.I; kind < game.Grey; kind++ {
		if s := (game.Shape{Kind: kind}); !slices.Contains(bag, s) {
			eachBag(append(bag, s), f)
		}
	}
}

func buildable(b *Build, previews int) (bags int) {
	eachBag(nil, func(bag []game.Shape) {
		if _, ok := b.Way(&bot.Position{Rules: rules(), Falling: bag[0], Next: bag[1:][:previews], CanHold: true}); ok {
			bags++
		}
	})
	return bags
}

func TestAgreesWithTheCommunitysCounts(t *testing.T) {
	data, err := os.ReadFile("../../../shared/openers.json")
	if err != nil {
		t.Skip("there is no ../shared/openers.json")
	}
	var known []struct {
		ID, Name  string
		Buildable int
	}
	if err := json.Unmarshal(data, &known); err != nil || 2*len(known) != len(All()) {
		t.Fatalf("%d openers against %d builds: %v", len(known), len(All()), err)
	}
	for i, b := range All() {
		want := known[i/2]
		if name, bags := lang.Load("en").Text("opener."+b.ID), buildable(b, 5); b.ID != want.ID || name != want.Name || bags != want.Buildable {
			t.Errorf("%s, %q, mirrored %v, can be built from %d bags; want %v", b.ID, name, b.Mirrored, bags, want)
		}
	}
}

func TestEveryPieceOfEveryBuildCanGoIn(t *testing.T) {
	for _, b := range All() {
		var all game.KindSet
		for kind, cells := range b.cells {
			if len(cells) == 4 {
				all |= 1 << kind
			}
		}
		if b.stages[all] == nil || b.stages[b.shape] == nil {
			t.Errorf("%s, mirrored %v, cannot be finished", b.ID, b.Mirrored)
		}
	}
}

func TestTheSeventhPieceIsKnownUnseen(t *testing.T) {
	if b := All()[0]; buildable(b, 5) != buildable(b, 6) || buildable(b, 1) <= buildable(b, 5) {
		t.Errorf("%d bags with one preview, %d with five and %d with six", buildable(b, 1), buildable(b, 5), buildable(b, 6))
	}
}
