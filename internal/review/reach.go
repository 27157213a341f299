package review

import (
	"linefall/game"
	"linefall/internal/bot"
)

// What a practised player needs for a move: ten shifts a second, and turns made with the other hand.
const (
	shiftTime = 100 * game.Millisecond
	turnTime  = 30 * game.Millisecond
)

// reach returns the search's nearest notion of what gravity allows.
func (a *aim) reach(gravity game.Time) bot.Reach {
	const crossesBeforeLanding = 20 * game.Millisecond
	switch {
	case a.slides && gravity < crossesBeforeLanding:
		return bot.Instant
	case !a.slides && gravity <= shiftTime:
		return bot.NoTucks
	}
	return bot.Anywhere
}

// spot is a placement, whichever facing makes it.
type spot struct {
	cells [4]game.Cell
	spin  game.Spin
}

func (a *aim) spot(m bot.Move) spot { return spot{a.rules.Cells(m.Piece), m.Spin} }

// flight is a piece on its way down.
type flight struct {
	piece game.Piece
	spin  game.Spin
	spent game.Time // in its row
}

// timetable holds, for each place, the least time that a piece there has spent in its row; less is always better.
type timetable [4][game.MaxWidth + margin][game.MaxHeight + margin][game.FullSpin + 1]struct {
	seen  bool
	spent int32
}

// margin is how far a picture's corner can lie from its blocks.
const margin = 4

// improve records a flight, and reports whether it is the quickest to that place.
func (t *timetable) improve(f flight) bool {
	entry := &t[f.piece.Facing][f.piece.X+margin][f.piece.Y][f.spin]
	if entry.seen && game.Time(entry.spent) <= f.spent {
		return false
	}
	entry.seen, entry.spent = true, int32(f.spent)
	return true
}

// reachable adds the spots to which a player can bring a piece while it falls.
func (a *aim) reachable(spots map[spot]bool, g *game.Grid, s game.Shape, gravity game.Time) {
	r := a.rules
	start, ok := r.Spawn(g, s)
	if !ok {
		return
	}
	var times timetable
	var queue []flight
	visit := func(f flight) {
		if gravity == 0 && r.Fits(g, f.piece.Moved(0, -1)) {
			f = flight{piece: r.Dropped(g, f.piece)}
		}
		if times.improve(f) {
			queue = append(queue, f)
		}
	}
	// after lets the time of a press pass, and reports whether the piece is still in play.
	after := func(f flight, wait game.Time) (game.Piece, game.Time, bool) {
		p, spent := f.piece, f.spent+wait
		for ; spent >= gravity; spent -= gravity {
			if !r.Fits(g, p.Moved(0, -1)) {
				return p, 0, a.slides
			}
			p.Y--
		}
		if gravity > game.Second {
			spent = 0 // gravity is off
		}
		return p, spent, true
	}
	visit(flight{piece: start, spent: -shiftTime}) // the first press is ready when the piece appears
	for ; len(queue) > 0; queue = queue[1:] {
		f := queue[0]
		if lower := f.piece.Moved(0, -1); r.Fits(g, lower) {
			visit(flight{piece: lower})
		} else {
			spots[spot{r.Cells(f.piece), f.spin}] = true
		}
		if p, spent, ok := after(f, shiftTime); ok {
			for _, dx := range [...]int{-1, 1} {
				if r.Fits(g, p.Moved(dx, 0)) {
					visit(flight{p.Moved(dx, 0), game.NoSpin, spent})
				}
			}
		}
		if p, spent, ok := after(f, turnTime); ok {
			for _, turn := range [...]game.Button{game.CW, game.CCW} {
				if to, spin, ok := r.Turn(g, p, turn); ok {
					visit(flight{to, spin, spent})
				}
			}
		}
	}
}
