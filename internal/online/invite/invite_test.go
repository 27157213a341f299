package invite

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestCodesAreRandomAndReadBack(t *testing.T) {
	if bits := codeLength * math.Log2(float64(len(alphabet))); bits < 40 {
		t.Errorf("a code has %.1f bits", bits)
	}
	seen := map[Code]bool{}
	for i := range 1000 {
		node := []string{"", "O"}[i%2]
		code := NewCode(node)
		if back, err := ParseCode(strings.ToLower(string(code))); back != code || seen[code] || !strings.HasPrefix(string(code), node) {
			t.Fatalf("%q comes back as %q, %v, or came before", code, back, err)
		}
		seen[code] = true
	}
}

func TestLinksAreReadAsPeoplePasteThem(t *testing.T) {
	const link = "http://192.168.1.5:7777/r/ACD349XYK"
	for text, want := range map[string]string{
		link:                       link,
		"\ufeff " + link + "/\r\n": link,
		"“" + link + "”":           link,
		"<" + link + "?from=chat>": link,
		"Come and play (" + link + "). See http://example.org": link,
		"快来玩：" + link + "，等你":                                  link,
		"link:HTTP://192.168.1.5:7777/R/acd349xyk#top":         link,
		"192.168.1.5:7777/r/acd-349-xyk":                       link,
		"ｈｔｔｐ：／／１９２．１６８．１．５：７７７７／ｒ／ＡＣＤ３４９ＸＹＫ": link,
		"https://Play.example.org/r/bACD349XYK": "https://Play.example.org/r/BACD349XYK",
		"http://[::1]:80/r/ACD349XYK":           "http://[::1]:80/r/ACD349XYK",
		"localhost:7777/":                       "http://localhost:7777",
		"localhost":                             "http://localhost",
		" 'acd 349\u00a0xy\u200bk'. ":           "ACD349XYK",
		"acd–349–xyk":                           "ACD349XYK",
	} {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]error{
		" \r\n":                        ErrEmpty,
		"ACD349":                       ErrCodeShort,
		"http://host/r/":               ErrCodeShort,
		"ACD349XYKACD":                 ErrCodeLong,
		"ACD349XY0":                    ErrCodeLetter,
		"3ACD349XYK":                   ErrCodeLetter,
		"shall we play a game":         ErrNotLink,
		"http://host/watch?v=1":        ErrNotLink,
		"http:///r/ACD349XYK":          ErrNotLink,
		"http://me@host/r/ACD349XYK":   ErrNotLink,
		"http://[::1/r/ACD349XYK":      ErrNotLink,
		strings.Repeat("a", 5000):      ErrNotLink,
		"ftp://host/r/ACD349XYK":       ErrScheme,
		"http://host:70000/r/ACD349XY": ErrPort,
	} {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.40q gives %v, want %v", text, err, want)
		}
	}
	for text, want := range map[string]string{"": "", " b ": "B", "Ｚ": "Z", "ab": "?", "7": "?", "é": "?"} {
		if node, err := ParseNode(text); err == nil && node != want || errors.Is(err, ErrNode) != (want == "?") {
			t.Errorf("node %q gives %q, %v", text, node, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("see https://[::1]:8080/r/acd-349-xyk.")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := Parse(text); err == nil && link.Code != "" {
			if again, err := Parse(link.String()); again != link {
				t.Errorf("%q reads as %q, and that as %q, %v", text, link, again, err)
			}
		}
	})
}
