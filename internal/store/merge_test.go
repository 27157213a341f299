//go:build !js

package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"linefall/game"
	"linefall/internal/replay"
)

// nth is a game that states a result: by turns a marathon, and a match that is won or lost.
func nth(n int) outcome {
	r := &replay.Replay{Setup: game.Setup{Mode: game.Marathon, Rules: "modern", Goal: 150}}
	r.Meta.Started = time.Date(2027, 1, 1, 0, n, 0, 0, time.UTC)
	r.Result.Over, r.Result.Players[0].Score = true, 1+n*37%101
	if n%2 == 1 {
		r.Setup.Mode, r.Setup.Goal, r.Result.Players[0].Wins = game.Versus, 2, min(2, n%3+1)
	}
	name := nameOf(r)
	return outcome{entry{keyOf(name), Totals{Games: 1, Pieces: n, Time: game.Second}}, name, r}
}

func throughFile(r *records) *records {
	data, err := encodeRecords(r)
	if err == nil {
		r, err = decodeRecords(data)
	}
	if err != nil {
		panic(err)
	}
	return r
}

func countAll(r *records, from, to int) *records {
	for n := from; n < to; n++ {
		r.count(nth(n))
	}
	return r
}

// shown is all that a player sees of such games.
func shown(r *records) string {
	return fmt.Sprint(r.Totals, r.find(CategoryOf(nth(0).replay)), r.find(CategoryOf(nth(1).replay)))
}

func TestCopiesThatSwapBackupsEndUpAsOneThatPlayedItAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		copies, backups, games := []*records{newRecords(), newRecords(), newRecords()}, []*records{newRecords()}, 0
		for range rapid.IntRange(1, 30).Draw(t, "steps") {
			switch r := copies[rapid.IntRange(0, 2).Draw(t, "copy")]; rapid.IntRange(0, 2).Draw(t, "action") {
			case 0:
				countAll(r, games, games+3)
				games += 3
			case 1:
				backups = append(backups, throughFile(r))
			default:
				r.merge(throughFile(backups[rapid.IntRange(0, len(backups)-1).Draw(t, "backup")]))
			}
		}
		copies[0].merge(copies[1])
		copies[0].merge(copies[2])
		if got, want := shown(throughFile(copies[0])), shown(countAll(newRecords(), 0, games)); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func TestMergingPastTheLedgersEnd(t *testing.T) {
	const many = ledgerKept + 1200
	old := throughFile(countAll(newRecords(), 0, 10))
	one := countAll(throughFile(old), 10, many)
	want := shown(one)
	one.merge(old)
	equal(t, shown(one), want)

	other := countAll(throughFile(one), many, many+20)
	countAll(one, many+20, many+50)
	for range 2 {
		one.merge(throughFile(other))
		other.merge(throughFile(one))
	}
	want = shown(countAll(newRecords(), 0, many+50))
	equal(t, shown(one), want)
	equal(t, shown(other), want)

	// Here the totals are only a lower bound: the few games are older than all that the ledger lists.
	countAll(old, -5, 0)
	one.merge(old)
	equal(t, one.Totals.Games, many+50)
}

func TestMergingTheReleasesRecords(t *testing.T) {
	browser, desktop := t.TempDir(), t.TempDir()
	put(t, browser, recordsName, content(t, "testdata/v1", recordsName))
	put(t, desktop, recordsName, `{"version":1,"totals":{"games":30},"counted":["20250101-000000-zen-modern-00000000.lfr"]}`)
	one, other := openIn(t, browser), openIn(t, desktop)
	first := backUp(t, one)
	for round := range uint64(2) {
		one.Finish(lost(20_000 + round))
		other.Finish(lost(30_000 + round))
		restore(t, other, backUp(t, one))
		restore(t, one, backUp(t, other))
	}
	for _, s := range []*Store{one, other} {
		equal(t, restore(t, s, first), nothingAdded)
		equal(t, s.Totals().Games, 49+30+4)
		equal(t, fmt.Sprint(s.Standing(Category{Mode: game.Versus, Rules: "classic", Goal: 2})), "1 0")
	}
}

func TestRecordsThatWereRebuiltOrLostTheirLedgerStillCountOnce(t *testing.T) {
	for _, key := range []string{"version", "ledger"} {
		s := wellUsed(t)
		backup := backUp(t, s)
		put(t, s.Dir(), recordsName, strings.Replace(content(t, s.Dir(), recordsName), key, "unknown", 1))
		restore(t, s, backup)
		equal(t, s.Totals().Games, 2)
	}
}
