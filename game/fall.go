package game

// lockResets is how many moves may each start the lock delay afresh.
const lockResets = 15

// fall is the state of the piece in play.
type fall struct {
	piece      Piece
	spin       Spin
	fellAt     Time // gravity counts from here
	landed     bool // it rests under rules with lock delay, and gravity waits
	lockAt     Time // Never unless it has landed and gravity is on
	lowest     int8 // the lowest row that it has reached
	moves      int  // lock resets used since then
	softPoints int  // the console pays these only if soft drop is held through the lock
}

// takeOff ends a rest: the lock timer stops, and gravity counts afresh.
func (f *fall) takeOff(now Time) {
	if f.landed {
		f.landed, f.fellAt, f.lockAt = false, now, Never
	}
}

func (p *Player) resting() bool {
	return !p.rules.Fits(&p.board.grid, p.fall.piece.Moved(0, -1))
}

// Gravity returns the time that this side's piece takes to fall a row: 0 if instant, Never if gravity is off.
func (p *Player) Gravity() Time {
	if p.noGravity {
		return Never
	}
	return p.rules.Gravity(p.gravityLevel())
}

// softStep returns the time per row under soft drop: 0 if instant, Never if it is not held.
func (p *Player) softStep() Time {
	factor := Time(p.keys.handling.Soft)
	switch {
	case !p.keys.soft:
		return Never
	case p.rules.console:
		return consoleSoftDrop
	case factor == 0:
		return 0
	case p.noGravity:
		return max(1, p.rules.gravity[0]/factor)
	}
	return max(1, p.Gravity()/factor)
}

// fallDeadline returns when the piece next tries to fall a row.
func (p *Player) fallDeadline() Time {
	at := Never
	if p.fall.landed {
		return at
	}
	if step := p.Gravity(); step != Never {
		at = p.fall.fellAt + step
	}
	if step := p.softStep(); step != Never && step != 0 {
		at = min(at, max(p.fall.fellAt, p.keys.softAt)+step)
	}
	return at
}

// descend moves the piece straight down to a place that is known to be free.
func (p *Player) descend(t *moment, to Piece) {
	rows := int(p.fall.piece.Y - to.Y)
	if rows == 0 {
		return
	}
	if points := rows * p.rules.scoring.softRow; p.keys.soft && p.Gravity() != 0 {
		if p.rules.console {
			p.fall.softPoints += points
		} else {
			p.stats.Score += points
		}
	}
	p.fall.piece, p.fall.spin, p.fall.fellAt = to, NoSpin, t.now
	p.fall.takeOff(t.now)
}

// moved records a successful shift or turn.
func (p *Player) moved(t *moment, to Piece, spin Spin) {
	p.fall.takeOff(t.now)
	p.fall.piece, p.fall.spin = to, spin
	p.fall.moves++
}

// settle applies instant falls and lock delay after anything that moved the piece.
func (p *Player) settle(t *moment) {
	if p.phase != falling {
		return
	}
	r, f := p.rules, &p.fall
	if p.Gravity() == 0 || p.softStep() == 0 {
		p.descend(t, r.Dropped(&p.board.grid, f.piece))
	}
	if r.lockDelay == 0 {
		return
	}
	if bottom := r.Cells(f.piece)[0].Y; bottom < f.lowest {
		f.lowest, f.moves = bottom, 0
	}
	switch {
	case !p.resting():
		f.takeOff(t.now)
	case p.noGravity:
		// Whoever turns gravity off wants time to think, so only a hard drop locks.
		f.landed, f.lockAt = true, Never
	case f.moves >= lockResets:
		p.keys.hardFrom = t.now + lateDropGuard
		p.lock(t)
	case f.lockAt == Never:
		f.landed, f.lockAt = true, t.now+r.LockDelayAt(p.stats.Level)
	}
}

func (p *Player) shift(t *moment, dx int) bool {
	to := p.fall.piece.Moved(dx, 0)
	if !p.rules.Fits(&p.board.grid, to) {
		return false
	}
	p.moved(t, to, NoSpin)
	t.emit(p.index, Event{Type: Shifted, Piece: to})
	return true
}

func (p *Player) turn(t *moment, b Button) {
	to, spin, ok := p.rules.Turn(&p.board.grid, p.fall.piece, b)
	if !ok {
		return
	}
	p.moved(t, to, spin)
	p.cutRepeat(t.now)
	t.emit(p.index, Event{Type: Turned, Piece: to, Clear: Clear{Spin: spin}})
}

func (p *Player) hardDrop(t *moment) {
	to := p.rules.Dropped(&p.board.grid, p.fall.piece)
	rows := int(p.fall.piece.Y - to.Y)
	if rows > 0 {
		p.fall.piece, p.fall.spin = to, NoSpin
	}
	p.stats.Score += rows * p.rules.scoring.hardRow
	t.emit(p.index, Event{Type: HardDropped, Piece: to, Count: rows})
	p.lock(t)
}
