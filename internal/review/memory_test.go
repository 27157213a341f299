package review

import (
	"reflect"
	"runtime"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
)

// dropped is a long game that is quick to make.
func dropped(t *testing.T, pieces int) *replay.Replay {
	rec := record(t, setupOf("modern", game.Zen, 1))
	for range pieces {
		tap(rec, game.Hard)
	}
	return rec.Replay()
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAReviewKeepsNoBoardForEachPiece(t *testing.T) {
	const pieces = 20_000
	r := dropped(t, pieces)
	before := liveHeap()
	v, err := New(r, 0)
	if err != nil {
		t.Fatal(err)
	}
	if held := liveHeap() - before; held > 1<<20 || v.Total() != pieces {
		t.Errorf("%d pieces take %d bytes", v.Total(), held)
	}
}

func TestAnyTurnCanBeFoundAgain(t *testing.T) {
	r := dropped(t, 5000) // enough for the stops to be thinned twice
	v := ungraded(t, r, 0)
	w := v.turns.stops[0].clone()
	for i := range v.Total() {
		if want, _ := w.next(func(*replay.Cursor) {}); (i%37 == 0 || i == v.Total()-1) && !reflect.DeepEqual(*v.turns.at(i), want) {
			t.Fatalf("turn %d differs", i)
		}
	}
}

func TestProgressRebuildsEachPieceAsItWasGraded(t *testing.T) {
	for _, r := range []*replay.Replay{
		play(t, setupOf("modern", game.Zen, 1), 40, atRandom(1)),
		play(t, setupOf("classic", game.Dig, 1), 20, sloppily(1)),
		cpuGame(t, setupOf("modern", game.Versus, 1), 5, 40),
	} {
		want := reviewed(t, r)
		p := want.Start(job.NewScheduler(job.AtOnce).NewOwner())
		if p.Update(); !p.Done() || p.Accuracy != want.Accuracy() || p.Counts != want.Counts() {
			t.Fatalf("%s: accuracy %d with the grades %v", r.Setup.Mode, p.Accuracy, p.Counts)
		}
		for i, piece := range slices.Backward(want.pieces) {
			if !reflect.DeepEqual(*p.Placement(i), piece) {
				t.Errorf("%s: piece %d differs", r.Setup.Mode, i)
			}
		}
	}
	if size := reflect.TypeFor[Brief]().Size(); size > 64 {
		t.Errorf("a graded piece takes %d bytes", size)
	}
}
