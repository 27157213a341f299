package replay_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func tap(r *replay.Recorder, at game.Time, b game.Button) {
	r.Apply(game.Input{At: at, Button: b, Down: true}, nil)
	r.Apply(game.Input{At: at, Button: b}, nil)
}

func TestCursorStepsThroughInputsAndDeadlines(t *testing.T) {
	r := replaytest.Start("modern", game.Zen, 1)
	tap(r, 3*game.Second, game.Hard)
	r.Apply(game.Input{Button: game.Left}, nil) // ignored, as it is not down
	_, err := r.Edit(game.Edit{Op: game.GravityOff}, nil)
	must(t, err)
	r.Advance(9*game.Second, nil)

	c, err := replay.NewCursor(r.Replay())
	must(t, err)
	var steps []string
	for c.Next() {
		step := fmt.Sprintf("%d ms, %d events", c.Match().Now()/game.Millisecond, len(c.Events()))
		if in, ok := c.Input(); ok {
			step += fmt.Sprint(", ", in.Button, in.Down)
		}
		if e, ok := c.Edit(); ok {
			step += fmt.Sprint(", edit ", e.Op)
		}
		steps = append(steps, step)
	}
	want := []string{
		"1500 ms, 1 events", "2500 ms, 0 events", "3000 ms, 3 events, hard true", "3000 ms, 0 events, hard false", "3000 ms, 0 events, edit 2",
	}
	if !slices.Equal(steps, want) || c.Err() != nil || c.Match().Now() != 9*game.Second {
		t.Errorf("got %q, ending at %d with %v", steps, c.Match().Now(), c.Err())
	}
}

func TestViewerStepsByPiece(t *testing.T) {
	r := replaytest.Start("modern", game.Zen, 1)
	for _, at := range []game.Time{2, 2, 4} {
		tap(r, at*game.Second, game.Hard)
	}
	r.Advance(5*game.Second, nil)
	v, err := replay.NewViewer(r.Replay())
	must(t, err)
	var got []string
	for _, move := range []func(){
		v.NextPiece, v.NextPiece, v.NextPiece, v.NextPiece, v.NextPiece,
		v.PreviousPiece, v.PreviousPiece, v.PreviousPiece, v.PreviousPiece, v.PreviousPiece,
	} {
		move()
		got = append(got, fmt.Sprintf("%d@%d", v.Match().Player(0).Stats().Pieces, v.Match().Now()/game.Second))
	}
	if want := []string{"1@2", "2@2", "3@4", "3@5", "3@5", "3@4", "2@2", "1@2", "0@0", "0@0"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTalliesSpanRounds(t *testing.T) {
	r := replaytest.Start("modern", game.Versus, 1)
	first := replaytest.Play(r, 60).Result.Players[0]
	whole := replaytest.Lose(r)
	v, err := replay.NewViewer(whole)
	must(t, err)
	left, right := whole.Result.Players[0], whole.Result.Players[1]
	if first.Lines == 0 || left.Lines != first.Lines || r.Match().Player(0).Stats().Lines != 0 || left.Wins != 2 || !right.Lost {
		t.Errorf("got %+v and then %+v", first, whole.Result)
	}
	if v.Seek(v.Duration()); v.Placed(0) != left.Pieces || v.Placed(1) != right.Pieces {
		t.Errorf("%d and %d pieces placed for %+v", v.Placed(0), v.Placed(1), whole.Result)
	}
}

func TestSnapshotsMayBeEncodedDuringPlay(t *testing.T) {
	r := replaytest.Start("modern", game.Zen, 1)
	var encoders sync.WaitGroup
	for range 30 {
		snapshot := replaytest.Play(r, 5)
		encoders.Go(func() {
			if err := verify(replay.Encode(snapshot)); err != nil {
				t.Error(err)
			}
		})
	}
	encoders.Wait()
}

func TestRecorderStopsAtTheLongestGame(t *testing.T) {
	r := replaytest.Start("modern", game.Zen, 1)
	_, err := r.Edit(game.Edit{Op: game.GravityOff}, nil)
	must(t, err)
	if r.Advance(replay.MaxDuration-61*game.Second, nil); r.Full() {
		t.Error("full too soon")
	}
	if r.Advance(replay.MaxDuration-60*game.Second, nil); !r.Full() {
		t.Error("not full a minute before the limit")
	}
	tap(r, 2*replay.MaxDuration, game.Hard)
	if r.Match().Now() != replay.MaxDuration {
		t.Errorf("time went on to %d", r.Match().Now())
	}
	must(t, verify(replay.Encode(r.Replay())))
}

func TestRecorderStopsAtTheLargestFile(t *testing.T) {
	r := replaytest.Start("modern", game.Zen, 1)
	queue := slices.Repeat([]game.Shape{{Kind: game.T}}, 1<<20)
	for size := 1 << 20; size > 0; {
		if _, err := r.Edit(game.Edit{Op: game.SetQueue, Queue: queue[:size]}, nil); errors.Is(err, replay.ErrTooBig) {
			size /= 2
		}
	}
	for range 100 {
		tap(r, 0, game.CW)
	}
	file := replay.Encode(r.Replay())
	if !r.Full() || !r.Overflowed() || len(file) < replay.MaxSize-4096 {
		t.Errorf("%d bytes, full %v", len(file), r.Full())
	}
	must(t, verify(file))
}

// hourOfPlay has about three pieces a second.
func hourOfPlay(b *testing.B) *replay.Replay {
	r := replaytest.Start("modern", game.Zen, 1)
	for r.Match().Now() < 60*60*game.Second {
		replaytest.Play(r, 10)
	}
	decoded, err := replay.Decode(replay.Encode(r.Replay()))
	must(b, err)
	return decoded
}

func BenchmarkHour(b *testing.B) {
	r := hourOfPlay(b)
	b.Run("Rerun", func(b *testing.B) {
		for b.Loop() {
			_, err := replay.Resume(r)
			must(b, err)
		}
		b.ReportMetric(float64(b.N)*float64(r.End/game.Second)/b.Elapsed().Seconds(), "×real-time")
	})
	b.Run("Seek", func(b *testing.B) {
		v, err := replay.NewViewer(r)
		must(b, err)
		var to game.Time
		var slowest float64
		for b.Loop() {
			before := b.Elapsed()
			to = (to + 1_234_567_891) % r.End
			v.Seek(to)
			slowest = max(slowest, (b.Elapsed()-before).Seconds()*1000)
		}
		b.ReportMetric(slowest, "slowest-ms")
	})
	b.Run("Encode", func(b *testing.B) {
		size := 0
		for b.Loop() {
			size = len(replay.Encode(r))
		}
		b.ReportMetric(float64(size), "bytes")
	})
}
