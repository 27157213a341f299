package play

import (
	"time"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

const saveEvery = 500 * time.Millisecond

// Ending is how a game came out.
type Ending struct {
	Replay  *replay.Replay
	Match   game.Match // at its last moment
	Rank    int        // among the best ten, or 0
	Forfeit error      // why an outside bot gave up, if it did
}

// Keep is for every frame. It saves the game now and then, and files it once it has ended.
// It reports whether the game had grown too long for one replay, and goes on as a new one.
func (g *Game) Keep(now time.Duration) (rolledOver bool) {
	switch m, full := g.Match(), g.session.recorder.Full(); {
	case g.ending != nil:
	case full && m.Mode().Relaxed() && g.rollOver(now) == nil:
		return true
	case full || m.Over() || g.session.forfeit() != nil:
		g.Finish()
	case now-g.savedAt >= saveEvery:
		g.savedAt = now
		g.save()
	}
	return false
}

// stored reports whether the game is the store's game being played.
func (g *Game) stored() bool { return g.policy.Stored && g.ending == nil && !g.closed }

func (g *Game) save() {
	if g.stored() {
		g.launcher.Keeper.SaveCurrent(g.Replay())
	}
}

// SaveNotes attaches up to [store.MaxNotes] bytes to a stored game, until it is filed or dropped.
func (g *Game) SaveNotes(notes []byte) {
	if g.stored() {
		g.launcher.Keeper.SaveNotes(g.Replay(), notes)
	}
}

// Notes returns what was attached to a game that has just been continued, or nil.
func (g *Game) Notes() []byte {
	if !g.stored() {
		return nil
	}
	return g.launcher.Keeper.Notes(g.Replay())
}

func (g *Game) rollOver(now time.Duration) error {
	setup := g.Match().Handover(0)
	before := g.Match().Setup()
	setup.Mode, setup.Overrides = before.Mode, before.Overrides
	setup.Overrides.Garbage, setup.Overrides.SameSeed = game.Override[int]{}, false // it has had its start
	return g.StartOver(setup, now)
}

// CanFinish reports whether the player may call an end: the game has none of its own,
// or counts with the result that it has, and there is something to sum up.
func (g *Game) CanFinish() bool {
	m := g.Match()
	return (m.Mode().Relaxed() || modes.Of(m.Mode()).Ranking.Accrues()) && g.policy.Stored && m.Player(g.Own()).Stats().Pieces > 0
}

// Finish files the game, whether or not it has reached an end of its own.
func (g *Game) Finish() {
	g.ending = &Ending{Replay: g.Replay(), Match: *g.Match(), Forfeit: g.session.forfeit()}
	switch players := &g.ending.Replay.Result.Players; {
	case !g.policy.Stored:
	case g.ending.Forfeit != nil && players[0].Pieces+players[1].Pieces == 0:
		g.launcher.Keeper.Abandon(g.ending.Replay) // which drops it
	default:
		g.ending.Rank = g.launcher.Keeper.Finish(g.ending.Replay)
	}
	g.Close()
}

// Ending returns how the game came out, or nil while it goes on.
func (g *Game) Ending() *Ending { return g.ending }
