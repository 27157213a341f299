package fumen

import (
	"encoding/json"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"linefall/game"
)

func pagesOf(t *testing.T, text string) (pages []Page) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &pages); err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestLinks(t *testing.T) {
	// The comment puts "+", "/" and "?" into the data.
	text := mustEncode(t, pagesOf(t, `[{"field":["XXXX..XXXX"],"comment":"}~ A long way: 好 😀 ^_^ +++ /// zzzz yyyy xxxx kick"}]`))
	if !strings.Contains(text, "+") || !strings.Contains(text, "/") || !strings.Contains(text, "?") {
		t.Fatalf("%s lacks a character that links can spoil", text)
	}
	escaped := strings.NewReplacer("@", "%40", "+", "%2B", "/", "%2f", "?", "%3F").Replace(text)
	for _, link := range []string{
		"\ufeff " + text[:20] + "\r\n" + text[20:] + "\n",
		"m" + text[1:],
		"fumen.zui.jp/?D" + text[1:],
		"https://knewjade.github.io/fumen-for-mobile/#?d=" + text + "&lng=en",
		"https://punsyuko.com/fumen/#" + text,
		"https://harddrop.com/fumen/?" + escaped,
	} {
		p := mustDecode(t, link)[0]
		board := p.Board()
		if !strings.HasPrefix(p.Comment(), "}~ A long way: 好 😀") || !slices.Equal(board.Rows(Width), []string{"XXXX..XXXX"}) {
			t.Errorf("%s gives %q and %v", link, p.Comment(), board.Rows(Width))
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]error{
		"":                           ErrNotFumen,
		"hello":                      ErrNotFumen,
		"https://tinyurl.com/abcdef": ErrShortLink,
		"bit.ly/abcdef":              ErrShortLink,
		"v115@":                      ErrNoPages,
		"v105@7eAA4G":                ErrVersion,
		"v115@vhA!gH":                ErrCharacter,
		"v115@vhAAg":                 ErrCutShort,
		"v115@vhAAgWBA":              ErrCutShort, // inside the comment
		"v115@AevhAgH":               ErrField,    // runs past the last cell
		"v115@bhD8BeD8UeAgH":         ErrField,    // by more than a row
		"v115@bhD8BeD8K8AgH":         ErrField,    // or with blocks
		"v115@vhBAgH":                ErrCutShort, // a second page is promised
		"v115@vhAAgH!vhAAgH":         ErrCharacter,
		"v115@AAuhAgH":               ErrField, // a cell below 0
		"v115@vhARAA":                ErrPiece,
		"v115@vhAAgH" + strings.Repeat("?", MaxLength): ErrTooLong,
	} {
		if _, err := Decode(text); !errors.Is(err, want) {
			t.Errorf("Decode(%.40q): %v, want %v", text, err, want)
		}
	}
	if !errors.Is(ErrCutShort, ErrBroken) {
		t.Error("a cause is not an ErrBroken")
	}
	if _, err := Encode([]Page{{comment: comment{text: strings.Repeat("好", 683)}}}); !errors.Is(err, ErrComment) {
		t.Errorf("a long comment gives %v", err)
	}
}

func TestEncodeSpellsAsOthersDo(t *testing.T) {
	for pages, want := range map[string]string{
		`[{}]`:                                  "v115@vhAAgH",
		"[" + strings.Repeat(`{},`, 64) + "{}]": "v115@vh/" + strings.Repeat("AgH", 13) + "?" + strings.Repeat("AgH", 15) + "Ag?H",
	} {
		if got := mustEncode(t, pagesOf(t, pages)); !strings.HasPrefix(got, want) || len(mustDecode(t, got)) != strings.Count(pages, "{") {
			t.Errorf("got %s, want it to start with %s", got, want)
		}
	}
}

func TestQuiz(t *testing.T) {
	pages := mustDecode(t, mustEncode(t, pagesOf(t, `[{"comment":"#Q=[](T)IO S;done","piece":"I","cells":[[0,0],[1,0],[2,0],[3,0]]}]`))+"vhAAgH")
	if got := pages[1].Comment(); got != "#Q=[T](O)S;done" {
		t.Errorf("the next page shows %q", got)
	}
	hold, queue, ok := pages[1].Quiz()
	if want := []game.Shape{{Kind: game.O}, {Kind: game.S}}; !ok || hold != game.T || !slices.Equal(queue, want) {
		t.Errorf("Quiz() = %v, %v, %v", hold, queue, ok)
	}
	if _, _, ok := mustDecode(t, "v115@vhAAgH")[0].Quiz(); ok {
		t.Error("a page with no comment has a quiz")
	}
}

func TestLongQuizzesShareTheirText(t *testing.T) {
	const length = 4000
	page := pagesOf(t, `[{"piece":"O","cells":[[0,0],[1,0],[0,1],[1,1]]}]`)[0]
	text := strings.Repeat("O", length)
	pages := make([]Page, length)
	for i := range pages {
		page.comment = comment{true, game.None, game.O, text[i:]}
		pages[i] = page
		page.field = page.handOn()
	}
	text = mustEncode(t, pages)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	mustDecode(t, text)
	runtime.ReadMemStats(&after)
	// A text for each page would alone take 2,000 bytes a page.
	if perPage := (after.TotalAlloc - before.TotalAlloc) / length; perPage > 1500 {
		t.Errorf("decoding allocates %d bytes a page", perPage)
	}
}

func TestBadJSONNamesThePart(t *testing.T) {
	const flat = `"cells":[[0,0],[1,0],[2,0],[3,0]]`
	for text, want := range map[string]string{
		`{"field":["XX"]}`:                             "field:",
		`{"garbage":"XXXXXXXXX?"}`:                     "garbage:",
		`{"piece":"Q",` + flat + `}`:                   "piece:",
		`{` + flat + `}`:                               "piece:",
		`{"piece":"I"}`:                                "cells:",
		`{"piece":"T",` + flat + `}`:                   "cells:",
		`{"piece":"I","rotation":"east",` + flat + `}`: "rotation:",
		`{"flags":["sparkle"]}`:                        "flags:",
		`{"field":[` + strings.Repeat(`"X.........",`, 23) + `"X........."]}`: "field:",
	} {
		if err := json.Unmarshal([]byte(text), new(Page)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

// FuzzDecode checks that any text is refused or read, and that what is read can be written and read again.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"v115@vhAAgH", "v110@7eAA4G", "http://a.b/?d=m115%40vhBRQJAgH&x"} {
		f.Add(seed)
	}
	var pages []Page
	if err := json.Unmarshal([]byte(`[
		{"field":["XXXXXX...."],"garbage":"XXXX.XXXXX","piece":"I","cells":[[6,0],[7,0],[8,0],[9,0]],
		 "comment":"#Q=[S](I)TO;#Q=[](Z);好","flags":["lock","rise","mirror"]}]`), &pages); err != nil {
		f.Fatal(err)
	}
	seed, _ := Encode(pages)
	f.Add(seed + "vhCVQJTQJXQJ")
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Decode(text)
		if err != nil {
			return
		}
		for i := range pages {
			pages[i].Quiz()
		}
		again, err := Encode(pages)
		if errors.Is(err, ErrComment) {
			return // other writers may leave characters unescaped
		} else if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(shown(t, mustDecode(t, again)), shown(t, pages)) {
			t.Errorf("%q changes when written as %q", text, again)
		}
	})
}
