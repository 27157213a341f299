package play

import (
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// Edit changes the game at its present moment.
func (g *Game) Edit(e game.Edit) error { return g.session.edit(e) }

// SetHandling gives a seat new handling, if it differs.
func (g *Game) SetHandling(seat int, h game.Handling) error {
	if g.Match().Player(seat).Handling() == h {
		return nil
	}
	return g.Edit(game.Edit{Op: game.SetHandling, Player: uint8(seat), Handling: h})
}

// SetGravity turns gravity on or off, if it differs.
func (g *Game) SetGravity(on bool) error {
	switch {
	case g.Match().Player(0).NoGravity() != on:
		return nil
	case on:
		return g.Edit(game.Edit{Op: game.GravityOn})
	}
	return g.Edit(game.Edit{Op: game.GravityOff})
}

// Assist notes that the player has had help, so that the game sets no record.
func (g *Game) Assist() { g.session.recorder.SetAssisted() }

// Mark returns the present moment, for [Game.Restore].
func (g *Game) Mark() replay.Mark { return g.session.recorder.Mark() }

// Restore takes a game with one board back, or forward, to a mark. That counts as help.
func (g *Game) Restore(mark replay.Mark, now time.Duration) {
	before := *g.Match().Player(0)
	g.Assist()
	g.session.recorder.Restore(mark)
	g.session.origin, g.jumped = now-duration(g.Match().Now()), true
	g.session.releaseButtons()
	// These are the player's settings, not part of what is undone. The match has taken both before.
	_ = g.SetHandling(0, before.Handling())
	_ = g.SetGravity(!before.NoGravity())
}

// StartOver gives this game up for one from another set-up, with the same players and policy.
// If that cannot be started, this one is left as it was.
func (g *Game) StartOver(setup game.Setup, now time.Duration) error {
	plan := g.Plan()
	plan.Setup = setup
	if err := g.begin(plan, now); err != nil {
		return err
	}
	if listener := g.session.listener; listener != nil {
		listener.StartedOver()
	}
	return nil
}

// Restart gives this game up for another go.
func (g *Game) Restart(now time.Duration) error { return g.StartOver(g.Plan().Again().Setup, now) }

// WorthKeeping reports whether so much has been played that giving it up should need a second thought.
func (g *Game) WorthKeeping() bool {
	const fewPieces, shortTime = 10, 30 * game.Second
	m := g.Match()
	return m.Player(g.Own()).Stats().Pieces >= fewPieces || m.Now() >= shortTime || m.Round() > 0
}
