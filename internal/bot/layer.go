package bot

import (
	"math"
	"slices"
)

// candidate is a position that has been judged, but is kept only as the move that makes it.
type candidate struct {
	value  int32
	parent int32 // index of a node
	move   Move
	root   uint16 // index of the line's first move
}

// layer holds the candidates of one depth that wait to be expanded, as a heap.
type layer struct {
	heap  []candidate
	best  int32 // of all that it was offered
	floor int32 // candidates below this are refused
}

const (
	maxCandidates = 1 << 16
	unset         = math.MinInt32
)

func (l *layer) reset() { *l = layer{heap: l.heap[:0], best: unset, floor: unset} }

func (l *layer) push(c candidate) {
	if c.value < l.floor {
		return
	}
	if len(l.heap) == maxCandidates {
		l.halve()
	}
	i := len(l.heap)
	l.heap = append(l.heap, c)
	for ; i > 0 && l.heap[(i-1)/2].value < c.value; i = (i - 1) / 2 {
		l.heap[i] = l.heap[(i-1)/2]
	}
	l.heap[i] = c
}

func (l *layer) pop() candidate {
	top, last := l.heap[0], len(l.heap)-1
	l.heap[0] = l.heap[last]
	if l.heap = l.heap[:last]; last > 0 {
		l.siftDown(0)
	}
	return top
}

func (l *layer) siftDown(i int) {
	heap, c := l.heap, l.heap[i]
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].value > heap[child].value {
			child++
		}
		if heap[child].value <= c.value {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = c
}

// halve drops about the worse half, judged by a sample.
func (l *layer) halve() {
	var sample [64]int32
	for i := range sample {
		sample[i] = l.heap[i*len(l.heap)/len(sample)].value
	}
	slices.Sort(sample[:])
	l.floor = sample[len(sample)/2] + 1
	l.heap = slices.DeleteFunc(l.heap, func(c candidate) bool { return c.value < l.floor })
	for i := len(l.heap)/2 - 1; i >= 0; i-- {
		l.siftDown(i)
	}
}
