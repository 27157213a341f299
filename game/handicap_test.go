package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func handicapped(left, right Handicap) option {
	return overriding(Overrides{Handicaps: [2]Handicap{left, right}})
}

func TestAHandicapScalesAttackAndSavesFractions(t *testing.T) {
	for percent, want := range map[int]string{0: "[4 5 6]", -100: "[]", -75: "[1 1 1]", -50: "[2 2 3]", 50: "[6 7 9]", 100: "[8 10 12]"} {
		g := quads(t, handicapped(Handicap{Attack: percent}, Handicap{})).play(strings.Repeat(sendQuad, 3))
		equal(t, fmt.Sprint("sent at ", percent), g.counts(Sent), want)
	}
	g := quads(t, handicapped(Handicap{Attack: -50}, Handicap{})).play(second(sendQuad) + "1" + sendQuad)
	equal(t, "sent by the other side, and cancelled", g.counts(Sent)+g.counts(Cancelled), "[4][2]")
}

func TestABonusMakesSinglesAttack(t *testing.T) {
	for percent, want := range map[int]string{0: "[]", 50: "[1]", 100: "[1 1]"} {
		g := start(t, "modern", Versus, queue("II"), board("X.........", "XXX....XXX", "XXX....XXX"), handicapped(Handicap{Attack: percent}, Handicap{}))
		equal(t, fmt.Sprint("sent at ", percent), g.play("hard hard").counts(Sent), want)
	}
}

func TestHandicapRowsLieOnOneBoardEachRound(t *testing.T) {
	g := start(t, "modern", Versus, handicapped(Handicap{Garbage: 6}, Handicap{}))
	for round := range 2 {
		equal(t, "round", g.Round(), round)
		equal(t, "blocks", [2]int{blocks(g.Player(0).Board()), blocks(g.Player(1).Board())}, [2]int{54, 0})
		equal(t, "holes that differ from the next", len(slices.Compact(holes(g.first(), 6))), 6)
		equal(t, "source of later holes", g.first().garbage.chance, g.Player(1).garbage.chance)
		g.play(strings.Repeat("2:hard ", 20) + "2501")
	}
	equal(t, "rows on a low board", start(t, "nineteen", Versus, handicapped(Handicap{Garbage: 12}, Handicap{})).first().board.grid.Height(), 9)
}

func TestEachSideFallsByItsOwnGravity(t *testing.T) {
	g := start(t, "modern", Versus, queue("T"), handicapped(Handicap{Gravity: 4}, Handicap{Gravity: -3}))
	modern := RulesByID("modern")
	equal(t, "gravity", [2]Time{g.Player(0).Gravity(), g.Player(1).Gravity()}, [2]Time{modern.Gravity(5), Second})
	g.expect("1100", "T0 3,16")
	equal(t, "the other side's piece", describe(g.Player(1)), "T0 3,18")
	g.play("29000")
	equal(t, "gravity a level later", [2]Time{g.Player(0).Gravity(), g.Player(1).Gravity()}, [2]Time{modern.Gravity(6), Second})

	practice := must(New(g.Handover(0)))
	equal(t, "gravity handed over", practice.Player(0).Gravity(), modern.Gravity(6))
}

func TestBadHandicapsAreNamed(t *testing.T) {
	for h, mode := range map[Handicap]Mode{
		{Attack: -101}: Versus, {Attack: 301}: Versus, {Garbage: -1}: Versus, {Garbage: 13}: Versus,
		{Gravity: -21}: Versus, {Gravity: 21}: Versus, {Garbage: 1}: Sprint,
	} {
		if _, err := New(setupOf("modern", mode, handicapped(Handicap{}, h))); err == nil || !strings.HasPrefix(err.Error(), "handicap:") {
			t.Errorf("%+v in %s gives %v", h, mode, err)
		}
	}
}
