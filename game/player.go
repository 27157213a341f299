package game

import "math/bits"

const maxPreviews = 5

type phase uint8

const (
	waiting phase = iota // for the next piece
	falling
	stopped
)

// Player is one board and the state of whoever plays it.
type Player struct {
	setup *Setup
	rules *Rules
	mode  *modeRules
	index uint8

	board       Board
	beforeClear Board
	dealer      dealer
	next        [maxPreviews]Shape
	hold        Kind
	holdSpent   bool

	phase   phase
	spawnAt Time
	dealt   Shape // the falling piece as it spawned
	fall    fall
	keys    keys

	noGravity bool
	chain     Chain
	stats     Stats
	garbage   garbage
	outgoing  int
	lost      bool

	savedAttack int // hundredths of a line, left over by a handicap
}

// Board returns the locked blocks. The caller must not change them.
func (p *Player) Board() *Board { return &p.board }

// BeforeClear returns the board as it was just before the last full rows went.
func (p *Player) BeforeClear() *Board { return &p.beforeClear }

// Piece returns the falling piece, and false between pieces and after the end.
func (p *Player) Piece() (Piece, bool) { return p.fall.piece, p.phase == falling }

// Spin returns what the falling piece would count as if it locked where it is.
func (p *Player) Spin() Spin { return p.fall.spin }

// Next returns the previews. The caller must not change or keep them.
func (p *Player) Next() []Shape {
	ahead := p.dealtAhead()
	return ahead[:min(len(ahead), p.rules.previews)]
}

// dealtAhead has one piece even where none is shown, and none for an absent player.
func (p *Player) dealtAhead() []Shape {
	if p.next[0].Kind == None {
		return nil
	}
	return p.next[:max(1, p.rules.previews)]
}

// Hold returns the held piece, and whether the falling piece may be swapped for it.
func (p *Player) Hold() (kind Kind, usable bool) { return p.hold, p.rules.Has(Hold) && !p.holdSpent }

// Bag returns what is left in the bag after the previews, as a player could count it.
// It is empty where that cannot be known.
func (p *Player) Bag() KindSet {
	switch {
	case p.rules.deal != sevenBag || p.rules.kinds() != allSeven || len(p.dealer.given) > 0 || len(p.Next()) == 0:
		return 0
	case p.dealer.bag == 0:
		return allSeven
	}
	return p.dealer.bag
}

// Chain returns the running combo and back-to-back.
func (p *Player) Chain() Chain { return p.chain }

// Stats returns the totals so far.
func (p *Player) Stats() Stats { return p.stats }

// Pressed reports whether a button is down.
func (p *Player) Pressed(b Button) bool { return p.keys.down.has(b) }

// Handling returns the handling in force.
func (p *Player) Handling() Handling { return p.keys.handling }

// NoGravity reports whether gravity is off.
func (p *Player) NoGravity() bool { return p.noGravity }

// Lost reports whether the player has topped out.
func (p *Player) Lost() bool { return p.lost }

// reset sets the board up for the match's present round. Held keys stay held.
func (p *Player) reset(m *Match, index uint8) {
	s := m.setup
	*p = Player{
		setup: s, rules: m.rules, mode: m.mode, index: index,
		board: s.Board, hold: s.Hold, chain: s.Chain, noGravity: s.NoGravity,
		dealer:  dealer{given: s.Queue, chance: newRandom(s.Seed, m.rounds.number, pieceStream)},
		garbage: garbage{chance: newRandom(s.Seed, m.rounds.number, garbageStream), comesAt: Never},
		spawnAt: m.start, stats: Stats{Level: s.Level}, keys: p.keys,
	}
	p.keys.forgetPiece()
	p.fillPreviews()
	if p.rules.garbage.riseEvery > 0 {
		p.garbage.comesAt = m.start + p.rules.garbage.firstComing()
	}
	if p.mode.unit == GarbageRows || s.Overrides.Messiness.Set {
		p.garbage.anyHole(p.rules)
	}
	p.layResidue()
	p.layHandicapRows()
	if rows := s.Overrides.Garbage; rows.Set {
		p.layGarbage(rows.Value)
	}
	if rows := s.Overrides.Waiting; rows.Set {
		p.garbage.receive(p.rules, rows.Value, m.start-p.rules.garbage.wait)
	}
	if p.mode.unit == GarbageRows {
		p.refillDig()
	}
	p.mendWalls()
}

func (p *Player) fillPreviews() {
	for i := range max(1, p.rules.previews) {
		p.next[i] = p.dealer.deal(p.rules)
	}
}

func (p *Player) takeNext() Shape {
	s := p.next[0]
	copy(p.next[:], p.next[1:])
	p.next[max(1, p.rules.previews)-1] = p.dealer.deal(p.rules)
	return s
}

func (p *Player) deadline() Time {
	switch p.phase {
	case waiting:
		return min(p.spawnAt, p.garbageDeadline())
	case falling:
		return min(p.repeatDeadline(), p.fallDeadline(), p.fall.lockAt, p.garbageDeadline())
	}
	return Never
}

// step does one thing that is due. Within an instant a piece shifts, then falls, then locks.
func (p *Player) step(t *moment) {
	switch {
	case p.garbageDeadline() <= t.now:
		p.stepGarbage(t)
	case p.phase == waiting:
		p.spawnNext(t)
	case p.repeatDeadline() <= t.now:
		p.repeat(t)
	case p.fallDeadline() <= t.now && !p.resting():
		p.descend(t, p.fall.piece.Moved(0, -1))
		p.settle(t)
	default:
		p.keys.hardFrom = t.now + lateDropGuard
		p.lock(t)
	}
}

// spawnNext brings in the next piece, with what was pressed while the player waited for it.
func (p *Player) spawnNext(t *moment) {
	hold, quarters := p.keys.earlyHold, p.keys.earlyQuarters
	p.keys.earlyHold, p.keys.earlyQuarters = false, 0
	p.keys.resumeCharge(p.rules, t.now)
	if given := p.setup.Piece; given.Kind != None && p.stats.Pieces == 0 && p.rules.Fits(&p.board.grid, given) {
		p.begin(t, given)
	} else {
		p.spawn(t, p.takeNext())
	}
	if hold && p.phase == falling {
		p.swapHold(t)
	}
	if p.phase != falling {
		return
	}
	switch {
	case quarters == 2 && p.rules.Has(Half):
		p.turn(t, Half)
	case quarters == 3:
		p.turn(t, CCW)
	default:
		for range quarters {
			p.turn(t, CW)
		}
	}
	p.settle(t)
}

func (p *Player) spawn(t *moment, s Shape) {
	piece, ok := p.rules.Spawn(&p.board.grid, s)
	if !ok {
		p.dealt = s
		if p.topOut(t); p.phase == stopped {
			return
		}
		piece, _ = p.rules.Spawn(&p.board.grid, s)
	}
	p.begin(t, piece)
}

func (p *Player) begin(t *moment, piece Piece) {
	p.phase, p.dealt = falling, piece.Shape
	p.fall = fall{piece: piece, fellAt: t.now, lockAt: Never, lowest: p.rules.Cells(piece)[0].Y}
	p.cutRepeat(t.now)
	t.emit(p.index, Event{Type: Spawned, Piece: piece})
}

func (p *Player) swapHold(t *moment) {
	if p.holdSpent {
		return
	}
	incoming := Shape{Kind: p.hold}
	if p.hold == None {
		incoming = p.takeNext()
	}
	p.hold, p.holdSpent = p.fall.piece.Kind, true
	t.emit(p.index, Event{Type: Held, Piece: p.fall.piece})
	p.spawn(t, incoming)
}

// lock writes the falling piece into the board, and works out all that follows.
func (p *Player) lock(t *moment) {
	r, piece := p.rules, p.fall.piece
	grid := p.board.grid
	rows, lost := r.Place(&grid, piece)
	for _, c := range r.Cells(piece) {
		p.board.Set(int(c.X), int(c.Y), piece.Kind)
	}
	p.keys.pauseCharge(r, t.now)
	p.phase, p.dealt, p.holdSpent = waiting, Shape{}, false
	p.spawnAt = t.now + lookUp(r.entryDelays, int(piece.Y)-2) + r.section(p.stats.Level).entry
	if rows != 0 {
		p.beforeClear = p.board
		p.board.RemoveRows(rows)
		p.spawnAt += r.clearDelay
	}
	c := p.score(t, piece, rows)
	if r.softEachPiece {
		p.keys.soft = false
	}
	p.mendWalls()
	if p.countDug(rows); p.mode.unit == GarbageRows {
		lost = p.dig(t) || lost
	} else {
		lost = p.tradeGarbage(t, c) || lost
	}
	switch {
	case p.goalReached():
		p.finish(t)
	case lost || r.overflows(&p.board.grid):
		p.topOut(t)
	}
}

func (p *Player) score(t *moment, piece Piece, rows uint64) Clear {
	r := p.rules
	var c Clear
	c, p.chain = r.Judge(bits.OnesCount64(rows), p.fall.spin, p.board.grid == Grid{}, p.chain)
	level := p.stats.Level
	if p.mode.levelsRise {
		level = r.level(p.setup.Level, p.stats.Lines+c.Lines)
	}
	c.Points *= r.scoring.factor(p.stats.Level, level)
	c.Attack = p.handicappedAttack(c)
	p.stats.count(c)
	if p.keys.soft {
		p.stats.Score += p.fall.softPoints
	}
	t.emit(p.index, Event{Type: Locked, Piece: piece, Rows: rows, Clear: c})
	p.setLevel(t, level)
	return c
}

func (p *Player) setLevel(t *moment, level int) {
	if level == p.stats.Level {
		return
	}
	p.stats.Level = level
	t.emit(p.index, Event{Type: LevelledUp, Count: level})
	p.settle(t)
}

func (p *Player) dig(t *moment) (overflow bool) {
	rose, overflow := p.refillDig()
	if rose > 0 {
		t.emit(p.index, Event{Type: Rose, Count: rose})
	}
	return overflow
}

func (p *Player) goalReached() bool {
	switch goal := p.setup.Goal; p.mode.unit {
	case Lines:
		return goal > 0 && p.stats.Lines >= goal
	case GarbageRows:
		return p.stats.Dug >= goal
	}
	return false
}

func (p *Player) finish(t *moment) {
	p.phase = stopped
	t.emit(p.index, Event{Type: Finished})
}

// topOut ends the game, or in a relaxed mode empties the board.
func (p *Player) topOut(t *moment) {
	if p.mode.relaxed {
		p.beforeClear, p.board, p.chain = p.board, Board{}, Chain{}
		p.layResidue()
		p.mendWalls()
		t.emit(p.index, Event{Type: Wiped})
		return
	}
	p.phase, p.lost = stopped, true
	t.emit(p.index, Event{Type: Lost})
}
