package play

import (
	"errors"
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

// Reached returns the wall time that a running game has come to.
func (g *Game) Reached() time.Duration { return g.session.origin + duration(g.Match().Now()) }

// CanRestore reports whether a mark, perhaps from before starting over, would leave this the game that the store knows.
func (g *Game) CanRestore(mark *replay.Mark) bool {
	is, was := g.Match().Setup(), mark.Match().Setup()
	return is.Mode == was.Mode && is.Rules == was.Rules && is.Seed == was.Seed && is.Goal == was.Goal && is.Level == was.Level
}

// SetFiled says whether the game so far has been filed before, and was then restored. If so, starting over does not file it again.
func (g *Game) SetFiled(filed bool) { g.session.filed = filed }

// Restore takes a game with one board back, or forward, to a mark that it [Game.CanRestore]. That counts as help.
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

var errLive = errors.New("others are playing in this game")

// StartOver gives this game up for one from another set-up, with the same players and policy.
// If that cannot be started, this one is left as it was.
func (g *Game) StartOver(setup game.Setup, now time.Duration) error {
	if g.policy.Live {
		return errLive
	}
	plan, before, started := g.Plan(), g.Mark(), g.session.recorder.Meta().Started
	if g.session.filed {
		// The store drops a game that has no pieces. This set-up has been taken before.
		blank, _ := replay.NewRecorder(plan.Setup, replay.Meta{})
		g.session.recorder.Restore(blank.Mark())
	}
	plan.Setup = setup
	if err := g.begin(plan, now); err != nil {
		g.session.recorder.Restore(before)
		return err
	}
	g.session.recorder.StartAfter(started) // or the store would take it for the game that was given up
	if listener := g.session.listener; listener != nil {
		listener.StartedOver()
	}
	return nil
}

// Restart gives this game up for another go, with gravity as it has been left.
func (g *Game) Restart(now time.Duration) error {
	setup := g.Plan().Again().Setup
	setup.NoGravity = g.Match().Player(0).NoGravity()
	return g.StartOver(setup, now)
}

// WorthKeeping reports whether so much has been played that giving it up should need a second thought.
func (g *Game) WorthKeeping() bool {
	const fewPieces, shortTime = 10, 30 * game.Second
	m := g.Match()
	return m.Player(g.Own()).Stats().Pieces >= fewPieces || m.Now() >= shortTime || m.Round() > 0
}
