package game

const (
	maxWaiting = 64 // further lines are dropped: these already fill any board
	maxDigRows = 10

	roomToStart = 4 // rows that starting garbage leaves free
)

type garbageRules struct {
	cancels     bool // attack cancels waiting lines, and a clear holds them back
	wait        Time
	perLock     int
	holeEachRow bool
	riseEvery   Time // 0: none comes by itself
	floods      bool // those rows come ever sooner, and rise as soon as they have waited

	messiness Override[int] // in percent; it takes the place of every other rule for holes
}

// garbage is the lines that wait to rise under a board, oldest first.
type garbage struct {
	chance   random
	count    int
	holes    [maxWaiting]uint8
	readyAt  [maxWaiting]Time
	comesAt  Time // the next row that comes by itself
	came     int  // how many have
	digRows  int  // Dig's rows, or a flood's, at the bottom of the board
	lastHole int
}

func (g *garbage) receive(r *Rules, lines int, sentAt Time) {
	for i := range lines {
		if r.garbage.messiness.Set {
			g.moveHole(r)
		} else if i == 0 || r.garbage.holeEachRow {
			g.anyHole(r)
		}
		if g.count < maxWaiting {
			g.holes[g.count], g.readyAt[g.count] = uint8(g.lastHole), sentAt+r.garbage.wait
			g.count++
		}
	}
}

func (g *garbage) anyHole(r *Rules) {
	left, width := r.Well()
	g.lastHole = left + g.chance.below(width)
}

// moveHole picks another column than the last: always, or as often as the messiness says.
func (g *garbage) moveHole(r *Rules) {
	if messy := r.garbage.messiness; messy.Set && g.chance.below(100) >= messy.Value {
		return
	}
	left, width := r.Well()
	g.lastHole = left + (g.lastHole-left+1+g.chance.below(width-1))%width
}

// layGarbage puts rows under a board on which play has yet to begin.
func (p *Player) layGarbage(rows int) {
	p.garbage.anyHole(p.rules)
	for range rows {
		p.garbage.moveHole(p.rules)
		p.board.raise(p.rules.width, p.garbage.lastHole)
	}
}

func (g *garbage) remove(lines int) {
	copy(g.holes[:], g.holes[lines:])
	copy(g.readyAt[:], g.readyAt[lines:])
	g.count -= lines
}

// Incoming returns the garbage lines that wait, and how many of them may rise by the given time.
func (p *Player) Incoming(by Time) (waiting, ready int) {
	for ready < p.garbage.count && p.garbage.readyAt[ready] <= by {
		ready++
	}
	return p.garbage.count, ready
}

// tradeGarbage cancels, sends and raises lines after a lock. It reports whether a block left the top.
func (p *Player) tradeGarbage(t *moment, c Clear) (overflow bool) {
	rules, attack := p.rules.garbage, c.Attack
	if cancelled := min(attack, p.garbage.count); rules.cancels && cancelled > 0 {
		p.garbage.remove(cancelled)
		attack -= cancelled
		t.emit(p.index, Event{Type: Cancelled, Count: cancelled})
	}
	if attack > 0 && p.mode.players() > 1 {
		p.outgoing += attack
		t.emit(p.index, Event{Type: Sent, Count: attack})
	}
	_, ready := p.Incoming(t.now)
	rising := min(ready, rules.perLock)
	if rising == 0 || rules.cancels && c.Lines > 0 {
		return false
	}
	for _, hole := range p.garbage.holes[:rising] {
		overflow = p.board.raise(p.rules.width, int(hole)) || overflow
	}
	p.garbage.remove(rising)
	t.emit(p.index, Event{Type: Rose, Count: rising})
	return overflow
}

// digRows returns how many of Dig's rows are on the board at once.
func (r *Rules) digRows(revision int) int {
	if revision == 1 {
		return maxDigRows
	}
	return min(maxDigRows, r.height/2)
}

// refillDig tops up Dig's rows, and reports how many rose and whether a block left the top.
func (p *Player) refillDig() (rose int, overflow bool) {
	g := &p.garbage
	for ; g.digRows < min(p.rules.digRows(p.setup.Revision), p.setup.Goal-p.stats.Dug); g.digRows++ {
		g.moveHole(p.rules)
		overflow = p.board.raise(p.rules.width, g.lastHole) || overflow
		rose++
	}
	return rose, overflow
}
