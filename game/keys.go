package game

const (
	// A hard drop this soon after a piece locked by itself was meant for that piece.
	lateDropGuard = 120 * Millisecond

	consoleDAS      = 16 * consoleFrame
	consoleARR      = 6 * consoleFrame
	consoleSoftDrop = 2 * consoleFrame
)

// keys is what a player holds, and what that has set in motion.
type keys struct {
	handling Handling
	down     buttonSet

	direction int  // -1, 0 or 1: the newer of the two sideways keys
	repeatAt  Time // when that key next repeats
	charged   Time // the console's counter, while it stands still
	counting  bool // whether that counter runs

	soft     bool
	softAt   Time
	hardFrom Time

	earlyHold     bool // pressed between pieces
	earlyQuarters uint8
}

func (k *keys) forgetPiece() {
	k.earlyHold, k.earlyQuarters, k.counting = false, 0, false
}

// pauseCharge stops the console's auto-shift counter. Elsewhere the charge always builds.
func (k *keys) pauseCharge(r *Rules, now Time) {
	if r.console && k.counting {
		k.charged, k.counting = consoleDAS-(k.repeatAt-now), false
	}
}

// resumeCharge lets the console's counter run on from where it stood, if the keys allow it.
func (k *keys) resumeCharge(r *Rules, now Time) {
	if !r.console || k.counting || k.direction == 0 || k.down.has(Soft) {
		return
	}
	wait := consoleDAS - k.charged
	if wait <= 0 {
		wait = consoleFrame
	}
	k.repeatAt, k.counting = now+wait, true
}

func (p *Player) input(t *moment, b Button, down bool) {
	if p.keys.down.has(b) == down {
		return
	}
	p.keys.down ^= 1 << b
	if down && p.phase != stopped {
		p.stats.Presses++
	}
	p.keys.pauseCharge(p.rules, t.now)
	switch {
	case b == Left || b == Right:
		p.steer(t, b, down)
	case b == Soft:
		p.softDrop(t, down)
	case down && p.phase == falling:
		p.act(t, b)
	case down && b == Hold:
		p.keys.earlyHold = true
	case down && b != Hard:
		p.keys.earlyQuarters = (p.keys.earlyQuarters + b.quarters()) % 4
	}
	p.settle(t)
	if p.phase == falling {
		p.keys.resumeCharge(p.rules, t.now)
	}
}

func (p *Player) act(t *moment, b Button) {
	switch b {
	case Hold:
		p.swapHold(t)
	case Hard:
		if t.now >= p.keys.hardFrom {
			p.hardDrop(t)
		}
	default:
		p.turn(t, b)
	}
}

func (p *Player) steer(t *moment, b Button, down bool) {
	k, dx, other := &p.keys, -1, Right
	if b == Right {
		dx, other = 1, Left
	}
	switch {
	case down:
		k.direction, k.repeatAt = dx, t.now+k.handling.DAS
	case k.direction != dx:
		return
	case k.down.has(other):
		// The older key takes over, and charges afresh so that a tap back from the wall holds.
		k.direction, k.repeatAt, k.charged = -dx, t.now+k.handling.DAS, 0
		return
	default:
		k.direction = 0
		return
	}
	if p.rules.console && k.down.has(Soft) {
		k.soft = false
		return
	}
	if p.phase == falling {
		k.charged = 0
		if !p.shift(t, dx) {
			k.charged = consoleDAS
		}
	}
}

func (p *Player) softDrop(t *moment, down bool) {
	k := &p.keys
	k.soft, k.softAt = down && !(p.rules.console && k.direction != 0), t.now
	p.fall.softPoints = 0
	if !k.soft || p.phase != falling || p.rules.console || k.handling.Soft == 0 {
		return
	}
	if !p.resting() {
		p.descend(t, p.fall.piece.Moved(0, -1))
	} else if p.rules.lockDelay == 0 {
		p.lock(t)
	}
}

// repeatDeadline returns when the held sideways key next acts. It may lie in the past.
func (p *Player) repeatDeadline() Time {
	k := &p.keys
	switch {
	case k.direction == 0 || p.rules.console && !k.counting:
		return Never
	case !p.rules.console && k.handling.ARR == 0 && !p.rules.Fits(&p.board.grid, p.fall.piece.Moved(k.direction, 0)):
		// An instant repeat sleeps until something frees the way.
		return Never
	}
	return k.repeatAt
}

func (p *Player) repeat(t *moment) {
	moved, wait := p.shift(t, p.keys.direction), p.keys.handling.ARR
	switch {
	case p.rules.console && moved:
		wait = consoleARR
	case p.rules.console:
		wait = consoleFrame
	case !moved:
		// Pushing at a wall every microsecond would make a long wait take hours to work out.
		wait = max(wait, Millisecond)
	}
	p.keys.repeatAt = t.now + wait
	p.settle(t)
}

// cutRepeat applies the DAS cut.
func (p *Player) cutRepeat(now Time) {
	if !p.rules.console && p.stats.Pieces > 0 {
		p.keys.repeatAt = max(p.keys.repeatAt, now+p.keys.handling.Cut)
	}
}
