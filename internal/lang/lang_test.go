package lang

import "testing"

func TestLookUp(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Load("zh").Text("action.hold"), "暂存"},
		{Load("fr").Text("action.hold"), "Hold"},
		{Load("en").Text("no.such.key"), "no.such.key"},
		{Load("en").Format("notice.cannotOpen", "{1}%s.png", "why"), "Cannot open {1}%s.png: why"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
