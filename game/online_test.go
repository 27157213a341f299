package game

import (
	"strings"
	"testing"
)

func online() option { return overriding(Overrides{Online: true}) }

func TestAnOnlineGameIsOneBoardForOneRound(t *testing.T) {
	g := quads(t, online()).play(sendQuad)
	equal(t, "boards", g.Players(), 1)
	equal(t, "sent", g.counts(Sent), "[4]")
	g.play("30000")
	equal(t, "levels", g.counts(LevelledUp), "[2]")
	g.play(strings.Repeat("hard ", 30))
	equal(t, "over and lost", g.Over() && g.Player(0).Lost(), true)
	equal(t, "online after a handover", g.Handover(0).Overrides.Online, false)
}

func TestReceivedLinesWaitCancelAndRiseWhereTheirSeedSays(t *testing.T) {
	columns := map[int]bool{}
	for holeSeed := range uint32(20) {
		var found [2]int
		for i := range found {
			g := start(t, "modern", Versus, online(), seed(uint64(i)))
			must(g.Edit(Edit{Op: Receive, Lines: 3, Seed: holeSeed}, nil))
			equal(t, "risen at once", g.play("hard").counts(Rose), "[]")
			equal(t, "risen later", g.play("333 hard").counts(Rose), "[3]")
			found[i] = holes(g.first(), 1)[0]
		}
		equal(t, "the hole in another game", found[1], found[0])
		columns[found[0]] = true
	}
	equal(t, "holes vary", len(columns) > 5, true)

	g := quads(t, online())
	must(g.Edit(Edit{Op: Receive, Lines: 3}, nil))
	g.play(sendQuad)
	equal(t, "cancelled and sent", g.counts(Cancelled)+g.counts(Sent), "[3][1]")
}

func TestOnlyAnOnlineMatchReceivesLines(t *testing.T) {
	_, alone := New(setupOf("modern", Sprint, online()))
	_, local := start(t, "modern", Versus).Edit(Edit{Op: Receive, Lines: 1}, nil)
	_, many := start(t, "modern", Versus, online()).Edit(Edit{Op: Receive, Lines: MaxReceived + 1}, nil)
	_, negative := start(t, "modern", Versus, online()).Edit(Edit{Op: Receive, Lines: -1}, nil)
	for i, err := range []error{alone, local, many, negative} {
		if err == nil {
			t.Errorf("case %d is taken", i)
		}
	}
}
