//go:build !js

package store

import (
	"fmt"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

func TestBestTen(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	var ranks []int
	for i, score := range []int{50, 70, 70, 10, 20, 30, 40, 60, 80, 90, 10, 100, 0} {
		ranks = append(ranks, s.Finish(stating(game.Marathon, uint64(i), score)))
	}
	equal(t, fmt.Sprint(ranks), "[1 1 2 4 4 4 4 3 1 1 0 1 0]")
	equal(t, told(s), "")
	for _, s := range []*Store{s, openIn(t, dir)} {
		equal(t, fmt.Sprint(values(s.Best(marathon))), "[100 90 80 70 70 60 50 40 30 20]")
		equal(t, fmt.Sprint(values(s.History(marathon))), "[50 70 70 10 20 30 40 60 80 90 10 100]")
		equal(t, s.Totals(), Totals{Games: 13, Pieces: 130, Lines: 630, Time: 630 * game.Millisecond})
		best := s.Best(marathon)[0]
		equal(t, best.Date, time.Date(2026, 1, 1, 0, 11, 0, 0, time.UTC))
		data, err := s.ReadReplay(best.Replay)
		must(t, err)
		equal(t, string(data), string(replay.Encode(stating(game.Marathon, 11, 100))))
	}
}

func TestWhatSetsARecord(t *testing.T) {
	for _, c := range []struct {
		name        string
		mode        game.Mode
		change      func(*replay.Replay)
		rank, games int
	}{
		{"sprint", game.Sprint, func(*replay.Replay) {}, 1, 1},
		{"lost sprint", game.Sprint, func(r *replay.Replay) { r.Result.Players[0].Lost = true }, 0, 1},
		{"lost dig", game.Dig, func(r *replay.Replay) { r.Result.Players[0].Lost = true }, 0, 1},
		{"lost ultra", game.Ultra, func(r *replay.Replay) { r.Result.Players[0].Lost = true }, 1, 1},
		{"abandoned marathon", game.Marathon, func(r *replay.Replay) { r.Result.Over = false }, 1, 1},
		{"abandoned sprint", game.Sprint, func(r *replay.Replay) { r.Result.Over = false }, 0, 1},
		{"assisted", game.Marathon, func(r *replay.Replay) { r.Meta.Assisted = true }, 0, 1},
		{"zen", game.Zen, func(*replay.Replay) {}, 1, 1},
		{"practice", game.Practice, func(*replay.Replay) {}, 0, 1},
		{"watched", game.Versus, func(r *replay.Replay) { r.Meta.Players = replay.Lineup{replay.CPUAt(1), replay.CPUAt(2)} }, 0, 0},
		{"overridden", game.Sprint, func(r *replay.Replay) { r.Setup.Overrides.Hold = game.With(false) }, 0, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, r := openIn(t, t.TempDir()), stating(c.mode, 1, 5)
			c.change(r)
			equal(t, s.Finish(r), c.rank)
			equal(t, len(s.Categories()), c.rank)
			equal(t, s.Totals().Games, c.games)
			equal(t, len(s.Replays()), 1)
		})
	}
}

func TestShorterTimesAndVersus(t *testing.T) {
	s := openIn(t, t.TempDir())
	for i, wins := range []int{2, 1, 2, 2} {
		r := stating(game.Versus, uint64(i), 0)
		r.Meta.Players[1], r.Result.Players[0].Wins = replay.CPUAt(3), wins
		s.Finish(r)
		s.Finish(stating(game.Sprint, uint64(i), 60_000+i*i-3*i))
	}
	sprint, versus := Category{Mode: game.Sprint, Rules: "modern", Goal: 40}, Category{Mode: game.Versus, Rules: "modern", Goal: 2, Opponent: replay.CPUAt(3)}
	equal(t, fmt.Sprint(s.Categories()), fmt.Sprint([]Category{sprint, versus}))
	equal(t, fmt.Sprint(values(s.Best(sprint))), "[59998 59998 60000 60000]")
	equal(t, fmt.Sprint(s.Standing(versus)), "3 1")
	equal(t, fmt.Sprint(values(s.History(versus))), "[1 0 1 2]")
}

func TestSampleRecords(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, recordsName, content(t, "testdata/v1", recordsName))
	s := openIn(t, dir)
	equal(t, told(s), "")
	equal(t, s.Totals(), Totals{Games: 49, Pieces: 6732, Lines: 2428, Quads: 3, Time: 3880143213})
	equal(t, len(s.Categories()), 42)
	equal(t, s.Best(Category{Mode: game.Sprint, Rules: "modern", Goal: 40})[0],
		Record{Value: 51330, Date: time.Date(2026, 1, 1, 0, 2, 0, 0, time.UTC), Replay: "20260101-000200-sprint-modern-07ae4f6f.lfr"})
	equal(t, fmt.Sprint(s.Standing(Category{Mode: game.Versus, Rules: "classic", Goal: 2})), "1 0")
}

func TestUnreadableRecordsAreKeptAndRebuilt(t *testing.T) {
	for _, text := range []string{
		"", `{"version":1,"tab`, `{}`, `{"version":1,"tables":7}`, `{"version":1,"totals":{"games":-1}}`,
		`{"version":1,"tables":[{"mode":"marathon","best":[{"value":1},{"value":2}]}]}`,
	} {
		dir := t.TempDir()
		s := openIn(t, dir)
		s.Finish(stating(game.Marathon, 1, 10))
		s.Finish(stating(game.Marathon, 2, 20))
		s.Close()
		put(t, dir, recordsName, text)
		s = openIn(t, dir)
		equal(t, told(s), "unreadable records.json records.json.bad")
		equal(t, content(t, dir, "records.json.bad"), text)
		equal(t, fmt.Sprint(values(s.Best(marathon))), "[20 10]")
		equal(t, openIn(t, dir).Totals().Games, 2)
	}
}

func TestNewerRecordsStayUntouched(t *testing.T) {
	dir, text := t.TempDir(), `{"version":2,"tables":"elsewhere"}`
	put(t, dir, recordsName, text)
	s := openIn(t, dir)
	equal(t, s.Finish(lost(1)), 1)
	equal(t, len(s.Replays()), 1)
	equal(t, len(s.Best(marathon)), 1)
	equal(t, told(s), "newer records.json")
	equal(t, content(t, dir, recordsName), text)
	equal(t, files(t, dir), "records.json replays")
}

func FuzzRecords(f *testing.F) {
	f.Add([]byte(`{"version":1,"totals":{"games":1},"counted":["a"],"tables":[{"mode":"marathon","rules":"modern","goal":150,
		"best":[{"value":7,"date":"2026-01-01T00:00:00Z","replay":"a"}],"history":[{"value":7}]},{"mode":"versus","wins":1}]}`))
	played := stating(game.Marathon, 1, 10)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := decodeRecords(data)
		if err != nil {
			return
		}
		other, _ := decodeRecords(data)
		r.count(outcomeOf(played))
		r.merge(other)
		if data, err = encodeRecords(r); err == nil {
			_, err = decodeRecords(data)
		}
		must(t, err)
	})
}
