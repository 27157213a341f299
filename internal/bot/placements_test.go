package bot

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"linefall/game"
)

func shapes(letters string) (queue []game.Shape) {
	for _, letter := range letters {
		kind, _ := game.ParseKind(letter)
		queue = append(queue, game.Shape{Kind: kind})
	}
	return queue
}

func perft(n *finder, f field, queue []game.Shape, spins bool) (count int) {
	var buffer [128]Move
	moves := n.placements(buffer[:0], &f, queue[0], false)
	for i, m := range moves {
		if !spins && queue[0].Kind == game.T && containsPiece(moves[:i], m.Piece) {
			continue
		}
		if len(queue) == 1 {
			count++
			continue
		}
		next := f
		n.place(&next, m.Piece)
		count += perft(n, next, queue[1:], spins)
	}
	return count
}

func containsPiece(moves []Move, p game.Piece) bool {
	for _, m := range moves {
		if m.Piece == p {
			return true
		}
	}
	return false
}

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		queue string
		spins bool
		want  int
	}{
		{"IOLJ", false, 188_374},
		{"IOLJS", false, 3_497_187},
		{"IIIII", false, 1_725_571},
		{"LJZT", true, 791_045},
		{"LJZT", false, 779_440},
	} {
		n := finder{geometry: geometryOf(game.RulesByID("modern"))}
		if got := perft(&n, field{}, shapes(c.queue), c.spins); got != c.want {
			t.Errorf("%s, spins %v: %d placements, want %d", c.queue, c.spins, got, c.want)
		}
	}
}

type resting struct {
	cells [4]game.Cell
	spin  game.Spin
}

// plainPlacements searches breadth first over the engine's own moves.
func plainPlacements(p *Position) map[resting]bool {
	r, grid, found := p.Rules, &p.Grid, map[resting]bool{}
	seen := map[Move]bool{}
	var todo []Move
	visit := func(piece game.Piece, spin game.Spin) {
		if !r.Fits(grid, piece) {
			return
		}
		if landed := r.Dropped(grid, piece); p.Reach == Instant && landed != piece {
			piece, spin = landed, game.NoSpin
		}
		if m := (Move{Piece: piece, Spin: spin}); !seen[m] {
			seen[m], todo = true, append(todo, m)
		}
	}
	start, _ := r.Spawn(grid, p.Falling)
	for visit(start, game.NoSpin); len(todo) > 0; todo = todo[1:] {
		m := todo[0]
		if landed := r.Dropped(grid, m.Piece); p.Reach == NoTucks {
			found[resting{r.Cells(landed), game.NoSpin}] = true
		} else if landed == m.Piece {
			found[resting{r.Cells(landed), m.Spin}] = true
		} else {
			visit(m.Piece.Moved(0, -1), game.NoSpin)
		}
		visit(m.Piece.Moved(-1, 0), game.NoSpin)
		visit(m.Piece.Moved(1, 0), game.NoSpin)
		for _, turn := range []game.Button{game.CW, game.CCW, game.Half} {
			if turn == game.Half && !(p.HalfTurns && r.Has(game.Half)) {
				continue
			}
			if piece, spin, ok := r.Turn(grid, m.Piece, turn); ok {
				visit(piece, spin)
			}
		}
	}
	return found
}

// randomGrid makes anything from a low tidy stack to loose blocks up to the ceiling.
func randomGrid(rng *rand.Rand, r *game.Rules) (grid game.Grid) {
	top, density := rng.IntN(r.Height()+4), 0.1+0.8*rng.Float64()
	if rng.IntN(8) == 0 {
		top, density = game.MaxHeight, density/3
	}
	for x := range r.Width() {
		for y := range max(0, top-rng.IntN(5)) {
			if rng.Float64() < density {
				grid[y] |= 1 << x
			}
		}
	}
	return grid
}

func randomShape(rng *rand.Rand, r *game.Rules) game.Shape {
	for {
		if kind := game.I + game.Kind(rng.IntN(7)); r.Facings(kind) > 0 {
			return game.Shape{Kind: kind, Facing: uint8(rng.IntN(r.Facings(kind)))}
		}
	}
}

func picture(grid *game.Grid, width int) string {
	var b strings.Builder
	for y := grid.Height() - 1; y >= 0; y-- {
		for x := range width {
			b.WriteByte(".X"[grid[y]>>x&1])
		}
		fmt.Fprintln(&b, "", y)
	}
	return b.String()
}

func TestPlacementsAgreeWithTheEngine(t *testing.T) {
	for _, id := range game.RuleIDs() {
		r, rng, boards := game.RulesByID(id), rand.New(rand.NewPCG(1, 2)), 1500
		if r.HasSpins() {
			boards = 12000
		}
		var spins [3]int
		for i := range boards {
			p := Position{Rules: r, Grid: randomGrid(rng, r), Falling: randomShape(rng, r), HalfTurns: i%2 == 0, Reach: Reach(i % 3)}
			if r.HasSpins() && rng.IntN(2) == 0 {
				p.Falling.Kind = game.T
			}
			moves, got := Placements(nil, &p), map[resting]bool{}
			for _, m := range moves {
				got[resting{r.Cells(m.Piece), m.Spin}] = true
				spins[m.Spin]++
			}
			if want := plainPlacements(&p); !maps.Equal(got, want) || len(moves) != len(want) {
				t.Fatalf("%s, %v, half turns %v, reach %d:\n%sgot  %v\nwant %v", id, p.Falling, p.HalfTurns, p.Reach, picture(&p.Grid, r.Width()), got, want)
			}
		}
		if r.HasSpins() && min(spins[game.MiniSpin], spins[game.FullSpin]) < 500 {
			t.Errorf("%s: the boards gave too few spins to tell: %v", id, spins)
		}
	}
}

func BenchmarkPlacements(b *testing.B) {
	ragged := midgame(b)
	tall := ragged
	copy(tall.Grid[14:], ragged.Grid[:])
	for y := range 14 {
		tall.Grid[y] = 0x3ff &^ (1 << (y * 3 % 10))
	}
	slot := modernPosition(b, game.None, "T",
		"XX........",
		"X...XXX.XX",
		"XX.XXX..XX",
		"XXXXXX.XXX")
	for _, c := range []struct {
		name string
		grid game.Grid
	}{{"open", ragged.Grid}, {"overhangs", slot.Grid}, {"tall", tall.Grid}} {
		b.Run(c.name, func(b *testing.B) {
			n, f, moves := finder{geometry: geometryOf(ragged.Rules)}, fieldOf(&c.grid), make([]Move, 0, 128)
			for i := 0; b.Loop(); i++ {
				moves = n.placements(moves[:0], &f, game.Shape{Kind: game.I + game.Kind(i%7)}, false)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "lists/s")
		})
	}
}
