package cli

import (
	"strings"
	"testing"
)

func TestFumenCommand(t *testing.T) {
	const (
		empty = `{"pages":[{"field":[],"garbage":"..........","piece":null,"rotation":null,"cells":[],"comment":"","flags":["lock","colorize"]}]}`
		flat  = `{"pages":[{"field":[],"garbage":"..........","piece":"I","rotation":"north","cells":[[3,0],[4,0],[5,0],[6,0]],"comment":"","flags":["lock","colorize"]}]}`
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
