package play

import (
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// StartLive begins a board that others follow as it is played, with its time zero at origin. It needs no Keeper.
//
// The set-up stays exactly as they know it, so the player's handling is the log's first entry.
// The seed is where a CPU errs: boards that are dealt the same pieces need different ones.
func (l *Launcher) StartLive(setup game.Setup, who replay.Player, seed uint64, origin time.Duration) (*Game, error) {
	players := replay.Lineup{who}
	recorder, err := replay.NewRecorder(setup, replay.Meta{Players: players})
	if err == nil {
		err = l.checkBot(players)
	}
	if err != nil {
		return nil, err
	}
	g := &Game{
		launcher: l, policy: Policy{Live: true}, jobs: l.Jobs.NewOwner(), jumped: true,
		session: session{recorder: *recorder, sources: []source{l.newSource(who, 0, seed)}, live: true},
	}
	g.session.runFrom(origin)
	return g, g.takeUpHandling()
}

func (g *Game) takeUpHandling() error { return g.SetHandling(0, g.launcher.handling(g.Plan(), 0)) }

// AppendLog appends the game's log from a byte on.
func (g *Game) AppendLog(b []byte, from int) []byte { return g.session.recorder.AppendLog(b, from) }
