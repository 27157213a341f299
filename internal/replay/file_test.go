package replay_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

// sealed adds a correct checksum, so that what lies behind it is reached.
func sealed(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func unsealed(file []byte) []byte { return slices.Clone(file[:len(file)-4]) }

func verify(data []byte) error {
	r, err := replay.Decode(data)
	if err == nil {
		_, err = replay.NewViewer(r)
	}
	return err
}

func TestEveryFieldSurvivesTheFile(t *testing.T) {
	board, err := game.ParseBoard([]string{"T.........", "..........", "IOTSZJLXX."}, 10)
	must(t, err)
	setup := game.Setup{
		Revision: 1, Rules: "modern", Mode: game.Practice, Level: 7, Seed: 1<<64 - 1,
		Handling:  [2]game.Handling{{DAS: 1, ARR: 2, Soft: 3, Cut: 4}, {DAS: 5, ARR: 6, Soft: 7, Cut: 8}},
		Countdown: 9, NoGravity: true, Board: board,
		Piece: game.Piece{Shape: game.Shape{Kind: game.I, Facing: 1}, X: -2, Y: 10},
		Queue: []game.Shape{{Kind: game.L, Facing: 3}, {Kind: game.O}},
		Hold:  game.Z, Chain: game.Chain{Combo: 300, BackToBack: true},
		Overrides: game.Overrides{
			Previews: game.With(0), Hold: game.With(true), Gravity: game.With[game.Time](0), LockDelay: game.With(game.Second), RiseEvery: game.With(9 * game.Second),
			Waiting: game.With(3),
		},
	}
	started := time.Date(2026, 3, 4, 13, 6, 7, 8_999_999, time.FixedZone("", 8*60*60))
	r, err := replay.NewRecorder(setup, replay.Meta{Started: started, Players: replay.Lineup{replay.CPUAt(3), replay.BotNamed("冷\n" + strings.Repeat("x", 500))}})
	must(t, err)
	r.SetAssisted()
	got, err := replay.Decode(replay.Encode(r.Replay()))
	must(t, err)
	want := replay.Meta{
		Started: time.Date(2026, 3, 4, 5, 6, 7, 8_000_000, time.UTC), Assisted: true,
		Players: replay.Lineup{replay.CPUAt(3), replay.BotNamed("冷" + strings.Repeat("x", 75))},
	}
	if !reflect.DeepEqual(got.Setup, setup) || got.Meta != want {
		t.Errorf("got %+v and %+v", got.Setup, got.Meta)
	}
}

func TestSprintIsSmall(t *testing.T) {
	r := replaytest.Play(replaytest.Start("modern", game.Sprint, 1), 1000)
	if size := len(replay.Encode(r)); r.Result.Players[0].Lines < 40 || size > 4000 {
		t.Errorf("%d lines in %d bytes", r.Result.Players[0].Lines, size)
	}
}

func TestRefusals(t *testing.T) {
	good := replaytest.Play(replaytest.Start("modern", game.Sprint, 1), 12)
	file := replay.Encode(good)
	altered := func(change func(*replay.Replay)) []byte {
		r := *good
		change(&r)
		return replay.Encode(&r)
	}
	replaced := func(old, with string) []byte {
		return sealed(bytes.Replace(unsealed(file), []byte(old), []byte(with), 1))
	}
	// An empty game ends with the length of its log, which is 0.
	withLog := func(mode game.Mode, log ...byte) []byte {
		body := unsealed(replay.Encode(replaytest.Start("modern", mode, 1).Replay()))
		return sealed(append(append(body[:len(body)-1], byte(len(log))), log...))
	}
	for _, c := range []struct {
		data  []byte
		cause error
		text  string
	}{
		{nil, replay.ErrNotReplay, "empty"},
		{[]byte("\x89PNG\r\n\x1a\n"), replay.ErrNotReplay, ""},
		{file[:6], replay.ErrDamaged, "ends too soon"},
		{file[:len(file)-1], replay.ErrDamaged, "checksum"},
		{append(slices.Clone(file), 0), replay.ErrDamaged, "checksum"},
		{sealed(append(unsealed(file), 0)), replay.ErrDamaged, "bytes follow"},
		{append(slices.Clone(file), make([]byte, replay.MaxSize)...), replay.ErrTooBig, "16 MiB"},
		{replaced("LFR\x01", "LFR\x04"), replay.ErrNewer, "format is 4"},
		{replaced("LFR\x01", "LFR\x00"), replay.ErrDamaged, "format is 0"},
		{replaced("modern", "future"), replay.ErrNewer, `"future"`},
		{replaced("sprint", "puzzle"), replay.ErrNewer, `"puzzle"`},
		{altered(func(r *replay.Replay) { r.Setup.Revision = game.Revision + 1 }), replay.ErrNewer, "revision"},
		{altered(func(r *replay.Replay) { r.Setup.Level = 99 }), replay.ErrDamaged, "level"},
		{altered(func(r *replay.Replay) { r.End = replay.MaxDuration + 1 }), replay.ErrTooLong, "24 hours"},
		{altered(func(r *replay.Replay) { r.End = 1 }), replay.ErrDamaged, "after its end"},
		{altered(func(r *replay.Replay) { r.Result.Players[0].Score++ }), replay.ErrMismatch, "score"},
		{altered(func(r *replay.Replay) { r.Result.Clock-- }), replay.ErrMismatch, "position"},
		{altered(func(r *replay.Replay) { r.Setup.Seed++ }), replay.ErrMismatch, ""},
		{withLog(game.Zen, 0x80, 0), replay.ErrDamaged, "unknown kind"},
		{withLog(game.Zen, 0x18, 0), replay.ErrDamaged, "not there"},
		{withLog(game.Zen, 0x08), replay.ErrDamaged, "cut short"},
		{withLog(game.Zen, 0x08, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f), replay.ErrTooLong, ""},
		{withLog(game.Zen, 0x47, 0), replay.ErrDamaged, "unknown operation"},
		{withLog(game.Zen, 0x43, 0, 10, 0, 8), replay.ErrDamaged, "cannot paint"},
		{withLog(game.Zen, 0x44, 0, 0, 0xff, 0xff, 0xff, 0xff, 0x7f), replay.ErrDamaged, "ends too soon"},
		{withLog(game.Sprint, 0x42, 0), replay.ErrDamaged, "not allowed in sprint"},
	} {
		if err := verify(c.data); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("got %v, want %v with %q", err, c.cause, c.text)
		}
	}
}

func TestAModeIsNotRecordedUnderRulesThatItDoesNotSuit(t *testing.T) {
	setup, err := game.NewSetup("wide", game.Blitz)
	must(t, err)
	if _, err := replay.NewRecorder(setup, replay.Meta{}); err == nil || !strings.Contains(err.Error(), "cannot be played under wide") {
		t.Errorf("got %v", err)
	}
}

func TestAnyFlippedBitOrCutIsRefused(t *testing.T) {
	file := replay.Encode(replaytest.Play(replaytest.Start("modern", game.Sprint, 1), 12))
	for bit := range 8 * len(file) {
		broken := slices.Clone(file)
		broken[bit/8] ^= 1 << (bit % 8)
		if verify(broken) == nil || verify(file[:bit/8]) == nil {
			t.Fatalf("damage at bit %d went unnoticed", bit)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadStopsAtTheLimit(t *testing.T) {
	if _, err := replay.Read(endless{}); err != replay.ErrTooBig {
		t.Error(err)
	}
}

func FuzzDecode(f *testing.F) {
	paths, _ := filepath.Glob(sampleFolder + "/*.lfr")
	for _, path := range paths {
		file, err := os.ReadFile(path)
		must(f, err)
		f.Add(unsealed(file))
	}
	f.Add(unsealed(replay.Encode(replaytest.Play(replaytest.Start("modern", game.Zen, 1), 1))))
	causes := []error{replay.ErrNotReplay, replay.ErrDamaged, replay.ErrNewer, replay.ErrTooLong, replay.ErrMismatch}
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := replay.Decode(sealed(body))
		if err == nil {
			file := replay.Encode(r)
			again, decodeErr := replay.Decode(file)
			if decodeErr != nil || !bytes.Equal(replay.Encode(again), file) {
				t.Fatalf("it does not survive being written again: %v", decodeErr)
			}
			if r.End < 10*60*game.Second {
				_, err = replay.NewViewer(r)
			}
		}
		if err != nil && !slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) }) {
			t.Fatalf("an error without a cause: %v", err)
		}
	})
}

func TestAPlayersStoredFormNeverChanges(t *testing.T) {
	for stored, want := range map[string]replay.Player{
		"": {}, "cpu:3": replay.CPUAt(3), "cpu:99": replay.CPUAt(99), "bot:": replay.BotNamed(""), "bot:cpu:1": replay.BotNamed("cpu:1"),
		"cpu:03": {Kind: replay.Unknown, Name: "cpu:03"}, "7": {Kind: replay.Unknown, Name: "7"},
	} {
		var got replay.Player
		if must(t, got.UnmarshalText([]byte(stored))); got != want || got.String() != stored {
			t.Errorf("%q is read as %#v, and written as %q", stored, got, got)
		}
	}
}
