package solver

import (
	"slices"

	"linefall/game"
)

// Key is a button to tap, with soft drop going straight to the floor, or [Wait].
type Key game.Button

// Wait lets gravity take the piece one row down.
const Wait = Key(game.Buttons)

// WaitTime returns how long a [Wait] takes at the first level.
func WaitTime() game.Time { return modern().Gravity(1) }

// Keys returns what plays a queue's line from a board, with nothing in hold at first.
func Keys(grid game.Grid, queue Queue, line []game.Piece) (keys []Key) {
	var held game.Kind
	next := 0
	for _, piece := range line {
		// Past the queue's end, whatever comes is swapped for the held piece.
		if next == queue.Len() || queue.at(next) != piece.Kind {
			keys = append(keys, Key(game.Hold))
			swapped := held
			if next < queue.Len() {
				held = queue.at(next)
			}
			if swapped == game.None {
				next++
			}
		}
		next++
		keys = append(keys, Way(&grid, piece)...)
		modern().Place(&grid, piece)
	}
	return keys
}

// Way returns keys that take a new piece to its place and drop it. They have a soft drop only if
// a straight drop will not do, and a [Wait] only if the piece has to stop in mid-air.
func Way(grid *game.Grid, to game.Piece) (way []Key) {
	keys := []Key{Key(game.Left), Key(game.Right), Key(game.CW), Key(game.CCW), Key(game.Soft), Wait}
	const withoutFalling = 4
	for n := withoutFalling; n <= len(keys) && way == nil; n++ {
		way = route(grid, to, keys[:n]...)
	}
	return way
}

// route returns the fewest of some keys that bring a new piece to its place, and the hard drop. It is nil if none do.
func route(grid *game.Grid, to game.Piece, allowed ...Key) []Key {
	type visit struct {
		piece game.Piece
		key   Key
		from  int
	}
	r := modern()
	start, _ := r.Spawn(grid, game.Shape{Kind: to.Kind})
	visits, seen := []visit{{piece: start}}, map[game.Piece]bool{start: true}
	for i := 0; i < len(visits); i++ {
		if r.Cells(r.Dropped(grid, visits[i].piece)) == r.Cells(to) {
			way := []Key{Key(game.Hard)}
			for ; i > 0; i = visits[i].from {
				way = append(way, visits[i].key)
			}
			slices.Reverse(way)
			return way
		}
		for _, key := range allowed {
			if piece := pressed(r, grid, visits[i].piece, key); !seen[piece] && r.Fits(grid, piece) {
				visits, seen[piece] = append(visits, visit{piece, key, i}), true
			}
		}
	}
	return nil
}

func pressed(r *game.Rules, grid *game.Grid, p game.Piece, key Key) game.Piece {
	switch key {
	case Key(game.Left):
		return p.Moved(-1, 0)
	case Key(game.Right):
		return p.Moved(1, 0)
	case Key(game.Soft):
		return r.Dropped(grid, p)
	case Wait:
		return p.Moved(0, -1)
	}
	p, _, _ = r.Turn(grid, p, game.Button(key))
	return p
}
