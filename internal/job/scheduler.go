package job

import (
	"runtime"
	"slices"
	"sync"
	"time"
)

// Way is where searches get their time.
type Way uint8

// The ways.
const (
	InBackground Way = iota // on goroutines
	InSlices                // a little in each frame, for a browser's one thread
	AtOnce                  // to their end on the spot, so that the same calls always give the same result
)

// Native returns the way that suits a window on this system.
func Native() Way {
	if runtime.GOOS == "js" {
		return InSlices
	}
	return InBackground
}

// Share is how much of each frame a search may take, where it runs [InSlices].
type Share time.Duration

// The shares.
const (
	BesidePlay = Share(2 * time.Millisecond) // while pieces fall
	Awaited    = Share(4 * time.Millisecond) // while the player waits for the answer
)

// Scheduler serves the CPU, hints, the review and anything that reads files.
type Scheduler struct {
	way    Way
	turns  *Turns
	sliced []*Search

	mutex   sync.Mutex
	answers []answer
}

type answer struct {
	owner   *Owner
	deliver func()
}

// NewScheduler returns one that is idle.
func NewScheduler(way Way) *Scheduler { return &Scheduler{way: way} }

// NewOwner returns an owner that has no work yet.
func (s *Scheduler) NewOwner() *Owner { return &Owner{scheduler: s} }

func (s *Scheduler) answer(o *Owner, deliver func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.answers = append(s.answers, answer{o, deliver})
}

// Frame gives sliced searches their shares, and delivers the answers that have come in.
func (s *Scheduler) Frame() {
	// Some browsers blur their clock, so the steps are counted as well.
	const quickestStep = 62 * time.Microsecond
	for _, search := range s.sliced {
		share, began := time.Duration(search.share), time.Now()
		for steps := share / quickestStep; steps > 0 && !search.ended() && time.Since(began) < share; steps-- {
			search.advance()
		}
	}
	s.sliced = slices.DeleteFunc(s.sliced, (*Search).ended)

	s.mutex.Lock()
	answers := s.answers
	s.answers = nil
	s.mutex.Unlock()
	for _, a := range answers {
		if !a.owner.closed.Load() {
			a.deliver()
		}
	}
}
