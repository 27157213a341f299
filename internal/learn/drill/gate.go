package drill

import (
	"time"

	"linefall/game"
)

// How long presses that were meant for one moment may still be arriving in the next.
const (
	inFlight    = 350 * time.Millisecond // a second hard drop
	hammering   = 600 * time.Millisecond // between presses, from one who has not noticed the verdict
	longestDeaf = 3 * time.Second        // after which they are taken to mean it

	passShown    = 450 * time.Millisecond // where tasks move on by themselves
	failureShown = 1100 * time.Millisecond
)

// gate knows when the pieces were last taken from the player, and when given back.
type gate struct {
	shutAt, lastHit time.Duration
	dropsFrom       time.Duration
}

func (g *gate) shut(now time.Duration) { g.shutAt, g.lastHit = now, now }
func (g *gate) open(now time.Duration) { g.dropsFrom = now + inFlight }

func (g *gate) seen(now time.Duration, passed bool) bool {
	return now-g.shutAt >= failureShown || passed && now-g.shutAt >= passShown
}

// Admits reports whether a press of the player's may reach the game.
func (d *Desk) Admits(b game.Button, at time.Duration) bool {
	return d.phase == Trying && (b != game.Hard || at >= d.gate.dropsFrom)
}

// Answers takes a press that could play the game, made while the player does not have the pieces.
// It reports whether that is an answer to what is on show, rather than one more press for the last piece.
// If so, its own repeat drops nothing.
func (d *Desk) Answers(at time.Duration) bool {
	g := &d.gate
	meant := at-g.lastHit >= hammering || at-g.shutAt >= longestDeaf
	if meant {
		g.open(at)
	} else {
		g.lastHit = at
	}
	return meant
}
