package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// quads is a match in which sendQuad clears four lines, three times over.
func quads(t *testing.T, options ...option) *table {
	return start(t, "modern", Versus, append(options, queue("IIIIIIII"), board(rows(13, ".XXXXXXXXX")...))...)
}

const sendQuad = " ccw left left left left hard "

// second gives a script to the second player.
func second(script string) string { return " 2:" + strings.Join(strings.Fields(script), " 2:") + " " }

func waitingLines(g *table, player int) int {
	n, _ := g.Player(player).Incoming(g.Now())
	return n
}

func TestGarbageWaitsThenRises(t *testing.T) {
	g := quads(t).play(second(sendQuad) + "332 999us hard")
	equal(t, "sent", g.counts(Sent), "[4]")
	equal(t, "rose too early", g.counts(Rose), "[]")
	equal(t, "waiting", waitingLines(g, 0), 4)
	g.play("1us hard")
	equal(t, "rose", g.counts(Rose), "[4]")
	equal(t, "waiting afterwards", waitingLines(g, 0), 0)
	equal(t, "height", g.first().board.grid.Height(), 19)
	equal(t, "hole columns", len(slices.Compact(holes(g.first(), 4))), 1)
}

func TestAtMostEightLinesRiseAtOnce(t *testing.T) {
	g := quads(t, seed(1)).play(second(sendQuad) + "1" + second(sendQuad) + "400 hard")
	equal(t, "sent", g.counts(Sent), "[4 5]")
	equal(t, "rose", g.counts(Rose), "[8]")
	equal(t, "waiting", waitingLines(g, 0), 1)
	equal(t, "hole columns", len(slices.Compact(holes(g.first(), 8))), 2)
}

func TestAttackCancelsOldestFirst(t *testing.T) {
	g := quads(t).play(second(sendQuad) + "400" + second(sendQuad) + "1" + sendQuad)
	waiting, ready := g.first().Incoming(g.Now())
	equal(t, "waiting and ready", [2]int{waiting, ready}, [2]int{5, 0})
	g.play("400" + sendQuad + "1")
	equal(t, "cancelled", g.counts(Cancelled), "[4 5]")
	equal(t, "reached the other side", waitingLines(g, 1), 0)

	g = quads(t).play(sendQuad + "1" + second(sendQuad) + "1" + second(sendQuad) + "1")
	equal(t, "only the rest is sent", g.counts(Sent), "[4 5]")
}

func TestAClearHoldsGarbageBack(t *testing.T) {
	g := start(t, "modern", Versus, queue("I"), board("X.........", "XXX....XXX"))
	g.first().garbage.receive(g.rules, 3, 0)
	equal(t, "rose", g.play("400 hard").counts(Rose), "[]")
	equal(t, "rose at the next lock", g.play("hard").counts(Rose), "[3]")
}

func TestRetroGarbageRisesAtTheNextLock(t *testing.T) {
	const quad = "cw left left left left hard"
	g := start(t, "nudge", Versus, queue("I"), board(rows(4, ".XXXXXXXXX")...)).play(second(quad) + "1us " + quad)
	equal(t, "sent", g.counts(Sent), "[4 4]")
	equal(t, "cancelled", g.counts(Cancelled), "[]")
	equal(t, "rose", g.counts(Rose), "[4]")
	equal(t, "several hole columns", len(slices.Compact(holes(g.first(), 4))) > 1, true)
}

func TestGarbageCanPushTheStackOut(t *testing.T) {
	for _, c := range []struct {
		rules  string
		height int
		lost   bool
	}{{"modern", 38, false}, {"modern", 39, true}, {"nineteen", 14, false}, {"nineteen", 15, true}} {
		g := start(t, c.rules, Versus, queue("O"), board(rows(c.height, "X.........")...))
		g.first().garbage.receive(g.rules, 2, 0)
		equal(t, fmt.Sprint(c), g.play("400 hard").first().Lost(), c.lost)
	}
}

func TestWaitingGarbageHasACap(t *testing.T) {
	g := quads(t)
	g.first().garbage.receive(g.rules, 500, 0)
	equal(t, "waiting", waitingLines(g, 0), 64)
}

func TestAttacksOfOneInstantCross(t *testing.T) {
	for _, script := range []string{sendQuad + second(sendQuad), second(sendQuad) + sendQuad} {
		g := quads(t).play(script + "1")
		equal(t, "waiting", [2]int{waitingLines(g, 0), waitingLines(g, 1)}, [2]int{4, 4})
	}
}

func TestRounds(t *testing.T) {
	// Any hard drop locks out.
	g := start(t, "modern", Versus, countdown(1000), board(rows(20, "....X.....")...))
	g.play("1000 hard 2:hard 1")
	equal(t, "wins after a draw", g.Wins(), [2]int{0, 0})
	equal(t, "round over", g.RoundOver(), true)
	g.expect("2499", "none").play("1 1000 hard 1us 2:hard")
	equal(t, "wins after losing a microsecond sooner", g.Wins(), [2]int{0, 1})
	equal(t, "wins", g.play("3500 2:hard 1").Wins(), [2]int{1, 1})
	equal(t, "over at one each", g.Over(), false)
	equal(t, "wins at the end", g.play("3500 2:hard 1").Wins(), [2]int{2, 1})
	equal(t, "over", g.Over(), true)
	equal(t, "results", g.counts(RoundEnded), "[0 1 1 1]")
	equal(t, "starts", g.counts(RoundStarted), "[1 2 3]")
}

func TestBothSidesGetTheSamePiecesAndEachRoundNewOnes(t *testing.T) {
	g := start(t, "modern", Versus, seed(2))
	firstRound := g.first().next
	equal(t, "second player", g.Player(1).next, firstRound)
	g.play(strings.Repeat("hard ", 20) + "2501")
	equal(t, "round", g.Round(), 1)
	equal(t, "second player in the next round", g.Player(1).next, g.first().next)
	equal(t, "same pieces again", g.first().next == firstRound, false)
	g.expectBoard()
}

func TestVersusGravityRisesEvery30Seconds(t *testing.T) {
	g := start(t, "modern", Versus, countdown(1000))
	equal(t, "level", g.play("30999").stats().Level, 1)
	equal(t, "levels", g.play("1 30000").counts(LevelledUp), "[2 2 3 3]")
}

func TestAloneStopsTheOtherSide(t *testing.T) {
	// Left idle, the first player locks out after 500 ms.
	g := start(t, "modern", Versus, queue("O"), board(rows(20, "....X.....")...)).play("2:right")
	alone := g.Alone(1)
	alone.Advance(Second, nil)
	equal(t, "round over in the copy", alone.RoundOver(), false)
	equal(t, "its piece", describe(alone.Player(1)), "O0 5,19")
	equal(t, "round over in the match", g.play("1000").RoundOver(), true)
}
