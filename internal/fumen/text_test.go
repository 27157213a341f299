package fumen

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// surroundings are what people put around a fumen, which stands for the *.
var surroundings = []string{
	"https://fumen.zui.jp/?*#english.js", "<https://fumen.zui.jp/?*#english.js>", "https://fumen.zui.jp/?*&lng=en.",
	"<*>", "`*`", "```\n*\n```", `"*"`, "'*'", "“*”", "‘*’", "「*」", "『*』", "《*》", "【*】", "（*）", "(*)", "[*]", "_*_", "||*||",
	"[my board](https://fumen.zui.jp/?*)", "[https://fumen.zui.jp/?v115@bh…](https://fumen.zui.jp/?*)", "[*](https://tinyurl.com/abc)",
	`<a href="https://fumen.zui.jp/?*">here</a>`, "[url=https://fumen.zui.jp/?*]here[/url]",
	"*.", "*!", "*?", "*...", "*。", "看这个：*，怎么样？", "*这个", "*, I think",
	"* I think", "* and more", "* the best opener", "* thx", "* is 100% a PC", "* TSD then 4wide", "Seen *? It works", "* :) lol",
	"*\nWhat do you think?", "*\r\n\r\nThanks, Sam", "* https://example.com/a", "* or v115@vhAAgH", "From d123@example.com: *",
}

// story has several pages, comments, and runs of pages with no field part.
func story(t *testing.T) string {
	const flat = `"piece":"I","cells":[[0,5],[1,5],[2,5],[3,5]]`
	return mustEncode(t, pagesOf(t, `[{"field":["LLJ.......","XXXX..XXXX"],"comment":"}~ 好 zzzz kick"},{"field":["TTT....SSZ"],`+flat+`},
		{"field":["O........O"],"flags":[]},{"field":["O........O"]},{"field":["O........O"],"comment":"end"}]`))
}

func TestTheRowSurvivesItsSurroundings(t *testing.T) {
	for _, fumen := range []string{"v115@bhD8BeD8JeAgH", "v115@bhD8BeD8KeAgH"} {
		for _, around := range append(surroundings, "*") {
			pages := mustDecode(t, strings.Replace(around, "*", fumen, 1))
			if board := pages[0].Board(); len(pages) != 1 || !slices.Equal(board.Rows(Width), []string{"XXXX..XXXX"}) {
				t.Errorf("%q gives %d pages, the first with %q", around, len(pages), board.Rows(Width))
			}
		}
	}
}

func wrapped(text string, width int, lineBreak string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, lineBreak)
}

func TestWrappedAtAnyWidth(t *testing.T) {
	text := story(t)
	want := shown(t, mustDecode(t, text))
	escaped := strings.NewReplacer("@", "%40", "+", "%2B", "/", "%2F", "?", "%3F").Replace(text)
	for width := 3; width < len(text); width++ {
		pastes := []string{wrapped(escaped, width, "\r\n"), wrapped(text, width, "\u200b"), wrapped(text, width, "\n") + "\nWhat do you think?"}
		if width >= 30 {
			pastes = append(pastes, wrapped(text, width, " "), "> "+wrapped(text, width, "\n> "), wrapped(text, width, "\n  ")+" is the one.")
		}
		for _, paste := range pastes {
			if got := shown(t, mustDecode(t, paste)); !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %d pages, or other ones", paste, len(got))
			}
		}
	}
}

func TestCutShortIsRefusedInAnySurroundings(t *testing.T) {
	text := strings.ReplaceAll(story(t), "?", "")
	whole, wholePages := len("v115@"), 0
	for end := whole + 1; end < len(text); end++ {
		if _, err := Decode(text[:end]); err == nil {
			whole = end // nothing shows that more pages followed
			wholePages++
			continue
		}
		pastes := []string{text[:end]}
		for _, around := range surroundings {
			pastes = append(pastes, strings.Replace(around, "*", text[:end], 1))
		}
		if rest := text[whole:end]; !regexp.MustCompile(`^.[a-z]*$`).MatchString(rest) {
			pastes = append(pastes, text[:whole]+"\n"+rest)
		}
		for _, paste := range pastes {
			if _, err := Decode(paste); !errors.Is(err, ErrCutShort) {
				t.Errorf("%q gives %v", paste, err)
			}
		}
	}
	if wholePages != 3 {
		t.Errorf("%d cuts fall between pages, want all but the one within a run of pages", wholePages)
	}
}

func TestWordsLeaveOutTheQuiz(t *testing.T) {
	for stored, want := range map[string]string{
		"Plain; as it is":                    "Plain; as it is",
		"#Q=[](T)IO":                         "",
		"#Q=[s](t)io sz;Find the T-spin; go": "Find the T-spin; go",
		"#Q=[](T) IO SZ to the left":         "to the left",
		"#Q=[](T)I;#Q=[](O)S; 两行":            "两行",
		"#Q=[]()":                            "",
		"#Q= is how a quiz begins":           "#Q= is how a quiz begins",
	} {
		for i, page := range mustDecode(t, mustEncode(t, pagesOf(t, `[{"comment":"`+stored+`"}]`))+"vhAAgH") {
			if got := page.Words(); got != want {
				t.Errorf("%q gives %q on page %d, want %q", stored, got, i+1, want)
			}
		}
	}
}
