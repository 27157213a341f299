package review

import (
	"testing"

	"linefall/internal/replay/replaytest"
)

func TestAnOnlineBattleEndsWhenTheOwnBoardDoes(t *testing.T) {
	match := replaytest.Online(2, 2, 1).Online
	match.Rounds[0].Boards[1] = replaytest.Online(2, 100, 1).Online.Rounds[0].Boards[1]
	v, err := NewOnline(match, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	if b := v.battle; b.Faced != 2 || b.theirPieces == 0 || b.theirPieces > v.Total() {
		t.Errorf("against %d pieces the battle is %+v", v.Total(), *b)
	}
}
