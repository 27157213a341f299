package review

import (
	"linefall/internal/replay"
	"linefall/internal/review/history"
)

// walk is a place between two of a player's turns.
type walk struct {
	cursor *replay.Cursor
	reader history.Reader
}

func (w *walk) clone() walk { return walk{w.cursor.Clone(), w.reader} }

// next goes on to the end of a turn, and calls stepped after each step on the way.
func (w *walk) next(stepped func(*replay.Cursor)) (history.Turn, bool) {
	for w.cursor.Next() {
		stepped(w.cursor)
		if turn, ok := w.reader.Follow(w.cursor); ok {
			return turn, true
		}
	}
	return history.Turn{}, false
}

// mostStops bounds a review's memory. In a longer game they lie further apart.
const mostStops = 128

// turns finds any turn of a game by re-running from the stop before it.
type turns struct {
	count int
	stops []walk // before the turns 0, apart, 2 × apart …
	apart int
}

// readTurns takes a walk from the game's start to its end.
func readTurns(w walk, stepped func(*replay.Cursor), ended func(*history.Turn)) turns {
	t := turns{apart: 16}
	for ; ; t.count++ {
		if t.count%t.apart == 0 {
			t.addStop(&w)
		}
		turn, ok := w.next(stepped)
		if !ok {
			return t
		}
		ended(&turn)
	}
}

func (t *turns) addStop(w *walk) {
	if len(t.stops) == mostStops {
		for i := range mostStops / 2 {
			t.stops[i] = t.stops[2*i]
		}
		t.stops, t.apart = t.stops[:mostStops/2], 2*t.apart
	}
	t.stops = append(t.stops, w.clone())
}

func (t *turns) at(index int) *history.Turn { return &t.from(index, 1)[0] }

// from returns up to count turns.
func (t *turns) from(index, count int) (found []history.Turn) {
	w := t.stops[index/t.apart].clone()
	for i := index - index%t.apart; i < min(index+count, t.count); i++ {
		if turn, _ := w.next(func(*replay.Cursor) {}); i >= index {
			found = append(found, turn)
		}
	}
	return found
}
