package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

func TestFumenCommand(t *testing.T) {
	const (
		empty    = `{"pages":[{"field":[],"garbage":"..........","piece":null,"rotation":null,"cells":[],"comment":"","flags":["lock","colorize"]}]}`
		flat     = `{"pages":[{"field":[],"garbage":"..........","piece":"I","rotation":"north","cells":[[3,0],[4,0],[5,0],[6,0]],"comment":"","flags":["lock","colorize"]}]}`
		notFumen = `{"error":"not a fumen: there is no \"v115@\" in it"}` + "\n"
	)
	// One comment of 4095 characters, which 19,200 more pages repeat.
	repeated := "v115@vhAAgW//" + strings.Repeat("BAAAA", 1024) + strings.Repeat("vh/"+strings.Repeat("AgH", 64), 300)
	for _, c := range []struct {
		args          []string
		stdin, stdout string
		exit          int
	}{
		{[]string{"https://harddrop.com/fumen/?v115@vhARQJ"}, "", flat + "\n", 0},
		{[]string{"v115@"}, "", "", 1},
		{[]string{repeated}, "", "", 1},
		{[]string{"a", "b"}, "", "", 2},
		{nil, "\ufeffv115@vhA\r\n\r\nv110@7eAA4G", `{"error":"broken fumen: it ends early (page 1)"}` + "\n" + empty + "\n", 1},
		{[]string{"see <https://fumen.zui.jp/?v115@vh\nARQJ#english.js>."}, "", flat + "\n", 0},
		{nil, "`v115@vh\r\nARQ\r\nJ`\r\nv115@vhAAgH\nhello\n", flat + "\n" + empty + "\n" + notFumen, 1},
		{nil, "v115@vh\rARQJ\rv115@vhAAgH\r", flat + "\n" + empty + "\n", 0},
		{nil, "v115@vhA\nhello there\n", `{"error":"broken fumen: it ends early (page 1)"}` + "\n" + notFumen, 1},
		{[]string{"--encode", flat}, "", `{"fumen":"v115@vhARQJ"}` + "\n", 0},
		{[]string{"--encode"}, `{"pages":[]}` + "\n" + `{"pages":[{"comment":1}]}` + "\n" + empty,
			`{"error":"the fumen has no pages"}` + "\n" + `{"error":"page 1: comment: unexpected number"}` + "\n" + `{"fumen":"v115@vhAAgH"}` + "\n", 1},
	} {
		var stdout, stderr strings.Builder
		_, exit := Run(append([]string{"fumen"}, c.args...), strings.NewReader(c.stdin), &stdout, &stderr, "")
		if stdout.String() != c.stdout || exit != c.exit || strings.Count(stderr.String(), "\n") != min(exit, 1) {
			t.Errorf("%.60q with %q: exit %d, output %.300q, error %q", c.args, c.stdin, exit, stdout.String(), stderr.String())
		}
	}
}

func TestWrappedFumensKeepTheirLineNumbers(t *testing.T) {
	// The first line of each is a whole page. Some are sure to end where a read does.
	stdin := strings.Repeat("v115@vhAAgH\nvhAAgH\nvhAAgH\n", 3000) + "hello"
	var stdout, stderr strings.Builder
	Run([]string{"fumen"}, strings.NewReader(stdin), &stdout, &stderr, "")
	if out := stdout.String(); strings.Count(out, "\n") != 3001 || strings.Count(out, "field") != 9000 || !strings.Contains(stderr.String(), "line 9001:") {
		t.Errorf("%d lines with %d pages, and the error %q", strings.Count(out, "\n"), strings.Count(out, "field"), stderr.String())
	}
}

func TestFumenAnswersEachLineBeforeTheNextComes(t *testing.T) {
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	defer typed.Close()
	go Run([]string{"fumen"}, stdin, stdout, io.Discard, "")
	answers := bufio.NewScanner(printed)
	for line, want := range map[string]string{"v115@vhAAgH": "pages", "v115@vhA": "ends early", "hello": "not a fumen"} {
		if _, err := io.WriteString(typed, line+"\n"); err != nil || !answers.Scan() || !strings.Contains(answers.Text(), want) {
			t.Errorf("%q is answered with %q (%v)", line, answers.Text(), err)
		}
	}
}
