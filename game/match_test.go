package game

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"
)

func TestLineGoals(t *testing.T) {
	for _, c := range []struct {
		rules       string
		mode        Mode
		goal, lines int
		over        bool
		level       int
	}{
		{"modern", Marathon, 150, 149, false, 15}, {"modern", Marathon, 150, 150, true, 16}, {"modern", Marathon, 0, 150, false, 16},
		{"nudge", Marathon, 0, 150, false, 15},
		{"modern", Sprint, 40, 39, false, 1}, {"modern", Sprint, 40, 40, true, 1}, {"nudge", Sprint, 20, 20, true, 0},
		{"modern", Ultra, 120, 150, false, 1}, {"modern", Zen, 0, 150, false, 1},
	} {
		g := start(t, c.rules, c.mode, goal(c.goal), queue("I"), board("XXX....XXX"))
		g.first().stats.Lines = c.lines - 1
		g.play("hard")
		equal(t, fmt.Sprint(c, " over"), g.Over(), c.over)
		equal(t, fmt.Sprint(c, " finished"), g.counts(Finished) == "[0]", c.over)
		equal(t, fmt.Sprint(c, " level"), g.stats().Level, c.level)
	}
}

func TestStartLevelCountsOnlyWhereItIsPicked(t *testing.T) {
	for mode, want := range map[Mode]int{Marathon: 9, Zen: 9, Practice: 9, Sprint: 1, Ultra: 1, Dig: 1, Versus: 1} {
		equal(t, string(mode), start(t, "modern", mode, level(9)).stats().Level, want)
	}
}

func TestUltraEndsAtTwoMinutes(t *testing.T) {
	g := start(t, "modern", Ultra, countdown(2000))
	equal(t, "clock in the countdown", g.play("500").Clock(), -1500*Millisecond)
	equal(t, "over a moment before", g.play("100000 +left 21499 999us").Over(), false)
	equal(t, "over", g.play("5000").Over(), true)
	equal(t, "clock", g.Clock(), 120*Second)
	equal(t, "lost", g.first().Lost(), false)
}

// holes lists the first free column of each of the lowest rows, from the floor up.
func holes(p *Player, rows int) (columns []int) {
	for _, row := range p.board.grid[:rows] {
		columns = append(columns, bits.TrailingZeros16(^row))
	}
	return columns
}

func TestDig(t *testing.T) {
	for _, id := range RuleIDs() {
		for _, total := range []int{10, 18, 100} {
			g := start(t, id, Dig, goal(total), seed(5))
			p := g.first()
			for left := total; left > 0; left-- {
				height := min(10, g.rules.height/2, left)
				if g.Over() || p.board.grid.Height() != height {
					t.Fatalf("%s with %d rows left: over %t, board %v", id, left, g.Over(), p.board.Rows(g.rules.width))
				}
				columns := holes(p, height)
				for y, x := range columns {
					if y > 0 && x == columns[y-1] || bits.OnesCount16(p.board.grid[y]) != g.rules.width-1 {
						t.Fatalf("%s: bad garbage %v", id, p.board.Rows(g.rules.width))
					}
				}
				// Plug the top hole, let the next lock clear the row, and sweep that piece away.
				p.board.Set(columns[height-1], height-1, I)
				for placed := p.stats.Pieces; p.stats.Pieces == placed; {
					g.Advance(g.Deadline(), nil)
				}
				p.board.RemoveRows(^uint64(0) << p.garbage.digRows)
			}
			equal(t, id+" dug", g.stats().Dug, total)
			equal(t, id+" won", g.Over() && !p.Lost(), true)
		}
	}
}

func TestDigCountsOnlyGarbage(t *testing.T) {
	g := start(t, "modern", Dig, queue("I"), board("XXX....XXX")).play("hard")
	equal(t, "lines and rows dug", [2]int{g.stats().Lines, g.stats().Dug}, [2]int{1, 0})
}

func TestZenWipesAFullBoard(t *testing.T) {
	g := start(t, "modern", Zen, queue("OT"), board(rows(20, "....X.....")...)).expect("hard", "T0 3,19")
	g.expectBoard()
	equal(t, "wipes", g.counts(Wiped), "[0]")
	for _, id := range RuleIDs() {
		equal(t, id+" over after an idle hour", start(t, id, Zen).play("3600000").Over(), false)
	}
}

func TestEdits(t *testing.T) {
	t.Run("handling", func(t *testing.T) {
		start(t, "modern", Sprint, queue("T")).edit(Edit{Op: SetHandling, Handling: Handling{DAS: 5000}}).expect("+left 5", "T0 0,19")
	})
	t.Run("gravity", func(t *testing.T) {
		g := start(t, "modern", Zen, queue("T")).play("900").edit(Edit{Op: GravityOff}).expect("5000", "T0 3,19")
		g.edit(Edit{Op: GravityOn}).expect("999", "T0 3,19").expect("1", "T0 3,18")
	})
	t.Run("no lock delay runs while gravity is off", func(t *testing.T) {
		g := start(t, "modern", Zen, queue("OT")).edit(Edit{Op: GravityOff}).expect("+soft 60000 -soft", "O0 4,0")
		g.edit(Edit{Op: GravityOn}).expect("499", "O0 4,0").expect("1", "T0 3,19")
	})
	t.Run("paint", func(t *testing.T) {
		g := start(t, "modern", Practice, startAt(O, 0, 3, 2), board("....X....."))
		g.edit(Edit{Op: Paint, Cell: Cell{0, 0}, Kind: L}).edit(Edit{Op: Paint, Cell: Cell{4, 1}, Kind: L}).expectBoard("L...X.....")
		g.play("400").edit(Edit{Op: Paint, Cell: Cell{4, 0}}).expect("999", "O0 4,1").expect("1", "O0 4,0")
	})
	t.Run("queue", func(t *testing.T) {
		start(t, "modern", Practice).play("hold").edit(Edit{Op: SetQueue, Queue: []Shape{{Kind: S}, {Kind: Z}}, Kind: I}).
			expect("", "S0 3,19").expect("hold", "I0 3,19").expect("hard", "Z0 3,19")
	})
}

func TestBadEditsChangeNothing(t *testing.T) {
	for _, c := range []struct {
		mode Mode
		edit Edit
		want string
	}{
		{Marathon, Edit{Op: GravityOff}, "edit: not allowed in marathon"},
		{Zen, Edit{Player: 1}, "edit: there is no player 1"},
		{Zen, Edit{Op: 9}, "edit: unknown operation 9"},
		{Zen, Edit{Op: Paint, Cell: Cell{10, 0}, Kind: Grey}, "edit: cannot paint X at 10,0"},
		{Zen, Edit{Op: SetQueue, Queue: []Shape{{Kind: Grey}}}, "queue: modern has no piece X in facing 0"},
		{Zen, Edit{Handling: Handling{ARR: -1}}, "handling.arr: must be from 0 to 10000 ms"},
	} {
		g := start(t, "modern", c.mode)
		c.edit.At = Second
		_, err := g.Edit(c.edit, nil)
		equal(t, "error", fmt.Sprint(err), c.want)
		equal(t, "time", g.Now(), 0)
	}
}

func TestBadSetupsNameTheirField(t *testing.T) {
	for _, c := range []struct {
		field string
		setup Setup
	}{
		{"rules", Setup{Rules: "other"}},
		{"mode", Setup{Rules: "modern", Mode: "other"}},
		{"revision", setupOf("modern", Zen, func(s *Setup) { s.Revision = Revision + 1 })},
		{"goal", setupOf("classic", Marathon, goal(150))},
		{"level", setupOf("modern", Marathon, level(0))},
		{"level", setupOf("classic", Marathon, level(20))},
		{"countdown", setupOf("modern", Zen, countdown(-1))},
		{"gravity", setupOf("modern", Sprint, noGravity)},
		{"combo", setupOf("modern", Zen, chain(Chain{Combo: -1}))},
		{"board", setupOf("modern", Zen, func(s *Setup) { s.Board.Set(10, 0, Grey) })},
		{"queue", setupOf("wide", Zen, queue("T"))},
		{"hold", setupOf("classic", Zen, func(s *Setup) { s.Hold = T })},
		{"piece", setupOf("classic", Zen, startAt(O, 1, 3, 9))},
		{"piece", setupOf("modern", Zen, startAt(T, 0, 3, 0))},
		{"piece", setupOf("modern", Dig, startAt(T, 0, 3, 5))},
		{"handling.das", setupOf("modern", Zen, handling(-1, 0, 0, 0))},
		{"handling.soft", setupOf("modern", Zen, handling(0, 0, 1001, 0))},
		{"handling.cut", setupOf("modern", Zen, handling(0, 0, 0, 10_001))},
	} {
		if _, err := New(c.setup); !strings.HasPrefix(fmt.Sprint(err), c.field+": ") {
			t.Errorf("got %v, want an error about %s", err, c.field)
		}
	}
}

func TestParseBoard(t *testing.T) {
	b := must(ParseBoard([]string{"....", "I..X", ".OTL"}, 4))
	equal(t, "rows", strings.Join(b.Rows(4), "/"), "I..X/.OTL")
	equal(t, "grid", b.Grid(), Grid{0b1110, 0b1001})
	equal(t, "cell", b.At(2, 0), T)
	for want, bad := range map[string][]string{
		"row 2 has 3 cells, not 4":                  {"....", "..."},
		"row 1: '方' is not one of .IOTSZJLX":        {".方.."},
		"41 rows of 4 cells do not fit in 40 of 13": rows(41, "...."),
	} {
		_, err := ParseBoard(bad, 4)
		equal(t, "error", fmt.Sprint(err), want)
	}
}

func TestHandoverKeepsThePositionAndThePieces(t *testing.T) {
	for _, id := range RuleIDs() {
		g := start(t, id, Zen, seed(9), level(3)).play("hold left hard 20000")
		h := &table{Match: must(New(g.Handover(0))), t: t}
		from, to := g.first(), h.first()
		equal(t, id+" mode", h.Mode(), Practice)
		equal(t, id+" board", to.board, from.board)
		equal(t, id+" hold", to.hold, from.hold)
		equal(t, id+" level", to.stats.Level, 3)
		if from.phase == waiting {
			from.dealt = from.takeNext()
		}
		equal(t, id+" piece", to.dealt, from.dealt)
		for range 99 {
			equal(t, id+" next", to.takeNext(), from.takeNext())
		}
	}
	g := start(t, "modern", Versus, queue("I"), board("XXX....XXX"), chain(Chain{Combo: 1})).play("2:hard")
	equal(t, "the second player's chain", g.Handover(1).Chain, Chain{Combo: 2})
}

func TestDigLeavesHalfTheBoardToPlayIn(t *testing.T) {
	for _, id := range RuleIDs() {
		g := start(t, id, Dig)
		equal(t, id+" has half its rows free", 2*g.first().board.grid.Height() <= g.rules.height, true)
		equal(t, id+" needs the second revision", g.Setup().Revision == 2, id == "nineteen")
	}
	old := start(t, "nineteen", Dig, func(s *Setup) { s.Revision = 1 })
	equal(t, "rows under the first revision", old.first().board.grid.Height(), 10)
}
