package bot

import (
	"math/rand/v2"
	"slices"
	"testing"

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
