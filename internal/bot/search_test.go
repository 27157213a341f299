package bot

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"linefall/game"
)

// modernPosition takes the falling piece and previews as letters, and rows from the top down.
func modernPosition(t testing.TB, hold game.Kind, queue string, rows ...string) Position {
	t.Helper()
	board, err := game.ParseBoard(rows, 10)
	if err != nil {
		t.Fatal(err)
	}
	pieces := shapes(queue)
	return Position{Rules: game.RulesByID("modern"), Grid: board.Grid(), Hold: hold, CanHold: true, Falling: pieces[0], Next: pieces[1:]}
}

func midgame(t testing.TB) Position {
	return modernPosition(t, game.L, "SZOTIJ",
		"X.......XX",
		"XX....XXXX",
		"XXX.XXXXXX",
		"XXXXXXX.XX",
		"XXXXXXX.XX")
}

func searched(p *Position, style Style, nodes int) *Search {
	var s Search
	s.Reset(p, style)
	s.Work(nodes)
	return &s
}

func TestSlicingChangesNothing(t *testing.T) {
	const nodes = 30_000
	p, rng := midgame(t), rand.New(rand.NewPCG(3, 4))
	var sliced Search // reused, so that what an earlier search left behind is tested too
	for style := Attack; style <= Dig; style++ {
		whole := searched(&p, style, nodes)
		for _, largest := range []int{1, 70, 5000} {
			sliced.Reset(&p, style)
			for left := nodes; left > 0; {
				n := min(left, 1+rng.IntN(largest))
				sliced.Work(n)
				left -= n
			}
			if !slices.Equal(sliced.Ranked(nil), whole.Ranked(nil)) || !slices.Equal(sliced.Line(nil), whole.Line(nil)) || sliced.Nodes() != whole.Nodes() {
				t.Errorf("%v in slices of up to %d: line %v, want %v", style, largest, sliced.Line(nil), whole.Line(nil))
			}
		}
	}
}

// The search keeps its own compact state, which must stay in step with the engine's.
func TestLinesCanBePlayed(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var s Search
	for _, id := range game.RuleIDs() {
		r, lost := game.RulesByID(id), 0
		for i := range 400 {
			p := Position{Rules: r, Grid: randomGrid(rng, r), Falling: randomShape(rng, r), Incoming: i % 5 * 3, Reach: Reach(i % 3)}
			for range r.Previews() {
				p.Next = append(p.Next, randomShape(rng, r))
			}
			if r.Has(game.Hold) {
				p.Hold = game.Kind(i % 2 * rng.IntN(8))
				p.CanHold = p.Hold == game.None || i%4 == 1
				for i := range p.Next {
					p.Next[i].Facing = 0
				}
				p.Falling.Facing = 0
			}
			s.Reset(&p, Style(i%4))
			s.Work(1500)
			if got, want := len(s.Ranked(nil)), len(Placements(nil, &p)); got != want {
				t.Fatalf("%s: %d first moves, want %d", id, got, want)
			}
			best, _ := s.Best()
			for j, m := range s.Line(nil) {
				if !slices.Contains(Placements(nil, &p), m) {
					t.Fatalf("%s: move %d, %v, is not open on\n%s", id, j, m, picture(&p.Grid, r.Width()))
				}
				var over bool
				if p, _, over = p.After(m); over != (best.Depth == 0) {
					t.Fatalf("%s: move %d of %+v: lost is %v on\n%s", id, j, best, over, picture(&p.Grid, r.Width()))
				} else if over {
					lost++
				}
			}
		}
		if lost == 0 {
			t.Errorf("%s: no board was lost, so losses were not compared", id)
		}
	}
}

func TestEveryStylePlaysEverySet(t *testing.T) {
	var s Search
	for _, id := range game.RuleIDs() {
		for style := Attack; style <= Dig; style++ {
			r, rng := game.RulesByID(id), rand.New(rand.NewPCG(9, 10))
			p := Position{Rules: r, CanHold: r.Has(game.Hold)}
			for piece := range 300 {
				for len(p.Next) < r.Previews() {
					p.Reveal(game.Shape{Kind: randomShape(rng, r).Kind})
				}
				s.Reset(&p, style)
				s.Work(800)
				best, _ := s.Best()
				if p, _, _ = p.After(best.Move); best.Lost {
					t.Fatalf("%s, %v: lost at piece %d", id, style, piece)
				}
			}
		}
	}
}

func TestOnlyValuesAMoveAsTheWholeSearchDoes(t *testing.T) {
	p := midgame(t)
	var whole, one Search
	for style := Attack; style <= Dig; style++ {
		whole.Reset(&p, style)
		whole.Limit(3, 10_000)
		whole.Work(1 << 30)
		best, _ := whole.Best()
		top := Loss
		for _, m := range Placements(nil, &p) {
			one.Reset(&p, style)
			one.Limit(3, 60)
			one.Only(m)
			done := one.Work(1 << 30)
			c, _ := one.Best()
			if line := one.Line(nil); !done || c.Move != m || c.Depth != 3 || c.Lost || len(line) != 3 || line[0] != m {
				t.Fatalf("%v, only %v: %+v with line %v", style, m, c, line)
			}
			top = max(top, c.Value)
		}
		if top != best.Value {
			t.Errorf("%v: the best single move is worth %d, the whole search's %d", style, top, best.Value)
		}
	}
}

func TestWaitingGarbageIsCancelledOrLoses(t *testing.T) {
	rows := slices.Repeat([]string{"XXXXXXXXX."}, 4)
	rows = append(rows, slices.Repeat([]string{".XXXXXXXXX", "XXXX.XXXXX"}, 7)...)
	p := modernPosition(t, game.O, "IOOOOO", rows...)
	p.Incoming = 4
	ranked := searched(&p, Attack, 20_000).Ranked(nil)
	if _, clear, _ := p.After(ranked[0].Move); clear.Lines != 4 || ranked[0].Lost {
		t.Errorf("best is %+v, want the quad", ranked[0])
	}
	if c := ranked[1]; !c.Lost || c.Value != Loss {
		t.Errorf("second is %+v, want a loss at once", c)
	}

	// The quad only puts the end off.
	p.Incoming = 12
	if best, _ := searched(&p, Attack, 20_000).Best(); !best.Lost || best.Value != Loss+1 || best.Depth != 1 {
		t.Errorf("best is %+v, want a loss after one piece", best)
	}
}

func TestNothingToSearch(t *testing.T) {
	unknown, buried := midgame(t), midgame(t)
	unknown.Falling, unknown.Next = game.Shape{}, nil
	buried.Grid[20] = 0x1ff
	for _, p := range []Position{unknown, buried} {
		s := searched(&p, Attack, 100)
		if _, ok := s.Best(); ok || !s.Work(0) || len(s.Line(nil)) != 0 {
			t.Errorf("found %v on\n%s", s.Ranked(nil), picture(&p.Grid, 10))
		}
	}
}

func TestASearchInUseAllocatesNothing(t *testing.T) {
	p := midgame(t)
	s := searched(&p, Attack, 20_000)
	if n := testing.AllocsPerRun(2, func() { s.Reset(&p, Attack); s.Work(20_000) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAnEndlessSearchEndsInBoundedMemory(t *testing.T) {
	p := modernPosition(t, game.L, "SZOTIJLSZOTIJLSZ")
	s := searched(&p, Clean, 1<<30)
	size := cap(s.nodes)*int(unsafe.Sizeof(node{})) + 4*cap(s.seen)
	for _, l := range s.layers {
		size += cap(l.heap) * int(unsafe.Sizeof(candidate{}))
	}
	// The collector may leave as much again unswept.
	if best, _ := s.Best(); !s.done || best.Depth != maxDepth || size > 30<<20 {
		t.Errorf("done %v, %+v, %d bytes", s.done, best, size)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, style := range []Style{Attack, Score} {
		b.Run(style.String(), func(b *testing.B) {
			p, nodes := midgame(b), 0
			var s Search
			b.ReportAllocs()
			for b.Loop() {
				s.Reset(&p, style)
				s.Work(50_000)
				nodes += s.Nodes()
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
