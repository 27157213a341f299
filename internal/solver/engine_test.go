package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func boardOf(g game.Grid) (board game.Board) {
	for y := range g.Height() {
		for x := range Width {
			if g[y]>>x&1 != 0 {
				board.Set(x, y, game.Grey)
			}
		}
	}
	return board
}

func kindsOf(q Queue) (kinds []game.Kind) {
	for i := range q.Len() {
		kinds = append(kinds, q.at(i))
	}
	return kinds
}

// play presses a line's keys in a real game, and returns them.
func play(t *testing.T, p Problem, line []game.Piece) []Key {
	t.Helper()
	setup, _ := game.NewSetup("modern", game.Marathon)
	setup.Board, setup.Handling[0].Soft, setup.Overrides.Hold = boardOf(p.Grid), 0, game.With(p.Hold)
	for _, kind := range kindsOf(p.Queues[0]) {
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	m, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	keys := Keys(p.Grid, p.Queues[0], line)
	for _, key := range keys {
		if key == Wait {
			m.Advance(m.Now()+WaitTime(), nil)
			continue
		}
		m.Apply(game.Input{At: m.Now(), Button: game.Button(key), Down: true}, nil)
		m.Apply(game.Input{At: m.Now(), Button: game.Button(key)}, nil)
	}
	stats := m.Player(0).Stats()
	if !stats.Last.Perfect || !slices.Contains(p.Lines, stats.Lines) || stats.Pieces != len(line) || p.HoldSpent && keys[0] == Key(game.Hold) {
		t.Fatalf("%v with %v: %v leaves %v after %d lines", setup.Board.Rows(Width), kindsOf(p.Queues[0]), line, m.Player(0).Board().Rows(Width), stats.Lines)
	}
	return keys
}

// restingPlaces lists a piece's placements by the engine's own moves, one at a time.
func restingPlaces(grid game.Grid, kind game.Kind) (resting []game.Piece) {
	r := modern()
	start, _ := r.Spawn(&grid, game.Shape{Kind: kind})
	start.Y = int8(grid.Height() + 6)
	var seen [facings][Width + 4][game.MaxHeight]bool
	for todo := []game.Piece{start}; len(todo) > 0; todo = todo[1:] {
		p := todo[0]
		if !r.Fits(&grid, p.Moved(0, -1)) {
			resting = append(resting, p)
		}
		cw, _, _ := r.Turn(&grid, p, game.CW)
		ccw, _, _ := r.Turn(&grid, p, game.CCW)
		for _, q := range [...]game.Piece{p.Moved(-1, 0), p.Moved(1, 0), p.Moved(0, -1), cw, ccw} {
			if q.Y <= start.Y && r.Fits(&grid, q) && !seen[q.Facing][q.X+2][q.Y] {
				seen[q.Facing][q.X+2][q.Y], todo = true, append(todo, q)
			}
		}
	}
	return resting
}

// bruteForce tries every placement in every order, and prunes nothing.
type bruteForce struct {
	hold   bool
	failed map[attempt]bool
}

type attempt struct {
	grid  game.Grid
	queue Queue
}

func (b bruteForce) clears(grid game.Grid, lines int, queue []game.Kind, mayHold bool) bool {
	if lines == 0 {
		return true
	}
	key := attempt{grid, QueueOf(queue...)}
	for pick := 0; pick < len(queue) && !b.failed[key] && (pick == 0 || pick == 1 && mayHold); pick++ {
		for _, move := range bot.Placements(nil, &bot.Position{Rules: modern(), Grid: grid, Falling: game.Shape{Kind: queue[pick]}}) {
			if after := grid; int(modern().Cells(move.Piece)[3].Y) < lines {
				rows, _ := modern().Place(&after, move.Piece)
				if b.clears(after, lines-bits.OnesCount64(rows), slices.Delete(slices.Clone(queue), pick, pick+1), b.hold) {
					return true
				}
			}
		}
	}
	b.failed[key] = true
	return false
}

// carved returns full rows out of which pieces have been cut, some of them across rows that would have to clear
// first, and those pieces. It has overhangs, sealed parts and full rows.
func carved(random *rand.Rand, lines, pieces int) (grid game.Grid, kinds []game.Kind) {
	for y := range lines {
		grid[y] = 1<<Width - 1
	}
	left, span := random.IntN(Width), 2+random.IntN(8)
	for try := 0; len(kinds) < pieces && try < 500; try++ {
		tiles := allTiles()[random.IntN(lines)].list
		tile := tiles[int(float64(len(tiles))*random.Float64()*random.Float64()*random.Float64())]
		cut, x, fits, open := grid, (left+random.IntN(span))%Width, true, false
		for shape := tile.shape; shape != 0 && fits; shape &= shape - 1 {
			bit := bits.TrailingZeros64(shape)
			cx, cy := x+bit/columnBits, bit%columnBits
			fits, open = cut[cy]>>cx&1 != 0, open || grid[cy+1]>>cx&1 == 0
			cut[cy] &^= 1 << cx
		}
		if fits && (open || random.IntN(12) == 0) {
			grid, kinds = cut, append(kinds, tile.kind)
		}
	}
	slices.Reverse(kinds)
	return grid, kinds
}

func anyKind(random *rand.Rand) game.Kind { return game.I + game.Kind(random.IntN(7)) }

// disturbed returns a queue that is near the given one, and may be shorter or longer.
func disturbed(random *rand.Rand, kinds []game.Kind, length int) Queue {
	kinds = slices.Clone(kinds)
	for len(kinds) < length {
		kinds = slices.Insert(kinds, random.IntN(len(kinds)+1), anyKind(random))
	}
	for range random.IntN(3) {
		i, j := random.IntN(len(kinds)), random.IntN(len(kinds))
		kinds[i], kinds[j] = kinds[j], kinds[i]
	}
	return QueueOf(kinds[:length]...)
}

func TestRandomBoardsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var possible, impossible [MaxLines + 1]int
	fullRows, waits := 0, 0
	for range 2500 {
		lines := 1 + random.IntN(MaxLines)
		grid, kinds := carved(random, lines, 1+random.IntN(6))
		if len(kinds) == 0 {
			continue
		}
		p := Problem{Grid: grid, Lines: []int{lines}, Hold: random.IntN(4) > 0, HoldSpent: random.IntN(6) == 0}
		brute, want := bruteForce{p.Hold, map[attempt]bool{}}, 0
		var all []Queue
		for range 4 {
			queue := disturbed(random, kinds, len(kinds)+[]int{-1, 0, 0, 1, 1, 1, 3}[random.IntN(7)])
			p.Queues, all = []Queue{queue}, append(all, queue)
			clear(brute.failed)
			s, clears := solved(p), brute.clears(grid, lines, kindsOf(queue), p.Hold && !p.HoldSpent)
			if board := boardOf(grid); clears != (s.Successes() == 1) {
				t.Fatalf("%q, %d lines, %v, hold %v, spent %v: brute force says %v", board.Rows(Width), lines, kindsOf(queue), p.Hold, p.HoldSpent, clears)
			}
			if !clears {
				impossible[lines]++
				continue
			}
			if slices.Contains(play(t, p, s.Line()), Wait) {
				waits++
			}
			possible[lines]++
			want++
			if slices.Contains(grid[:], 1<<Width-1) {
				fullRows++
			}
		}
		if p.Queues = all; solved(p).Successes() != want {
			t.Fatalf("%+v: together they do not come to %d", p, want)
		}
		// Brute force cannot reach the sizes at which narrow sweeps begin, so they are brought down to it.
		narrow := New(p)
		narrow.narrowFrom = 1
		for !narrow.Work(1) {
		}
		if narrow.Successes() != want {
			t.Fatalf("%+v: narrow sweeps come to %d, want %d", p, narrow.Successes(), want)
		}
	}
	if slices.Min(possible[1:]) < 50 || slices.Min(impossible[1:]) < 50 || fullRows < 50 || waits < 10 {
		t.Errorf("too few of some sort: by lines, %v possible and %v not; %d with full rows, %d that stop in mid-air", possible, impossible, fullRows, waits)
	}
}

func TestReachIsTheEngines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		lines, density := 1+random.IntN(MaxLines), 10+random.IntN(45)
		var grid game.Grid
		for cell := range lines * Width {
			if random.IntN(100) < density {
				grid[cell/Width] |= 1 << (cell % Width)
			}
		}
		for kind := game.I; kind < game.Grey; kind++ {
			want := map[[4]game.Cell]bool{}
			for _, p := range restingPlaces(grid, kind) {
				if cells := modern().Cells(p); int(cells[3].Y) < lines {
					want[cells] = true
				}
			}
			var r reach
			own, got := &modernOutlines()[kind], 0
			r.survey(own, below(lines).without(emptyCells(&grid, lines)))
			for facing := range facings {
				for places := r.resting(facing, lines); !places.none() && own[facing].sameAs == facing; {
					var place uint
					place, places = places.first()
					piece := modernOutlines().pieceAt(game.Shape{Kind: kind, Facing: uint8(facing)}, place)
					if gets := r.gets(facing, place); gets != want[modern().Cells(piece)] {
						t.Fatalf("%q: reaching %v is %v", new(boardOf(grid)).Rows(Width), piece, gets)
					} else if gets {
						got++
					}
				}
			}
			if got != len(want) {
				t.Fatalf("%q: %d places for %v, want %d", new(boardOf(grid)).Rows(Width), got, kind, len(want))
			}
		}
	}
}
