package game

import "math/bits"

// A flood is garbage that rises by the clock, whatever the player does.
const (
	floodEvery   = 5 * Second // at first
	floodWarning = Second
	floodHalving = 30 // after this many rows, they come twice as often
)

// flooded returns the set with a flood in place of its own garbage.
func (r Rules) flooded() *Rules {
	r.garbage = garbageRules{floods: true, riseEvery: floodEvery, wait: floodWarning, holeEachRow: true}
	return &r
}

// Floods reports whether garbage rises by the clock, even under a falling piece, and nothing holds it back.
func (r *Rules) Floods() bool { return r.garbage.floods }

// NextRise returns when the flood's next row rises, and how long that is after the one before.
// The time is Never where there is no flood.
func (p *Player) NextRise() (at, interval Time) {
	g := &p.garbage
	switch {
	case !p.rules.garbage.floods:
		return Never, 0
	case g.count > 0:
		return g.readyAt[0], p.rules.garbage.interval(max(0, g.came-g.count))
	}
	return g.comesAt + p.rules.garbage.wait, p.rules.garbage.interval(g.came)
}

// Risen returns the number of grey rows that a flood, or Dig, has brought in.
func (p *Player) Risen() int { return p.garbage.digRows + p.stats.Dug }

// interval returns the time that passes before a row that comes by itself, after so many others.
// A flood's has no floor, so it outruns any player.
func (g *garbageRules) interval(came int) Time {
	if !g.floods {
		return g.riseEvery
	}
	return g.riseEvery * floodHalving / Time(floodHalving+came)
}

// firstComing returns how long after the start the first row comes. A flood's is due in time for its warning.
func (g *garbageRules) firstComing() Time {
	if g.floods {
		return max(0, g.riseEvery-g.wait)
	}
	return g.riseEvery
}

// garbageDeadline returns when garbage next comes or rises by itself.
func (p *Player) garbageDeadline() Time {
	if g := &p.garbage; p.rules.garbage.floods && g.count > 0 {
		return min(g.comesAt, g.readyAt[0])
	}
	return p.garbage.comesAt
}

func (p *Player) stepGarbage(t *moment) {
	g := &p.garbage
	if g.comesAt > t.now {
		p.flood(t)
		return
	}
	g.receive(p.rules, 1, t.now)
	g.came++
	g.comesAt += p.rules.garbage.interval(g.came)
}

// flood raises one row, which lifts the falling piece if it is in the way.
func (p *Player) flood(t *moment) {
	r, g, f := p.rules, &p.garbage, &p.fall
	p.board.raise(r.width, int(g.holes[0]))
	g.remove(1)
	g.digRows++
	if p.phase == falling && !r.Fits(&p.board.grid, f.piece) {
		f.piece.Y++
		f.lowest++
	}
	t.emit(p.index, Event{Type: Rose, Count: 1})
	if p.board.grid.Height() > r.height+r.headroom {
		p.topOut(t)
	}
	p.settle(t)
}

// countDug notes the grey rows among those that a piece has cleared.
func (p *Player) countDug(rows uint64) {
	dug := bits.OnesCount64(rows & (1<<p.garbage.digRows - 1))
	p.stats.Dug += dug
	p.garbage.digRows -= dug
}
