package queue

import (
	"math"
	"slices"
	"testing"
	"time"

	"linefall/audio/internal/synth"
)

const (
	millisecond = synth.Rate / 1000
	lead        = 10 * millisecond
)

// count gives the numbers from 1 to a last one, a frame each.
type count struct{ last, at int }

func (c *count) Fill(out []float32) int {
	frames := min(len(out)/2, c.last-c.at)
	for i := range 2 * frames {
		out[i] = float32(c.at + 1 + i/2)
	}
	c.at += frames
	return 2 * frames
}

// fake is a device with one channel. It notes the left side of what it plays.
type fake struct {
	blocks []*fakeBlock
	heard  []float32
}

type fakeBlock struct {
	samples [2 * BlockFrames]float32
	at      int64
	started bool
}

func (f *fake) Now() int64              { return int64(len(f.heard)) }
func (f *fake) Lead() int64             { return lead }
func (f *fake) NewChannel() Channel     { return f }
func (f *fake) SetVolume(float64, bool) {}
func (f *fake) Close()                  {}

func (f *fake) NewBlock() Block {
	f.blocks = append(f.blocks, new(fakeBlock))
	return f.blocks[len(f.blocks)-1]
}

func (b *fakeBlock) Load(samples *[2 * BlockFrames]float32) { b.samples = *samples }
func (b *fakeBlock) Start(at int64)                         { b.at, b.started = at, true }
func (b *fakeBlock) Stop()                                  { b.started = false }

// pass plays through frames of the game that take so many milliseconds.
func (f *fake) pass(q *Queue, frames ...int) {
	for _, length := range frames {
		for range length * millisecond {
			var sum float32
			for _, b := range f.blocks {
				if i := f.Now() - b.at; b.started && i >= 0 && i < BlockFrames {
					sum += b.samples[2*i]
				}
			}
			f.heard = append(f.heard, sum)
		}
		q.Feed()
	}
}

// gaps fails the test unless the count is whole and in order.
func gaps(t *testing.T, heard []float32) (gaps int) {
	t.Helper()
	var last float32
	for i, v := range heard {
		if v == 0 {
			continue
		}
		if v != last+1 {
			t.Fatalf("%g follows %g", v, last)
		}
		if last > 0 && heard[i-1] == 0 {
			gaps++
		}
		last = v
	}
	return gaps
}

func playing(source synth.Source) (*fake, *Queue, *Player) {
	f := new(fake)
	q := New(f)
	p := q.NewPlayer(source)
	p.Play()
	return f, q, p
}

func TestSlowFrames(t *testing.T) {
	for _, c := range []struct {
		frames []int
		gaps   int
	}{
		{slices.Repeat([]int{100}, 20), 0},
		{append(slices.Repeat([]int{17}, 30), 190, 17, 300, 17), 0},
		{[]int{17, 600, 17, 600, 600, 17, 17, 600, 17}, 1}, // the first teaches it
	} {
		f, q, _ := playing(&count{last: math.MaxInt})
		if f.pass(q, c.frames...); gaps(t, f.heard) != c.gaps || f.heard[len(f.heard)-1] == 0 {
			t.Errorf("frames of %v ms leave %d gaps, want %d", c.frames, gaps(t, f.heard), c.gaps)
		}
	}
}

func TestTheQueueShrinksAgain(t *testing.T) {
	f, q, p := playing(&count{last: math.MaxInt})
	f.pass(q, 500)
	f.pass(q, slices.Repeat([]int{20}, 500)...)
	if ahead := synth.Duration(p.end() - f.Now()); ahead > 270*time.Millisecond || len(f.blocks) > 16 {
		t.Errorf("%v is queued, and %d blocks were made", ahead, len(f.blocks))
	}
}

func TestAnEffectStartsAtOnceAndEnds(t *testing.T) {
	source := &count{last: 20000}
	f, q, p := playing(source)
	f.pass(q, 100)
	if at := slices.Index(f.heard, 1); at != lead || p.Position() != 90*time.Millisecond {
		t.Errorf("it began at frame %d, and is at %v", at, p.Position())
	}
	p.PauseAndStopReading()
	if source.at, f.heard = 0, make([]float32, f.Now()); p.Rewind() != nil {
		t.Fatal("no rewinding")
	}
	p.Play()
	f.pass(q, slices.Repeat([]int{100}, 6)...)
	if gaps(t, f.heard) != 0 || slices.Max(f.heard) != 20000 || p.IsPlaying() {
		t.Errorf("played again, it came to %g, and playing is %v", slices.Max(f.heard), p.IsPlaying())
	}
}

func TestAPauseLosesNothing(t *testing.T) {
	f, q, p := playing(&count{last: math.MaxInt})
	f.pass(q, 130)
	p.PauseAndStopReading()
	f.pass(q, 500)
	p.Play()
	f.pass(q, 100, 100, 100, 100)
	after := f.heard[130*millisecond:]
	from := 500*millisecond + lead
	if slices.Max(after[:from]) != 0 {
		t.Error("the pause is not silent")
	}
	for i, v := range after[from:] {
		if want := float32(2*BlockFrames + 1 + i); v != want {
			t.Fatalf("heard %g, want %g", v, want)
		}
	}
}
