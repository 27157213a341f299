//go:build linux

package main

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"golang.org/x/sys/unix"
)

// timeMeter times each frame by the clock, and by the thread's processor time,
// which leaves out the moments when the system ran something else.
type timeMeter struct{ wall, processor []time.Duration }

func (t *timeMeter) update(work func()) {
	t.wall, t.processor = append(t.wall, 0), append(t.processor, 0)
	t.draw(work, nil)
}

func (t *timeMeter) draw(work func(), _ *ebiten.Image) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	used, began := threadTime(), time.Now()
	work()
	t.wall[len(t.wall)-1] += time.Since(began)
	t.processor[len(t.processor)-1] += threadTime() - used
}

func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // every Linux has this clock
	return time.Duration(used.Nano())
}

func (t *timeMeter) figures() map[string]float64 {
	if len(t.wall) == 0 {
		return nil
	}
	milliseconds := func(times []time.Duration, percentile int) float64 {
		slices.Sort(times)
		return times[len(times)*percentile/100].Seconds() * 1000
	}
	return map[string]float64{
		"frames": float64(len(t.wall)), "wall50": milliseconds(t.wall, 50), "wall99": milliseconds(t.wall, 99),
		"processor50": milliseconds(t.processor, 50), "processor99": milliseconds(t.processor, 99),
	}
}

// garbageMeter counts every allocation of every goroutine, frame by frame, under
// the innermost function outside the standard library.
type garbageMeter struct {
	began       time.Time
	frames      int
	first, last map[string]int64 // allocations since the program began
	busyFrames  map[string]int   // in which a function allocated
	records     []runtime.MemProfileRecord
	owners      map[[32]uintptr]string
}

func (g *garbageMeter) update(work func()) {
	if g.frames++; g.frames == 1 {
		g.began, g.busyFrames, g.owners = time.Now(), map[string]int{}, map[[32]uintptr]string{}
		g.first = g.allocations()
		g.last = g.first
	}
	work()
}

func (g *garbageMeter) draw(work func(), _ *ebiten.Image) {
	work()
	counts := g.allocations()
	for function, count := range counts {
		if count > g.last[function] {
			g.busyFrames[function]++
		}
	}
	g.last = counts
}

// figures gives "steady F" in allocations a frame, for a function F that allocates
// in nine frames of ten, and for the others "occasional F" in allocations a second.
func (g *garbageMeter) figures() map[string]float64 {
	rates := map[string]float64{}
	for function, busy := range g.busyFrames {
		switch count := float64(g.last[function] - g.first[function]); {
		case strings.HasPrefix(function, "main."):
		case 10*busy >= 9*g.frames:
			rates["steady "+function] = count / float64(g.frames)
		default:
			rates["occasional "+function] = count / time.Since(g.began).Seconds()
		}
	}
	return rates
}

func (g *garbageMeter) allocations() map[string]int64 {
	runtime.GC() // the profile is as of the last collection
	count, fits := runtime.MemProfile(g.records, true)
	for !fits {
		g.records = make([]runtime.MemProfileRecord, 2*count)
		count, fits = runtime.MemProfile(g.records, true)
	}
	counts := map[string]int64{}
	for i := range count {
		record := &g.records[i]
		function, known := g.owners[record.Stack0]
		if !known {
			function = owner(record.Stack())
			g.owners[record.Stack0] = function
		}
		counts[function] += record.AllocObjects
	}
	return counts
}

func owner(stack []uintptr) string {
	for frames := runtime.CallersFrames(stack); ; {
		frame, more := frames.Next()
		root, _, nested := strings.Cut(frame.Function, "/")
		if root == "linefall" || nested && strings.Contains(root, ".") || strings.HasPrefix(root, "main.") || !more {
			return frame.Function
		}
	}
}

// keyMeter counts the frames from an arrow key to a change in the picture of
// the piece, which with gravity off nothing else moves.
type keyMeter struct {
	last, now []byte
	still     bool
	waited    int // frames, with the one that saw the key; 0 if no key is waiting
	delays    []int
}

func (k *keyMeter) update(work func()) {
	pressed := inpututil.IsKeyJustPressed(ebiten.KeyArrowLeft) != inpututil.IsKeyJustPressed(ebiten.KeyArrowRight)
	if k.waited > 0 || pressed && k.still {
		k.waited++
	}
	work()
}

func (k *keyMeter) draw(work func(), screen *ebiten.Image) {
	work()
	size := screen.Bounds().Size()
	top := image.Rect(size.X*2/5, size.Y/9, size.X*3/5, size.Y/3)
	k.last, k.now = k.now, append(k.last[:0], make([]byte, 4*top.Dx()*top.Dy())...)
	screen.SubImage(top).(*ebiten.Image).ReadPixels(k.now)
	if k.still = slices.EqualFunc(k.last, k.now, alike); !k.still && k.waited > 0 {
		k.delays, k.waited = append(k.delays, k.waited), 0
	}
}

// alike overlooks the scene, which moves faintly behind the well.
func alike(a, b byte) bool { return max(a, b)-min(a, b) < 48 }

func (k *keyMeter) figures() map[string]float64 {
	if len(k.delays) == 0 {
		return nil
	}
	return map[string]float64{"presses": float64(len(k.delays)), "frames": float64(slices.Max(k.delays))}
}
