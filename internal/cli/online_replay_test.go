package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func onlineFile(t *testing.T, match *replay.OnlineMatch, own int) string {
	kept, path := *match, filepath.Join(t.TempDir(), "match.lfr")
	kept.Own = own
	if err := os.WriteFile(path, replay.Encode(kept.Replay()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplayPrintsTheSameOnlineMatchFromEverySeat(t *testing.T) {
	match := replaytest.Online(3, 5, 2, 0, 2).Online
	first := linefall("", "replay", onlineFile(t, match, 0)).stdout
	if other := linefall("", "replay", onlineFile(t, match, 2)).stdout; other != first {
		t.Errorf("one file gives\n%s\nand another\n%s", first, other)
	}
	var got []string
	for line := range strings.Lines(first) {
		var s struct {
			Round, Player, Wins int
			Name, Fate          string
			Over                bool
		}
		if err := json.Unmarshal([]byte(line), &s); err != nil || !s.Over {
			t.Fatalf("%s: %v", line, err)
		}
		got = append(got, fmt.Sprintf("%d.%d %s %d %.3s", s.Round, s.Player, s.Name, s.Wins, s.Fate))
	}
	const want = "1.1 P1 0 top, 1.2 P2 0 top, 1.3 P3 1 sta, 2.1 P1 1 sta, 2.2 P2 0 top, 2.3 P3 1 top, 3.1 P1 1 top, 3.2 P2 0 top, 3.3 P3 2 sta"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

func TestReviewGradesEveryRoundOfTheOwnSeat(t *testing.T) {
	match := replaytest.Online(2, 3, 1, 0, 0).Online
	var report struct {
		Pieces []json.RawMessage
		Lost   struct{ Piece int }
		Versus struct{ Faced, Risen int }
	}
	out := linefall("", "review", onlineFile(t, match, 1))
	if err := json.Unmarshal([]byte(out.stdout), &report); err != nil {
		t.Fatal(err, out)
	}
	pieces, _ := match.Totals(1)
	lastRound := pieces - match.Rounds[2].Boards[1].Result.Players[0].Pieces
	if len(report.Pieces) != pieces || report.Versus.Faced != 6 || report.Versus.Risen != 6 || report.Lost.Piece < lastRound {
		t.Errorf("of %d pieces it grades %d, with %+v and %+v", pieces, len(report.Pieces), report.Versus, report.Lost)
	}
}
