// Package job runs slow work without holding up a frame.
//
// All work has an [Owner]. Once that is closed, its searches stop and answers that
// come late are dropped. Apart from the work itself, everything here belongs on the
// goroutine that runs the frames.
package job

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// Owner is whoever waits for some work: a screen, a CPU player, the game as a whole.
type Owner struct {
	scheduler *Scheduler
	closed    atomic.Bool
}

// Close gives up all of the owner's work, present and to come. It does not wait for it.
func (o *Owner) Close() { o.closed.Store(true) }

// Go runs work that may block, such as reading a file, and hands its result to
// then in a later [Scheduler.Frame], unless the owner has been closed.
func Go[T any](o *Owner, work func() (T, error), then func(T, error)) {
	if o.closed.Load() {
		return
	}
	run := func() {
		result, err := work()
		o.scheduler.answer(o, func() { then(result, err) })
	}
	if o.scheduler.way == AtOnce {
		run()
	} else {
		go run()
	}
}

// Do is [Go] for work that has no result.
func Do(o *Owner, work, then func()) {
	Go(o, func() (struct{}, error) {
		work()
		return struct{}{}, nil
	}, func(struct{}, error) { then() })
}

// Search is computing that is done in small steps.
type Search struct {
	owner     *Owner
	step      func() (done bool)
	share     Share
	done      atomic.Bool
	cancelled atomic.Bool
}

// Search starts to call step, which should take well under a millisecond, until it
// reports that it is done. What the steps write may be read once [Search.Done] says so.
func (o *Owner) Search(share Share, step func() (done bool)) *Search {
	s := &Search{owner: o, step: step, share: share}
	switch o.scheduler.way {
	case AtOnce:
		s.finish()
	case InSlices:
		o.scheduler.sliced = append(o.scheduler.sliced, s)
	default:
		go s.finishApart()
	}
	return s
}

// Done reports whether the search has come to its end. A cancelled one may never.
func (s *Search) Done() bool { return s.done.Load() }

// Cancel stops the search after its present step.
func (s *Search) Cancel() { s.cancelled.Store(true) }

func (s *Search) ended() bool { return s.done.Load() || s.cancelled.Load() || s.owner.closed.Load() }

func (s *Search) advance() { s.done.Store(s.step()) }

// finishApart hands a panic to the next frame, where whoever runs the frames can outlive it.
func (s *Search) finishApart() {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
			s.owner.scheduler.answer(s.owner, func() { panic(report) })
		}
	}()
	s.finish()
}

func (s *Search) finish() {
	for !s.ended() {
		s.owner.scheduler.turns.take(s.advance)
	}
}
