package review

import (
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/replay/replaytest"
)

func TestSurvivalIsJudgedOnTheBoardThatThePieceMet(t *testing.T) {
	rec := record(t, setupOf("modern", game.Survival, 1))
	rec.Advance(4500*game.Millisecond, nil)
	tap(rec, game.Hard)
	rec.Advance(5500*game.Millisecond, nil)
	tap(rec, game.Left, game.Left, game.Left, game.Hard)
	v := reviewed(t, rec.Replay())
	if turn := v.turns.at(1); !isGarbage(&turn.Start.Board, 0) || turn.Risen != 1 || turn.Incoming != 0 {
		t.Errorf("%d rows had risen and %d waited, on %v", turn.Risen, turn.Incoming, turn.Start.Board.Rows(10))
	}
	if !v.aim.grave(MissesClear) || v.aim.builds != nil {
		t.Error("a clear should matter, and no opener")
	}
}

func TestAdviceInMasterCanBeReached(t *testing.T) {
	v := reviewed(t, play(t, setupOf("modern", game.Master, 2), 30, atRandom(2)))
	for i, p := range v.pieces {
		grid, spots := p.Board.Grid(), map[spot]bool{}
		v.aim.reachable(spots, &grid, game.Shape{Kind: p.Best.Piece.Kind}, 0)
		if position := v.aim.position(v.turns.at(i)); position.Reach != bot.Instant || p.Grade > Good && !spots[v.aim.spot(p.Best)] {
			t.Errorf("piece %d:\n%s", i, picture(v.Rules(), &p))
		}
	}
}

func TestBlitzIsTimedAgainstTheBestRunUpToTheSameLine(t *testing.T) {
	run := func(pieces int) *Review {
		return ungraded(t, replaytest.Play(replaytest.Start("modern", game.Blitz, 1), pieces), 0).Review
	}
	timing := run(12).Timing(run(40))
	if timing == nil || timing.Best == nil || timing.Best.Total() > timing.Split.Total() || timing.Best.Total() == 0 {
		t.Errorf("got %+v", timing)
	}
}
