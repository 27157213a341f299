package cpu

import (
	"sync"
	"sync/atomic"
	"time"
)

// slice is the work between two looks at the clock, in nodes.
const slice = 128

// thinker decides when and where a decision's work is done. From start until poll
// reports true the decision is the thinker's, and only its hurry flag may be touched.
type thinker interface {
	start(d *decision)
	think() // once a frame
	poll() (done bool)
	stop()
}

// atOnce thinks to the end on the spot.
type atOnce struct{}

func (atOnce) start(d *decision) {
	for !d.work(slice) {
	}
}
func (atOnce) think()     {}
func (atOnce) poll() bool { return true }
func (atOnce) stop()      {}

// inSlices thinks a little in each frame, for a browser's one thread.
type inSlices struct{ d *decision }

func (t *inSlices) start(d *decision) { t.d = d }
func (t *inSlices) poll() bool        { return t.d == nil }
func (t *inSlices) stop()             { t.d = nil }

func (t *inSlices) think() {
	// Some browsers blur their clock, so the slices are counted as well.
	const longest, most = 2 * time.Millisecond, 32
	began := time.Now()
	for i := 0; t.d != nil && i < most && time.Since(began) < longest; i++ {
		if t.d.work(slice) {
			t.d = nil
		}
	}
}

// inBackground thinks in a goroutine.
type inBackground struct {
	prepare   func(*decision) // if not nil, runs before the work and may block
	decisions chan *decision
	done      atomic.Bool
	stopped   atomic.Bool
	running   sync.WaitGroup
}

func (t *inBackground) start(d *decision) {
	if t.decisions == nil {
		t.decisions = make(chan *decision, 1)
		t.running.Go(t.run)
	}
	t.done.Store(false)
	t.decisions <- d
}

func (t *inBackground) run() {
	for d := range t.decisions {
		if t.prepare != nil {
			t.prepare(d)
		}
		for !t.stopped.Load() && !d.work(slice) {
		}
		t.done.Store(true)
	}
}

func (t *inBackground) think()     {}
func (t *inBackground) poll() bool { return t.done.Load() }

func (t *inBackground) stop() {
	if !t.stopped.Swap(true) && t.decisions != nil {
		close(t.decisions)
		t.running.Wait()
	}
}
