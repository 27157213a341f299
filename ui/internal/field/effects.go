package field

import (
	"math"
	"math/bits"
	"time"

	"linefall/game"
	"linefall/internal/reward"
)

// flashGap keeps any light from coming on more than three times a second.
const flashGap = 340 * ms

// How long the small effects last.
const (
	trailTime = 220 * ms
	lockTime  = 160 * ms
	flashTime = 280 * ms
	giveTime  = 260 * ms
	pulseTime = 500 * ms
	levelTime = 1300 * ms
)

// Effects are the animations in and around one board. They only listen to the game.
// The zero value has none running.
type Effects struct {
	SeeThrough bool // what has faded from a stack can still be made out

	now time.Duration

	drop, spin, pulse, level moment
	lock, flash              moment // only those that may flash
	lastLock, clear          moment
	give                     give

	shows  [2]show // a clear's, and a greater occasion's
	ending ending
	sparks sparks
	veil   veil
	danger float32 // eased, so that it cannot flicker
}

// moment is an event, and the time at which it was seen.
type moment struct {
	game.Event
	seen time.Duration
}

// give is the board's being pushed down, by so many tiles.
type give struct {
	depth float32
	since time.Duration
}

// show is a fanfare being played, from a point of the board in tiles.
type show struct {
	*fanfare
	since      time.Duration
	x, y       float32
	rows       uint64
	backToBack bool
}

// Tick moves the effects on. The danger is from 0 to 1.
func (fx *Effects) Tick(now time.Duration, danger float32) {
	const fullSwing = 500 * ms
	step := float32(now-fx.now) / float32(fullSwing)
	fx.now, fx.danger = now, max(fx.danger-step, min(danger, fx.danger+step))
}

// Start begins whatever an event of this board calls for.
func (fx *Effects) Start(m *game.Match, e game.Event, look Look, now time.Duration) {
	seen, p := moment{e, now}, m.Player(int(e.Player))
	fx.veil.hear(m, e)
	switch e.Type {
	case game.HardDropped:
		fx.drop = seen
		fx.push(0.06+0.005*float32(e.Count), now)
		fx.sparks.dust(m.Rules().Cells(e.Piece), ColorOf(e.Piece.Kind), look, now)
	case game.Turned:
		if e.Clear.Spin != game.NoSpin {
			fx.spin.flashFor(seen)
		}
	case game.Locked:
		if fx.lastLock = seen; e.Rows == 0 {
			fx.lock.flashFor(seen)
		} else {
			fx.clear = seen
			fx.flash.flashFor(seen)
		}
		fx.celebrate(m.Rules(), p.BeforeClear(), e, look, now)
	case game.Wiped:
		fx.sparks.shatter(m.Rules(), p.BeforeClear(), look, now)
	case game.LevelledUp:
		fx.level = seen
	case game.Rose, game.Cancelled:
		fx.pulse.flashFor(seen)
	case game.RoundStarted:
		fx.ending = ending{}
	}
}

// flashFor starts a flash, unless the last of its kind is too recent.
func (m *moment) flashFor(next moment) {
	if m.seen == 0 || next.seen-m.seen >= flashGap {
		*m = next
	}
}

func (fx *Effects) push(depth float32, now time.Duration) {
	if now != fx.give.since || depth > fx.give.depth {
		fx.give = give{depth, now}
	}
}

func (fx *Effects) celebrate(rules *game.Rules, before *game.Board, e game.Event, look Look, now time.Duration) {
	rung := reward.Of(e.Clear)
	if rung == reward.Nothing {
		return
	}
	next := show{fanfare: &ladder[rung], since: now, x: float32(rules.Width()) / 2, rows: e.Rows, backToBack: e.Clear.BackToBack}
	if next.y = float32(bits.TrailingZeros64(e.Rows)+bits.Len64(e.Rows)) / 2; e.Clear.Spin != game.NoSpin {
		next.x, next.y = float32(e.Piece.X)+1.5, float32(e.Piece.Y)-0.5
	}
	fx.push(next.kick, now)
	fx.sparks.burst(rules, before, &next, min(e.Clear.Combo, 10), look, now)
	switch last := &fx.shows[0]; {
	case last.fanfare == nil || now-last.since >= max(flashGap, last.lasts/2):
		*last = next
	case next.lasts < last.lasts: // a lesser deed does not cut a greater one short
	case now-last.since < flashGap:
		next.since = last.since // the light changes, but does not come on anew
		fallthrough
	default:
		*last = next
	}
}

// Record celebrates the passing of the player's best.
func (fx *Effects) Record(rules *game.Rules, look Look, now time.Duration) {
	fx.occasion(&record, rules, now)
	fx.sparks.shower(rules, &record, look, now)
}

func (fx *Effects) occasion(f *fanfare, rules *game.Rules, now time.Duration) {
	fx.shows[1] = show{fanfare: f, since: now, x: float32(rules.Width()) / 2, y: float32(rules.Height()) / 2}
	fx.push(f.kick, now)
}

// left returns the part of an effect that is still to come: 1 at its start and 0 once it is over.
func (fx *Effects) left(start, length time.Duration) float32 {
	if start == 0 {
		return 0
	}
	return max(0, min(1, 1-float32(fx.now-start)/float32(length)))
}

// clearing reports whether the rules are holding the game up for these full rows.
func (fx *Effects) clearing(m *game.Match) (rows uint64, waiting bool) {
	since := m.Now() - fx.clear.At
	return fx.clear.Rows, fx.clear.Rows != 0 && !m.Over() && !m.RoundOver() && since >= 0 && since < m.Rules().ClearDelay()
}

func (fx *Effects) blink(look Look) float32 {
	if look.ReducedMotion {
		return 0.35
	}
	return 0.3 + 0.7*fx.left(fx.flash.seen, flashTime)
}

// breath swells and ebbs about once a second. A board that is left alone stands still, and costs nothing to draw.
func (fx *Effects) breath(look Look) float32 {
	if look.ReducedMotion || fx.left(fx.lastLock.seen, 5*time.Second) == 0 {
		return 0.8
	}
	return 0.8 + 0.2*float32(math.Sin(fx.now.Seconds()*6))
}

// sag returns how far, in tiles, the board has been pushed down. It springs back a little past its place.
func (fx *Effects) sag(look Look) float32 {
	left := fx.left(fx.give.since, giveTime)
	return fx.give.depth * look.liveliness() * left * left * float32(math.Cos(float64(1-left)*1.5*math.Pi))
}
