package game

import "testing"

func TestAutoRepeat(t *testing.T) {
	start(t, "modern", Marathon, queue("T")).
		expect("+right", "T0 4,19").
		expect("166 999us", "T0 4,19").expect("1us", "T0 5,19").
		expect("32", "T0 5,19").expect("1", "T0 6,19").
		expect("-right 500", "T0 6,19")
}

func TestSecondPressAndReleaseAreIgnored(t *testing.T) {
	g := start(t, "modern", Marathon, queue("T")).expect("-left +left 100 +left", "T0 2,19").expect("67", "T0 1,19")
	equal(t, "presses", g.stats().Presses, 1)
	equal(t, "pressed", g.first().Pressed(Left), true)
}

func TestInstantRepeatActsAfterEachTurnFallAndSpawn(t *testing.T) {
	instant := handling(100, 0, 20, 0)
	start(t, "modern", Marathon, queue("IT"), instant).
		expect("+left 99", "I0 2,19").expect("1", "I0 0,19").
		expect("cw", "I1 0,17").
		expect("hard", "T0 0,19")
	ledge := append([]string{".X........"}, rows(19, "..........")...)
	start(t, "modern", Marathon, queue("I"), instant, board(ledge...)).
		expect("+left 999", "I0 2,19").expect("1", "I0 0,18")
}

func TestChargeBuildsAndCarriesOver(t *testing.T) {
	h := handling(100, 50, 20, 0)
	t.Run("countdown", func(t *testing.T) {
		start(t, "modern", Marathon, queue("T"), h, countdown(1000)).
			expect("+left 999", "none").expect("1", "T0 2,19").expect("50", "T0 1,19")
	})
	t.Run("clear delay", func(t *testing.T) {
		start(t, "nudge", Marathon, queue("IT"), h, board("XXX....XXX")).
			expect("hard +left 249", "none").expect("1", "T0 2,20")
	})
	t.Run("next piece", func(t *testing.T) {
		start(t, "modern", Marathon, queue("TO"), h).expect("+left 60 hard 39", "O0 4,19").expect("1", "O0 3,19")
	})
	t.Run("turning", func(t *testing.T) {
		start(t, "modern", Marathon, queue("T"), h).expect("+left 99 cw", "T1 3,18").expect("1", "T1 2,18")
	})
}

func TestNewerOfTwoKeysWins(t *testing.T) {
	h := handling(100, 50, 20, 0)
	start(t, "modern", Marathon, queue("T"), h).
		expect("+left 100", "T0 1,19").
		expect("+right", "T0 2,19").expect("100", "T0 3,19").
		expect("-right 99", "T0 3,19").expect("1", "T0 2,19")
	start(t, "modern", Marathon, queue("T"), h).expect("+left +right 50 -left 50", "T0 4,19")
}

func TestDASCut(t *testing.T) {
	g := start(t, "modern", Marathon, queue("TTT"), handling(100, 0, 20, 40), countdown(500))
	g.expect("+left 500", "T0 0,19").expect("cw", "T1 0,18") // never for the first piece
	g.expect("hard 39", "T0 3,19").expect("1", "T0 0,19")
	g.expect("cw 39", "T1 1,18").expect("1", "T1 0,18")
	g.expect("hard -left right", "T0 4,19") // a fresh press is not held back
}

func TestSoftDrop(t *testing.T) {
	g := start(t, "modern", Marathon, queue("T")).
		expect("+soft", "T0 3,18").expect("49", "T0 3,18").expect("1", "T0 3,17").
		expect("-soft 999", "T0 3,17").expect("1", "T0 3,16")
	equal(t, "score", g.stats().Score, 2)
	start(t, "modern", Marathon, queue("T"), level(2), handling(167, 33, 10, 0)).
		expect("+soft 79 299us", "T0 3,18").expect("1us", "T0 3,17")
	start(t, "modern", Zen, queue("T"), level(15), noGravity).
		expect("9000", "T0 3,19").expect("+soft 49", "T0 3,18").expect("1", "T0 3,17")
}

func TestInstantSoftDropDoesNotLock(t *testing.T) {
	instant := handling(167, 33, 0, 0)
	g := start(t, "modern", Marathon, queue("TO"), instant).expect("+soft 499", "T0 3,0")
	equal(t, "score", g.stats().Score, 19)
	g.expect("1", "O0 4,2")
	start(t, "nudge", Marathon, queue("TO"), instant).expect("soft soft +soft 47f", "T0 3,0").expect("1f", "O0 4,19")
}

func TestInstantSlideEntersTheFirstGap(t *testing.T) {
	start(t, "modern", Marathon, queue("O"), handling(50, 0, 0, 0), board("XXXXXX..X.", "XXXXXX..X.")).
		expect("+soft +right 50", "O0 6,0")
}

func TestEarlyHoldComesBeforeEarlyTurn(t *testing.T) {
	g := start(t, "modern", Marathon, queue("TLO"), countdown(1000)).expect("cw hold hard 1000", "L1 4,18")
	held, usable := g.first().Hold()
	equal(t, "held", held, T)
	equal(t, "usable", usable, false)
	g.expect("hard", "O0 4,19")
	for presses, want := range map[string]string{"ccw": "T3 3,18", "half": "T2 3,18", "cw ccw": "T0 3,19"} {
		start(t, "modern", Marathon, queue("T"), countdown(1000)).expect(presses+" 1000", want)
	}
	start(t, "nudge", Marathon, queue("IT"), board("XXX....XXX")).expect("hard cw cw 250", "T2 3,19")
}

func TestLateHardDropIsIgnored(t *testing.T) {
	start(t, "modern", Marathon, startAt(T, 0, 3, 1), queue("OIL")).
		expect("500 119 hard", "O0 4,19").expect("1 hard", "I0 3,19").expect("hard", "L0 3,19")
	start(t, "nudge", Marathon, startAt(T, 0, 3, 1), queue("OI")).
		expect("48f 119 hard", "O0 4,19").expect("1 hard", "I0 3,20")
}

func TestHoldOncePerPiece(t *testing.T) {
	start(t, "modern", Marathon, queue("TIO")).
		expect("cw left soft hold", "I0 3,19").expect("hold", "I0 3,19").
		expect("hard hold", "T0 3,19")
}

func TestButtonsThatASetLacksDoNothing(t *testing.T) {
	g := start(t, "classic", Marathon, queue("T")).expect("hard half hold", "T0 4,18")
	equal(t, "presses", g.stats().Presses, 0)
	g.Apply(Input{Player: 1, Button: Left, Down: true}, nil)
	g.Apply(Input{Button: 200, Down: true}, nil)
	g.expect("", "T0 4,18")
}

func TestClassicAutoShift(t *testing.T) {
	ignored := handling(1, 0, 0, 500)
	t.Run("16 then 6 frames", func(t *testing.T) {
		start(t, "classic", Marathon, queue("T"), ignored).
			expect("+left 15f", "T0 3,18").expect("1f", "T0 2,18").expect("5f", "T0 2,18").expect("1f", "T0 1,18")
	})
	t.Run("turning does not delay it", func(t *testing.T) {
		start(t, "classic", Marathon, queue("O")).expect("+left 15f 16638us cw", "O0 3,18").expect("1us", "O0 2,18")
	})
	t.Run("a blocked shift charges it", func(t *testing.T) {
		start(t, "classic", Marathon, startAt(I, 0, 0, 12)).expect("+left cw", "I1 2,9").expect("1f", "I1 1,9")
	})
	t.Run("it stands still between pieces", func(t *testing.T) {
		start(t, "classic", Marathon, startAt(O, 0, 3, 3), queue("T")).
			expect("38f +left 10f", "none").expect("10f 5f", "T0 4,18").expect("1f", "T0 3,18")
	})
	t.Run("a press between pieces keeps the old charge", func(t *testing.T) {
		start(t, "classic", Marathon, startAt(O, 0, -1, 3), queue("T")).
			expect("left 48f +right 10f", "T0 4,18").expect("1f", "T0 5,18")
	})
	t.Run("soft drop disables it", func(t *testing.T) {
		start(t, "classic", Marathon, queue("T")).expect("+soft +left 30f", "T0 4,18")
		start(t, "classic", Marathon, queue("T")).expect("+left +soft 30f", "T0 3,18").expect("-soft 16f", "T0 2,18")
	})
}

func TestClassicSoftDrop(t *testing.T) {
	g := start(t, "classic", Marathon, queue("TO")).
		expect("+soft 1f", "T0 4,18").expect("1f", "T0 4,17").expect("4f -soft", "T0 4,15").
		expect("+soft 30f", "T0 4,0")
	equal(t, "score before the lock", g.stats().Score, 0)
	g.expect("2f", "none").expect("10f 47f", "O0 4,18")
	equal(t, "score for the last press", g.stats().Score, 15)
	g = start(t, "classic", Marathon, queue("T")).expect("+soft 36f -soft 48f", "none")
	equal(t, "score if released before the lock", g.stats().Score, 0)
}

func TestRetroSoftDrop(t *testing.T) {
	start(t, "nudge", Marathon, startAt(T, 0, 3, 1), queue("O")).expect("+soft", "O0 4,19").expect("47f", "O0 4,19")
	g := start(t, "nudge", Marathon, startAt(T, 0, 3, 2), queue("O")).expect("+soft 39", "T0 3,0").expect("1", "O0 4,19")
	equal(t, "score", g.play("hard").stats().Score, 0)
}
