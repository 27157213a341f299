package game

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestModesSuitTheSetsInWhichTheyMakeSense(t *testing.T) {
	for _, mode := range Modes() {
		want, limited := map[Mode]string{Blitz: "modern, classic", Master: "modern"}[mode]
		if !limited {
			want = listed(RuleIDs())
		}
		equal(t, string(mode), listed(mode.RuleIDs()), want)
	}
	equal(t, "error", fmt.Sprint(Blitz.CheckRules("wide")), "rules: blitz cannot be played under wide: use modern, classic")
}

// Programs loop over the two lists, and stop at an error.
func TestEveryModePlaysUnderEverySet(t *testing.T) {
	for _, id := range RuleIDs() {
		for _, mode := range Modes() {
			g := start(t, id, mode).play("soft 60000")
			equal(t, fmt.Sprint(mode, " under ", id, " placed a piece"), g.stats().Pieces > 0, true)
		}
	}
}

func TestBlitzLevelsTakeThreeLinesAndThenTwoMoreEach(t *testing.T) {
	r := start(t, "modern", Blitz).Rules()
	for lines, want := range map[int]int{0: 1, 2: 1, 3: 2, 7: 2, 8: 3, 14: 3, 15: 4, 98: 9, 99: 10} {
		equal(t, fmt.Sprint("level at ", lines), r.level(1, lines), want)
	}
	g := start(t, "modern", Blitz, queue("IIIIT"), board(append(rows(4, "XXX....XXX"), "XXXXXXXXX.")...))
	equal(t, "lines to level 2", g.first().LinesToLevel(), 3)
	g.play("hard hard hard")
	equal(t, "levels", g.counts(LevelledUp), "[2]")
	equal(t, "lines to level 3", g.first().LinesToLevel(), 5)
	equal(t, "third single, at level 1", g.stats().Last.Points, 100+2*50)
	equal(t, "fourth single, at level 2", g.play("hard").stats().Last.Points, 2*(100+3*50))
	g.expect("792", "T0 3,19").expect("1", "T0 3,18")
}

func TestBlitzEndsAfterTwoMinutes(t *testing.T) {
	g := start(t, "modern", Blitz, overriding(Overrides{Gravity: With(600 * Second)})).play("119999")
	equal(t, "over before", g.Over(), false)
	equal(t, "over", g.play("1").Over() && !g.first().Lost(), true)
}

func TestClassicBlitzStartsAtLevelZeroAndPaysOnce(t *testing.T) {
	g := start(t, "classic", Blitz)
	equal(t, "level and multiplier", [2]int{g.stats().Level, g.Rules().Multiplier(g.stats().Level)}, [2]int{0, 1})
	equal(t, "level at 8 lines", g.Rules().level(0, 8), 2)
}

func TestAFloodWarnsAndRisesEverSooner(t *testing.T) {
	g := start(t, "modern", Survival, countdown(3000)).play("3000")
	g.expectBoard()
	waiting := func() int { n, _ := g.first().Incoming(g.Now()); return n }
	g.play("3999")
	equal(t, "waiting before the warning", waiting(), 0)
	g.play("1")
	equal(t, "waiting at the warning", waiting(), 1)
	at, interval := g.first().NextRise()
	equal(t, "the next rise", [2]Time{at, interval}, [2]Time{8 * Second, 5 * Second})
	var times []Time
	for _, e := range g.play("16000").events {
		if e.Type == Rose {
			times = append(times, e.At-3*Second)
		}
	}
	equal(t, "rises", fmt.Sprint(times), "[5000000 9838709 14526209 19071663]")
	equal(t, "rows between 30 and 120", [2]Time{g.rules.garbage.interval(30), g.rules.garbage.interval(120)}, [2]Time{2500 * Millisecond, Second})
}

func TestNoClearHoldsAFloodBack(t *testing.T) {
	g := start(t, "modern", Survival, queue("II"), board(append(rows(4, "XXXXX.XXXX"), ".X.X.X.X.X")...)).play("4500 cw hard")
	equal(t, "quad", g.stats().Lines, 4)
	equal(t, "cancelled", g.counts(Cancelled), "[]")
	equal(t, "risen at a lock", g.play("hard 499").counts(Rose), "[]")
	equal(t, "risen", g.play("1").counts(Rose), "[1]")
}

func TestAFloodLiftsAPieceOnlyIfItIsInTheWay(t *testing.T) {
	start(t, "modern", Survival, queue("O")).expect("4999", "O0 4,15").expect("1", "O0 4,14")
	g := start(t, "modern", Survival, queue("OT"), handling(100, 0, 0, 0))
	g.expect("4800 soft", "O0 4,0").expect("200", "O0 4,1").expect("299", "O0 4,1").expect("1", "T0 3,19")
}

func TestRowsDugOutOfAFloodCount(t *testing.T) {
	g := start(t, "modern", Survival, queue("I")).play("5000 cw")
	hole := strings.Index(g.first().Board().Rows(10)[0], ".")
	g.play(strings.Repeat("left ", 5) + strings.Repeat("right ", hole) + "hard")
	equal(t, "dug and risen", [2]int{g.stats().Dug, g.first().Risen()}, [2]int{1, 1})
}

func TestAFloodEndsAGameInWhichNothingLocks(t *testing.T) {
	g := start(t, "modern", Survival, overriding(Overrides{Gravity: With(600 * Second), LockDelay: With(600 * Second)})).play("600000")
	equal(t, "pieces, rows and seconds", [3]int{g.stats().Pieces, g.first().Risen(), int(g.Clock() / Second)}, [3]int{0, 23, 86})
	equal(t, "lost", g.first().Lost(), true)
}

func TestAFloodKeepsItsTimeWhateverIsPressed(t *testing.T) {
	forEachSet(t, []Mode{Survival}, func(t *rapid.T, m *Match, inputs []Input) {
		due, rows := m.start+m.rules.garbage.riseEvery, 0
		for _, e := range m.Advance(m.Now()+3600*Second, applyAll(m, inputs)) {
			if e.Type != Rose {
				continue
			}
			if e.At != due {
				t.Fatalf("row %d rose at %d, not %d", rows, e.At, due)
			}
			rows++
			due += m.rules.garbage.interval(rows)
		}
		if !m.Player(0).Lost() || m.Now() > due {
			t.Fatalf("at %d, with a row due at %d: lost %t", m.Now(), due, m.Player(0).Lost())
		}
	})
}

func TestMasterLandsAtOnceAndWaitsBetweenPieces(t *testing.T) {
	g := start(t, "modern", Master, queue("OT"))
	g.expect("", "O0 4,0").expect("499", "O0 4,0").expect("1", "none").expect("399", "none").expect("1", "T0 3,2")
}

func TestATurnAndAChargeBetweenMastersPiecesServeTheNext(t *testing.T) {
	// Flat, the I would land on the tower. Turned first, it falls past it, and slides off at once.
	g := start(t, "modern", Master, queue("OI"), board(rows(6, "...X......")...), handling(167, 0, 20, 0))
	g.expect("right right hard 100 cw +right 300", "I1 5,0")
	g = start(t, "modern", Master, queue("OI"), handling(167, 0, 20, 0))
	g.expect("hard 100 cw +left 300", "I1 0,0")
}

func TestMastersSections(t *testing.T) {
	g := start(t, "modern", Master, queue(strings.Repeat("I", 600)))
	awaitPiece := func() Time {
		from := g.Now()
		g.events = g.Advance(g.Deadline(), g.events)
		return (g.Now() - from) / Millisecond
	}
	var sections []string
	for range 50 {
		g.players[0].board = must(ParseBoard(append(rows(4, "XXXXX.XXXX"), ".X.X.X.X.X"), 10))
		g.players[0].fall.piece = Piece{Shape{I, 1}, 3, 4}
		lock := g.Rules().LockDelayAt(g.stats().Level) / Millisecond
		if g.play("hard"); g.stats().Lines%20 == 4 {
			sections = append(sections, fmt.Sprint(lock, "/", awaitPiece()))
		} else if !g.Over() {
			awaitPiece()
		}
	}
	equal(t, "lock and entry delays", strings.Join(sections, " "), "500/400 460/360 420/320 380/280 340/250 300/220 270/190 240/160 220/130 200/100")
	equal(t, "levels", g.counts(LevelledUp), "[2 3 4 5 6 7 8 9 10]")
	equal(t, "lines and lost", fmt.Sprint(g.stats().Lines, g.first().Lost()), "200 false")
}

func TestMastersLockDelayShrinksFromAnOverride(t *testing.T) {
	g := start(t, "modern", Master, queue("OO"), overriding(Overrides{LockDelay: With(Second)}))
	g.players[0].stats.Level = 10
	g.expect("left 399", "O0 3,0").expect("1", "none")
}
