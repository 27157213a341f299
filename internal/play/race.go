package play

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
)

// CanRace reports whether games of a mode have a finish line: a goal to reach soonest, or a time that is the same for all.
func CanRace(mode game.Mode) bool {
	return modes.Of(mode).Ranking == modes.ByTime || mode.GoalUnit() == game.Seconds
}

// Race returns a game on the pieces of a replay that [CanRace], which runs beside it. It sets no record.
func Race(rival *replay.Replay) Plan {
	plan := NewPlan(rival.Setup, replay.Lineup{})
	plan.Policy.Aside, plan.Policy.SamePieces, plan.Policy.Rival = true, true, rival
	return plan
}

// Rival is the replay in a race, kept in step with the player's game.
type Rival struct {
	tape   *replay.Viewer
	splits splits
	events []game.Event
}

// newRival returns nil for no replay, and for one that cannot be run.
func newRival(r *replay.Replay) *Rival {
	if r == nil {
		return nil
	}
	tape, err := replay.NewViewer(r)
	if err != nil {
		return nil
	}
	rival := &Rival{tape: tape}
	if modes.Of(r.Setup.Mode).Ranking == modes.ByTime {
		rival.splits, _ = splitsOf(r) // the viewer has run it
	}
	return rival
}

// Rival returns the replay that the game races, or nil.
func (g *Game) Rival() *Rival { return g.rival }

// Replay returns the rival's whole game.
func (r *Rival) Replay() *replay.Replay { return r.tape.Replay() }

// Match returns the rival's game, always at the same address.
func (r *Rival) Match() *game.Match { return r.tape.Match() }

// TakeEvents returns what has happened to the rival since the last call. The result lasts until the game advances.
func (r *Rival) TakeEvents() (events []game.Event) {
	events, r.events = r.events, r.events[:0]
	return events
}

// follow goes by the clock, since the two countdowns may differ.
func (r *Rival) follow(m *game.Match) {
	r.events = r.tape.Advance(r.Replay().Setup.Countdown+m.Clock(), r.events)
	r.splits.follow(m)
}

// keepRival stores the rival with the unfinished game, since its own file may be gone by the time of Continue.
func (g *Game) keepRival() {
	if g.rival != nil {
		g.SaveNotes(replay.Encode(g.rival.Replay()))
	}
}

// planToContinue is a race again if the game's notes are a rival.
func (l *Launcher) planToContinue(r *replay.Replay) Plan {
	if rival, err := replay.Decode(l.Keeper.Notes(r)); err == nil {
		return Race(rival)
	}
	return NewPlan(r.Setup, r.Meta.Players)
}
