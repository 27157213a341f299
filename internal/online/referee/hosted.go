package referee

import (
	"cmp"
	"slices"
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

// cutCPUsShort spares people who are all out a long wait: soon every CPU gives up but the one with the lowest stack.
func (m *match) cutCPUsShort() {
	var cpus []*board
	lastOut := game.Time(-1)
	for _, b := range m.round().boards {
		switch {
		case b.hosted == nil && b.standing():
			return
		case b.hosted == nil:
			lastOut = max(lastOut, b.until)
		case b.standing():
			cpus = append(cpus, b)
		}
	}
	if lastOut < 0 || len(cpus) < 2 || m.clock()-lastOut < protocol.GameTime(protocol.CPUsPlayOn) {
		return
	}
	height := func(b *board) int { return new(b.match.Player(0).Board().Grid()).Height() }
	slices.SortStableFunc(cpus, func(a, b *board) int { return cmp.Compare(height(a), height(b)) })
	for _, b := range cpus[1:] {
		m.putOut(b, replay.Resigned)
	}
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
