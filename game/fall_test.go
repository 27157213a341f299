package game

import (
	"strings"
	"testing"
)

func TestGravity(t *testing.T) {
	start(t, "modern", Marathon, queue("T")).expect("999 999us", "T0 3,19").expect("1us", "T0 3,18").expect("3000", "T0 3,15")
	start(t, "modern", Marathon, queue("T"), level(19)).expect("8240us", "T0 3,9")
	start(t, "modern", Marathon, queue("T"), level(20)).expect("", "T0 3,0")
	start(t, "classic", Marathon, queue("T")).expect("47f", "T0 4,18").expect("1f", "T0 4,17")
}

func TestLockDelay(t *testing.T) {
	resting := func(t *testing.T) *table { return start(t, "modern", Marathon, startAt(T, 0, 3, 1), queue("O")) }
	const next = "O0 4,19"
	t.Run("500 ms", func(t *testing.T) { resting(t).expect("499 999us", "T0 3,0").expect("1us", next) })
	t.Run("a shift restarts it", func(t *testing.T) { resting(t).expect("400 left 499", "T0 2,0").expect("1", next) })
	t.Run("a turn restarts it", func(t *testing.T) { resting(t).expect("400 cw 499", "T1 3,0").expect("1", next) })
	t.Run("soft drop does not cut it short", func(t *testing.T) { resting(t).expect("+soft 499", "T0 3,0") })
	t.Run("a blocked shift does not restart it", func(t *testing.T) {
		resting(t).expect("left left left 400 left 99", "T0 0,0").expect("1", next)
	})
	t.Run("the 15th move locks", func(t *testing.T) {
		resting(t).expect(strings.Repeat("400 left 400 right ", 7), "T0 3,0").expect("left", next)
	})
	t.Run("a new lowest row refills the moves", func(t *testing.T) {
		start(t, "modern", Marathon, startAt(O, 0, 2, 2), queue("I"), board("XXXX......")).
			expect(strings.Repeat("left right ", 7)+"right 999", "O0 4,1").
			expect("1 "+strings.Repeat("right left ", 7), "O0 4,0").expect("right", "I0 3,19")
	})
	t.Run("out of moves it locks on landing", func(t *testing.T) {
		// The last turn leaves the piece a row above the floor that it has already touched.
		resting(t).expect(strings.Repeat("left right ", 6)+"left cw ccw 999", "T0 1,1").expect("1", next)
	})
}

func TestBlockedFallLocksWithoutLockDelay(t *testing.T) {
	start(t, "nudge", Marathon, startAt(T, 0, 3, 1), queue("O")).expect("47f left", "T0 2,0").expect("1f", "O0 4,19")
}

func TestClassicEntryDelay(t *testing.T) {
	for pivotRow, frames := range map[int]Time{0: 10, 1: 10, 2: 12, 5: 12, 6: 14, 9: 14, 10: 16, 13: 16, 14: 18, 17: 18} {
		g := start(t, "classic", Marathon, startAt(I, 0, 0, int8(pivotRow+2)), board(rows(pivotRow, "X.........")...))
		equal(t, "delay", g.expect("48f", "none").Deadline()-g.Now(), frames*16639)
	}
	start(t, "classic", Marathon, startAt(I, 0, 0, 2), queue("T"), board("....XXXXXX")).
		expect("48f 27f", "none").expect("1f", "T0 4,18")
}

func TestClearDelay(t *testing.T) {
	start(t, "modern", Marathon, queue("IT"), board("XXX....XXX")).expect("hard", "T0 3,19")
	g := start(t, "nudge", Marathon, queue("IT"), board("XX........", "XXX....XXX")).expect("hard 249", "none")
	g.expectBoard("XX........")
	equal(t, "before the clear", strings.Join(g.first().BeforeClear().Rows(10), "/"), "XX......../XXXIIIIXXX")
	g.expect("1", "T0 3,20")
}

func TestLosing(t *testing.T) {
	tower := func(n int) option { return board(rows(n, "....X.....")...) }
	for _, c := range []struct {
		name, rules string
		options     []option
		script      string
		lost        bool
		pieces      int
	}{
		{"block out", "modern", []option{tower(21), queue("T")}, "", true, 0},
		{"block out from hold", "modern", []option{board(rows(21, "......X...")...), queue("TI")}, "hold", true, 0},
		{"lock out", "modern", []option{board(rows(20, "X.........")...), startAt(O, 0, -1, 21)}, "hard", true, 1},
		{"partly above", "modern", []option{board(rows(19, "X.........")...), startAt(O, 0, -1, 21)}, "hard", false, 1},
		{"overlap", "classic", []option{tower(20), queue("T")}, "", true, 0},
		{"no lock out", "corner", []option{board(rows(22, "X.........")...), startAt(O, 0, 0, 23)}, "hard", false, 1},
		{"a block above", "nineteen", []option{tower(15), queue("O")}, "hard", true, 1},
		{"level with the top", "nineteen", []option{tower(14), queue("O")}, "hard", false, 1},
		{"saved by the clear", "nineteen", []option{board(append([]string{"XXXX..XXXX"}, rows(15, "....X.....")...)...), queue("O")}, "hard", false, 1},
	} {
		g := start(t, c.rules, Marathon, c.options...).play(c.script)
		equal(t, c.name+": lost", g.first().Lost(), c.lost)
		equal(t, c.name+": over", g.Over(), c.lost)
		equal(t, c.name+": pieces", g.stats().Pieces, c.pieces)
	}
}

func TestNothingHappensAfterTheEnd(t *testing.T) {
	g := start(t, "modern", Marathon, board(rows(20, "....X.....")...), queue("O")).expect("9000 left hard 9000", "none")
	equal(t, "time", g.Now(), 500*Millisecond)
	equal(t, "presses", g.stats().Presses, 0)
	equal(t, "deadline", g.Deadline(), Never)
}
