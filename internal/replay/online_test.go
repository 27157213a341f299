package replay_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func TestAnOnlineMatchSurvivesItsFile(t *testing.T) {
	match := replaytest.Online(3, 10, 1, 0, 1)
	file := replay.Encode(match)
	back, err := replay.Decode(file)
	if err != nil || file[4] != 3 || !bytes.Equal(replay.Encode(back), file) {
		t.Fatalf("version %d comes back changed: %v", file[4], err)
	}
	o := back.Online
	if !slices.Equal(o.Seats, match.Online.Seats) || !slices.Equal(o.Wins(), []int{1, 2, 0}) || o.Rounds[1].Fates[2] != replay.ToppedOut {
		t.Errorf("it comes back as %+v", o)
	}
	for _, board := range append(o.Boards(2), back) {
		if _, err := replay.NewViewer(board); err != nil {
			t.Error(err)
		}
	}
}

func TestFalseOnlineMatchesAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*replay.OnlineMatch){
		"no such winner":     func(o *replay.OnlineMatch) { o.Rounds[0].Winner = 2 },
		"no such own seat":   func(o *replay.OnlineMatch) { o.Own = 2 },
		"no rounds":          func(o *replay.OnlineMatch) { o.Rounds = nil },
		"a match in a match": func(o *replay.OnlineMatch) { o.Rounds[0].Boards[1] = replaytest.Online(2, 0, 0) },
		"a game of two": func(o *replay.OnlineMatch) {
			o.Rounds[0].Boards[1] = replaytest.Start("modern", game.Versus, 1).Replay()
		},
	} {
		match := replaytest.Online(2, 0, 0)
		spoil(match.Online)
		if _, err := replay.Decode(replay.Encode(match)); !errors.Is(err, replay.ErrDamaged) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestALogCanBeCutAtAnyMomentAndSize(t *testing.T) {
	r := replaytest.Start("modern", game.Marathon, 1)
	early := replaytest.Play(r, 5)
	replaytest.Play(r, 20)
	log := r.AppendLog(nil, 0)
	cut, err := replay.FromLog(early.Setup, early.Meta, log, early.End)
	if err != nil || !bytes.Equal(replay.Encode(cut), replay.Encode(early)) {
		t.Errorf("the cut log is not the game as it was: %v", err)
	}
	for size := range len(log) {
		whole := replay.WholeEntries(log, size)
		if _, err := replay.FromLog(early.Setup, early.Meta, whole, r.Match().Now()); err != nil || len(whole) > size || len(whole) < size-3 {
			t.Fatalf("%d bytes are left of %d: %v", len(whole), size, err)
		}
	}
}

func FuzzOnlineMatch(f *testing.F) {
	file := replay.Encode(replaytest.Online(2, 1, 0))
	f.Add(file[:len(file)-4])
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := replay.Decode(binary.LittleEndian.AppendUint32(slices.Clip(body), crc32.ChecksumIEEE(body)))
		if err != nil || r.Online == nil {
			return
		}
		r.Online.Wins()
		if _, err := replay.Decode(replay.Encode(r)); err != nil {
			t.Error(err)
		}
	})
}

func TestTheOnlineSampleKeepsItsResults(t *testing.T) {
	const path = "testdata/v3/online.lfr"
	if _, err := os.Stat(path); err != nil && *addSamples {
		must(t, os.WriteFile(path, replay.Encode(replaytest.Online(3, 20, 1, 0, 1)), 0o644))
	}
	file, err := os.ReadFile(path)
	must(t, err)
	r, err := replay.Decode(file)
	must(t, err)
	if !bytes.Equal(replay.Encode(r), file) || !slices.Equal(r.Online.Wins(), []int{1, 2, 0}) {
		t.Errorf("it is no longer written as it was, or its wins are %v", r.Online.Wins())
	}
	for seat := range r.Online.Seats {
		for _, board := range r.Online.Boards(seat) {
			_, err := replay.Resume(board)
			must(t, err)
		}
	}
}
