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

// hasLockDelay asks the engine: at the top speed only lock delay keeps a resting piece in play.
func hasLockDelay(r *game.Rules) bool {
	s, _ := game.NewSetup(r.ID(), game.Marathon)
	_, s.Level = r.StartLevels()
	s.Piece, _ = r.Spawn(&game.Grid{}, game.Shape{Kind: game.O})
	s.Piece = r.Dropped(&game.Grid{}, s.Piece)
	m, err := game.New(s)
	if err != nil {
		return false
	}
	m.Advance(shiftTime, nil)
	return m.Player(0).Stats().Pieces == 0
}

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
}

// reachable adds the spots to which a player can bring a piece while it falls.
func (a *aim) reachable(spots map[spot]bool, g *game.Grid, s game.Shape, gravity game.Time) {
	r := a.rules
	start, ok := r.Spawn(g, s)
	if !ok {
		return
	}
	// For each flight, the least time that it has spent in its row. Less is always better.
	spent := map[flight]game.Time{}
	var queue []flight
	visit := func(f flight, time game.Time) {
		if gravity == 0 && r.Fits(g, f.piece.Moved(0, -1)) {
			f = flight{piece: r.Dropped(g, f.piece)}
		}
		if least, seen := spent[f]; !seen || time < least {
			spent[f], queue = time, append(queue, f)
		}
	}
	// after lets the time of a press pass, and reports whether the piece is still in play.
	after := func(p game.Piece, time game.Time) (game.Piece, game.Time, bool) {
		for ; time >= gravity; time -= gravity {
			if !r.Fits(g, p.Moved(0, -1)) {
				return p, 0, a.slides
			}
			p.Y--
		}
		if gravity > game.Second/4 {
			time = 0 // too slow to get in the way, and not worth tracking
		}
		return p, time, true
	}
	visit(flight{piece: start}, -shiftTime) // the first press is ready when the piece appears
	for ; len(queue) > 0; queue = queue[1:] {
		f := queue[0]
		time := spent[f]
		if lower := f.piece.Moved(0, -1); r.Fits(g, lower) {
			visit(flight{piece: lower}, 0)
		} else {
			spots[spot{r.Cells(f.piece), f.spin}] = true
		}
		if p, time, ok := after(f.piece, time+shiftTime); ok {
			for _, dx := range [...]int{-1, 1} {
				if r.Fits(g, p.Moved(dx, 0)) {
					visit(flight{piece: p.Moved(dx, 0)}, time)
				}
			}
		}
		if p, time, ok := after(f.piece, time+turnTime); ok {
			for _, turn := range [...]game.Button{game.CW, game.CCW} {
				if to, spin, ok := r.Turn(g, p, turn); ok {
					visit(flight{to, spin}, time)
				}
			}
		}
	}
}
