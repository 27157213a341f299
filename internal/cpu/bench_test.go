package cpu

import (
	"fmt"
	"testing"

	"linefall/game"
)

// BenchmarkPiece measures all the work for one piece: search, route and rehearsal.
func BenchmarkPiece(b *testing.B) {
	for _, level := range []int{1, 5, Levels} {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			m, players := must(game.New(setupOf("modern", game.Zen, 1))), []*Player{NewHeadless(level, 0, 0)}
			b.ReportAllocs()
			for b.Loop() {
				placed := m.Player(0).Stats().Pieces
				run(m, players, game.Never, func(m *game.Match, _ game.Input) bool { return m.Player(0).Stats().Pieces == placed })
			}
		})
	}
}
