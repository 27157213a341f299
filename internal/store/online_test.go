//go:build !js

package store

import (
	"testing"

	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func TestAnOnlineMatchIsFiledWholeAndSetsNoRecord(t *testing.T) {
	dir, match := t.TempDir(), replaytest.Online(3, 12, 0, 2, 0)
	s := openIn(t, dir)
	equal(t, s.Finish(match), 0)
	s.Close()

	s = openIn(t, dir)
	list := s.Replays()
	equal(t, len(list), 1)
	info := list[0]
	pieces, _ := match.Online.Totals(0)
	equal(t, info.Category, Category{Mode: match.Setup.Mode, Rules: "modern", Goal: 2, Online: true})
	equal(t, [5]int{info.Seats, info.Wins[0], info.Wins[1], info.Pieces, s.Totals().Pieces}, [5]int{3, 2, 1, pieces, pieces})
	equal(t, [5]bool{info.Finished, info.Won, info.Lost, info.Ranked, info.Brought}, [5]bool{true, true, false, false, false})
	equal(t, info.Players[1].Name, "P3")
	equal(t, len(s.Categories()), 0)
	file, err := s.ReadReplay(info.Name)
	must(t, err)
	equal(t, string(file), string(replay.Encode(match)))
}

func TestAnOnlineMatchThatACrashLeftIsFiledAndNotContinued(t *testing.T) {
	dir, match := t.TempDir(), replaytest.Online(2, 12, 0)
	match.Online.Over = false
	put(t, dir, "current.lfr", string(replay.Encode(match)))
	s := openIn(t, dir)
	s.Refresh()
	equal(t, s.Unfinished(), nil)
	equal(t, len(s.Replays()), 1)
}
