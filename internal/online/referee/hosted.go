package referee

import (
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// hostCPU begins the game of a CPU that fills a seat. Its log is judged like any other.
func (r *Room) hostCPU(setup game.Setup, who replay.Player, origin time.Duration) *play.Game {
	launcher := &play.Launcher{Jobs: r.jobs}
	g, _ := launcher.StartLive(setup, who, r.chance.Uint64(), origin) // the referee made the set-up
	return g
}

func (m *match) playCPU(b *board) {
	g := b.hosted
	// The referee has all of its log, so nothing can cross these any more.
	for owed := b.taken; owed < len(b.attacks); owed++ {
		_ = g.Edit(b.receipt(owed)) // the referee made that too
	}
	g.Advance(m.room.now)
	g.TakeEvents()
	for _, s := range protocol.Stretches(g.AppendLog(nil, len(b.log)), g.Match().Now()) {
		if m.round().end == nil && b.standing() {
			m.follow(b, s)
		}
	}
}
