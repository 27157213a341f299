package play

import (
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

func TestDropGuard(t *testing.T) {
	const ms = time.Millisecond
	for guard, want := range map[int][3]int{0: {2, 3, 5}, 200: {1, 2, 3}} {
		g := start(t, game.Marathon, replay.Lineup{})
		g.SetGuards(0, store.Guards{DropGuard: guard, SoftCarry: true})
		dropAt := func(at time.Duration) int {
			g.Press(at, 0, game.Hard, true)
			g.Press(at, 0, game.Hard, false)
			return g.Match().Player(0).Stats().Pieces
		}
		dropAt(11500 * ms)
		tooSoon, inTime := dropAt(11699*ms), dropAt(11700*ms)
		// This piece is put on the stack, and locks by itself half a second later, in no frame of its own.
		if err := g.SetHandling(0, game.Handling{}); err != nil {
			t.Fatal(err)
		}
		g.Press(12000*ms, 0, game.Soft, true)
		g.Press(12000*ms, 0, game.Soft, false)
		if got := [3]int{tooSoon, inTime, dropAt(12650 * ms)}; got != want {
			t.Errorf("with a guard of %d ms, the pieces count %v, want %v", guard, got, want)
		}
	}
}

func TestSoftCarry(t *testing.T) {
	for name, lock := range map[string]func(*Game){
		"time": func(g *Game) { g.Advance(12600 * time.Millisecond) },
		"drop": func(g *Game) { g.Press(12*time.Second, 0, game.Hard, true) },
		"too many moves": func(g *Game) {
			for i := 0; g.Match().Player(0).Stats().Pieces == 0; i++ {
				g.Press(12*time.Second, 0, game.Button(i%2), true)
			}
		},
	} {
		for _, carries := range []bool{true, false} {
			l, _ := newLauncher(t)
			l.Settings.Solo.Handling.Soft = 0
			g := begin(t, l, l.Chosen())
			g.SetGuards(0, store.Guards{SoftCarry: carries})
			g.Press(12*time.Second, 0, game.Soft, true)
			lock(g)
			p := g.Match().Player(0)
			if next, _ := p.Piece(); p.Stats().Pieces != 1 || (next.Y < 10) != carries {
				t.Errorf("locked by %s, carrying %v: %d pieces, and the next in row %d", name, carries, p.Stats().Pieces, next.Y)
			}
			if _, err := replay.Resume(g.Replay()); err != nil {
				t.Error(err)
			}
		}
	}
}
