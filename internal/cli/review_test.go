package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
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
	if out, _ := call("", "review", path); out != `{"accuracy":100,"pieces":[]}`+"\n" {
		t.Errorf("a game with no pieces gives %s", out)
	}

	call(fmt.Sprintf(`{"board":["XXXXX.XXXX","XXXXX.XXXX","XXXXX.XXXX","XXXXX.XXXX"],"queue":"OIJLTSZ","moves":["left","right","hard"],"record":%q}`, path), "sim")
	for code, reason := range map[string]string{"en": "This blocks the well and covers 4 empty cells.", "zh": "这一步堵住了井口，还盖住了 4 个空格。"} {
		want := `^{"accuracy":\d,"pieces":\[{"type":"O","cells":\[\[4,4],\[5,4],\[4,5],\[5,5]],"grade":"blunder",` +
			`"best":{"type":"[OI]","cells":[][\d,]+},"reason":"` + reason + `","finesse":2}]}\n$`
		if out, exit := call("", "review", "--lang", code, path); !regexp.MustCompile(want).MatchString(out) || exit != 0 {
			t.Errorf("%s: exit %d, output %s", code, exit, out)
		}
	}
}
