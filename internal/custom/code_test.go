package custom

import (
	"errors"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/sharecode"
)

// handedOut must always open, as the same game with the same pieces.
const handedOut = "linefall-game-1-cuxq6wqcydcaocqoabgxk3pcqcmxgihexkkswb43"

func friendsGame() Game { return Game{"Mum’s 井", Presets()[0].WithSeed(123456)} }

func TestACodeOpensAsPeopleSendIt(t *testing.T) {
	if code := friendsGame().Code(); code != handedOut {
		t.Errorf("the code is now %s", code)
	}
	for _, text := range []string{
		handedOut, " " + handedOut + "\r\n", "\ufeff" + handedOut, strings.ToUpper(handedOut), "“" + handedOut + "”.", "`" + handedOut + "`",
		"Try this: " + handedOut + " I got 10", "试试这个：" + handedOut + "。", "<https://example.org/play/?game=" + handedOut + "&lang=zh>",
		"> " + handedOut[:30] + "\r\n> " + handedOut[30:], handedOut[:30] + "\u200b" + handedOut[30:],
		strings.ReplaceAll(handedOut, "-", "–"), strings.ReplaceAll(handedOut, "l", "ｌ"), strings.ReplaceAll(handedOut, "-", "\u00a0-"),
	} {
		if got, err := Decode(text); err != nil || got != friendsGame() {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
	g, _ := Decode(handedOut)
	if mine, theirs := friendsGame().Setup(1), g.Setup(2); mine.Seed != 123456 || theirs.Seed != 123456 {
		t.Errorf("the seeds are %d and %d", mine.Seed, theirs.Seed)
	}
}

func TestABadCodeNamesItsFault(t *testing.T) {
	packed := friendsGame().pack()
	for text, want := range map[string]error{
		"":                                  ErrNoGame,
		"hello":                             ErrNoGame,
		"v115@bhD8BeD8JeAgH":                ErrFumen,
		"https://example.org/?v115%40vhAAg": ErrFumen,
		sharecode.Puzzle.Code(packed):       ErrPuzzle,
		handedOut + strings.Repeat(" ", sharecode.MaxText):        sharecode.ErrTooLong,
		strings.Replace(handedOut, "-1-", "-2-", 1):               sharecode.ErrNewer,
		strings.Replace(handedOut, "-1-", "-", 1):                 sharecode.ErrDamaged,
		seal(append([]byte{tag("tetrathlon")}, packed[1:]...)):    sharecode.ErrNewer,
		seal(append(packed[:len(packed)-1:len(packed)-1], 99, 0)): sharecode.ErrNewer,
		seal(packed[:4]): sharecode.ErrDamaged,
	} {
		if g, err := Decode(text); !errors.Is(err, want) || g != (Game{}) {
			t.Errorf("%.60q: %v, want %v", text, err, want)
		}
	}
	for length := len(sharecode.Game); length < len(handedOut); length++ {
		if _, err := Decode(handedOut[:length] + "…"); !errors.Is(err, sharecode.ErrCutShort) {
			t.Errorf("%d of %d letters: %v", length, len(handedOut), err)
		}
	}
}

func TestNoMistypedLetterGivesAnotherGame(t *testing.T) {
	for at := len(sharecode.Game) + 2; at < len(handedOut); at++ {
		for _, letter := range "abcdefghijklmnopqrstuvwxyz0123456789" {
			text := handedOut[:at] + string(letter) + handedOut[at+1:]
			if g, err := Decode(text); g != friendsGame() && !errors.Is(err, sharecode.ErrDamaged) {
				t.Errorf("%s: %+v, %v", text, g, err)
			}
		}
	}
}

func TestAValueOutOfRangeIsNamed(t *testing.T) {
	for field, change := range map[string]func(*Recipe){
		"goal":      func(r *Recipe) { r.Goal = 1 << 40 },
		"level":     func(r *Recipe) { r.Level = 99 },
		"previews":  func(r *Recipe) { r.Overrides.Previews = game.With(6) },
		"gravity":   func(r *Recipe) { r.NoGravity = true },
		"rules":     func(r *Recipe) { r.Mode, r.Rules = game.Master, "classic" },
		"overrides": func(r *Recipe) { r.Overrides.Waiting = game.With(3) },
	} {
		g := friendsGame()
		change(&g.Recipe)
		_, err := Decode(g.Code())
		if fault, is := errors.AsType[*Fault](err); !is || fault.Field != field {
			t.Errorf("%s: %v", field, err)
		}
	}
}

func TestNoTwoModesOrRuleSetsShareATag(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, rules := range game.RuleIDs() {
			r := From(mode, rules)
			if got, known := ByKey(r.Key()); known != mode.Suits(game.RulesByID(rules)) || known && got != r {
				t.Errorf("%s under %s comes back as %+v", mode, rules, got)
			}
		}
	}
}

func TestPresetsKeepTheKeysOfTheirRecords(t *testing.T) {
	var keys []string
	for _, p := range Presets() {
		if keys = append(keys, p.Key()); p.Check() != nil {
			t.Errorf("%s: %v", p.ID, p.Check())
		}
	}
	if got := strings.Join(keys, " "); got != "f4hvuaqabiaa w4hriaqabtajnmicaa w4hriaqaaeaaeaahamaa 7mhsqaqabekaa f4hxqaqaawajf5abbacashqa w4hquaqabqaaa" {
		t.Errorf("the keys are now %s", got)
	}
}

func TestWhatMakesNoDifferenceMakesNoOtherGame(t *testing.T) {
	r := From(game.Sprint, "modern")
	same := r
	same.Seed, same.Level = 7, 9
	same.Overrides = game.Overrides{
		Previews: game.With(5), Hold: game.With(true), Dealer: game.With(game.Bags), LockDelay: game.With(500 * game.Millisecond),
		Garbage: game.With(0), Messiness: game.With(40),
	}
	if same.Plain() != r {
		t.Errorf("%+v is not %+v", same.Plain(), r)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(append(friendsGame().pack(), "\x00\xff name\n"...))
	f.Fuzz(func(t *testing.T, body []byte) {
		if g, err := Decode(seal(body)); err == nil {
			if again, err := Decode(g.Code()); err != nil || again != g || g.Check() != nil {
				t.Errorf("%+v came back as %+v, %v", g, again, err)
			}
		}
	})
}
