package store

import (
	"slices"
	"sync"
)

// queue runs jobs one at a time and in order, on a goroutine that lives while there are any.
type queue struct {
	mu      sync.Mutex
	waiting []job
	busy    bool
	idle    []chan struct{} // closed when the last job is done
}

type job struct {
	key  string
	work func()
}

// add queues work. If a job with the same key, other than "", still waits, work takes its place.
func (q *queue) add(key string, work func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.IndexFunc(q.waiting, func(j job) bool { return j.key == key }); i >= 0 && key != "" {
		q.waiting[i].work = work
		return
	}
	q.waiting = append(q.waiting, job{key, work})
	if !q.busy {
		q.busy = true
		go q.drain()
	}
}

// run queues work and waits until it is done.
func (q *queue) run(work func()) {
	done := make(chan struct{})
	q.add("", func() {
		work()
		close(done)
	})
	<-done
}

// settle waits until no job is left, those that jobs have queued included.
func (q *queue) settle() {
	idle := make(chan struct{})
	q.add("", func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.idle = append(q.idle, idle)
	})
	<-idle
}

func (q *queue) drain() {
	for work := q.take(); work != nil; work = q.take() {
		work()
	}
}

func (q *queue) take() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.busy = len(q.waiting) > 0; !q.busy {
		for _, idle := range q.idle {
			close(idle)
		}
		q.idle = nil
		return nil
	}
	work := q.waiting[0].work
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return work
}
