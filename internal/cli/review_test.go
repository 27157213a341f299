package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func TestReviewCommand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.lfr")
	call := func(stdin string, args ...string) (string, int) {
		var stdout, stderr strings.Builder
		_, exit := Run(args, strings.NewReader(stdin), &stdout, &stderr, "")
		return stdout.String(), exit
	}
	if out, exit := call("", "review", path); out != "" || exit != 1 {
		t.Errorf("a missing file gives %q and exit %d", out, exit)
	}
	call(fmt.Sprintf(`{"record":%q}`, path), "sim")
	if out, _ := call("", "review", path); out != `{"accuracy":100,"pieces":[],"turning_points":[],"habit":"","opener":"","technique":""}`+"\n" {
		t.Errorf("a game with no pieces gives %s", out)
	}

	call(fmt.Sprintf(`{"board":["XXXXX.XXXX","XXXXX.XXXX","XXXXX.XXXX","XXXXX.XXXX"],"queue":"OIJLTSZ","moves":["left","right","hard"],"record":%q}`, path), "sim")
	for code, reason := range map[string]string{"en": "This blocks the well and covers 4 empty cells.", "zh": "这一步堵住了井口，还盖住了 4 个空格。"} {
		want := `^{"accuracy":\d,"pieces":\[{"type":"O","cells":\[\[4,4],\[5,4],\[4,5],\[5,5]],"grade":"blunder",` +
			`"best":{"type":"[OI]","cells":[][\d,]+},"reason":"` + reason + `","finesse":2,"book":"","plan":""}],"turning_points":\[0],.*}\n$`
		if out, exit := call("", "review", "--lang", code, path); !regexp.MustCompile(want).MatchString(out) || exit != 0 {
			t.Errorf("%s: exit %d, output %s", code, exit, out)
		}
	}
}

func TestReviewSumsUp(t *testing.T) {
	save := func(r *replay.Replay) string {
		path := filepath.Join(t.TempDir(), "game.lfr")
		if err := os.WriteFile(path, replay.Encode(r), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	type output struct {
		reviewSummary
		Pieces []gradedPiece
	}
	run := func(stdin string, args ...string) (out output, exit int) {
		var stdout, stderr strings.Builder
		if _, exit = Run(args, strings.NewReader(stdin), &stdout, &stderr, ""); exit == 0 && args[0] == "review" {
			if err := json.Unmarshal([]byte(stdout.String()), &out); err != nil {
				t.Fatal(err)
			}
		}
		return out, exit
	}

	opener := filepath.Join(t.TempDir(), "opener.lfr")
	run(fmt.Sprintf(`{"queue":"ILOSZJT","record":%q,"moves":["hard", "cw","left","left","left","left","hard", "right","right","right","right","hard",`+
		`"cw","right","right","hard", "hard", "cw","cw","hard"]}`, opener), "sim")
	const name = "TKI 3 (Flat Top)"
	if out, _ := run("", "review", opener); out.Opener != name || len(out.Pieces) != 6 || out.Pieces[4].Book != name || out.Pieces[4].Grade != "best" {
		t.Errorf("an opener gives %+v", out)
	}

	sprint, best := save(replaytest.Play(replaytest.Start("modern", game.Sprint, 1), 12)), save(replaytest.Play(replaytest.Start("modern", game.Sprint, 2), 20))
	if out, _ := run("", "review", "--best", best, sprint); out.Time == nil || out.Time.Best == nil || out.Time.Moving == 0 || len(out.Time.Slowest) != 3 || out.Technique == "" {
		t.Errorf("a Sprint gives %+v", out)
	}
	if _, exit := run("", "review", "--best", opener, sprint); exit != 1 {
		t.Errorf("a best run of another mode gives exit %d", exit)
	}
	if out, _ := run("", "review", save(replaytest.Lose(replaytest.Start("modern", game.Marathon, 1)))); out.Lost == nil || out.Habit == "" || len(out.TurningPoints) != 3 {
		t.Errorf("a lost game gives %+v", out)
	}
	if out, _ := run("", "review", save(replaytest.Play(replaytest.Start("modern", game.Versus, 1), 8))); out.Versus == nil || out.Versus.Remark == "" || out.Time != nil {
		t.Errorf("a match gives %+v", out)
	}
}
