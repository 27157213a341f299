package share

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/sharecode"
	"linefall/internal/task"
)

const double = "shared board=JJJZ....../XXX...XXXX/XXXX.XXXXX queue=OT pieces=1 tspin=2 keys=hcscd"

// released is a code that has been handed out, and must always open.
const released = "linefall-puzzle-1-pdncvtsifrfe2ukizjhsysvr6xzpfcwsamb73ceiba6t3pmirceaqebtalgiuubifrgs2tnv6uhvckgijrgu4lnwgvkcqkjozdglgnkszbhk2lfwzvec4tsoaecaaah77432ygwg"

func TestACodeOpensAsPeopleSendIt(t *testing.T) {
	want, _ := task.Parse(double)
	for _, code := range []string{released, Encode(want)} {
		for _, text := range []string{
			code, " " + code + "\r\n", "\ufeff" + code, strings.ToUpper(code), "“" + code + "”.", "`" + code + "`",
			"Try this: " + code + " it took me 10 minutes", "试试这个：" + code + "。",
			"<https://example.org/play/?puzzle=" + code + "&lang=zh>",
			"> " + code[:50] + "\r\n> " + code[50:], code[:60] + "\u200b" + code[60:],
			strings.ReplaceAll(code, "-", "–"), strings.ReplaceAll(code, "l", "ｌ"),
		} {
			if got, err := Decode(text); err != nil || !reflect.DeepEqual(got, want) || !Mentions(text) {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

func TestABadCodeNamesItsCause(t *testing.T) {
	code := pack(double)
	for text, want := range map[string]error{
		"":                                 ErrNoPuzzle,
		sharecode.Game.Code([]byte("any")): ErrGame,
		"v115@bhD8BeD8JeAgH":               ErrNoPuzzle,
		code + strings.Repeat(" ", sharecode.MaxText):  sharecode.ErrTooLong,
		strings.Replace(code, "-1-", "-2-", 1):         sharecode.ErrNewer,
		code[:40] + "0" + code[41:]:                    sharecode.ErrDamaged,
		code[:len(code)-4] + "aaaa":                    sharecode.ErrDamaged,
		pack(strings.Replace(double, "hcscd", "d", 1)): sharecode.ErrDamaged,
		pack("shared pieces=1"):                        sharecode.ErrDamaged,
		pack(double + strings.Repeat(" ", 1<<20)):      sharecode.ErrDamaged,
	} {
		if _, err := Decode(text); !errors.Is(err, want) {
			t.Errorf("%.60q: %v, want %v", text, err, want)
		}
	}
	for length := len(sharecode.Puzzle); length < len(code); length++ {
		if _, err := Decode(code[:length] + "…"); !errors.Is(err, sharecode.ErrCutShort) {
			t.Errorf("%d of %d letters: %v", length, len(code), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(double)
	f.Add("x queue=II waiting=3 pieces=1 cancel finesse keys=LRf")
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{string(sharecode.Puzzle) + "1-" + text, pack(text)} {
			if got, err := Decode(text); err == nil && (got.Validate() != nil || !solved(got)) {
				t.Errorf("%q gave %v", text, got)
			}
		}
	})
}

func draft(t *testing.T, rules, position string) (*Draft, error) {
	from, err := task.Parse("x " + position + " pieces=1 lines=1")
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := game.NewSetup(rules, game.Practice)
	if rules == "modern" {
		setup = from.Setup()
	}
	m, _ := game.New(setup)
	m.Advance(0, nil)
	return NewDraft(m)
}

func TestADraftIsProvedBeforeItIsShared(t *testing.T) {
	jobs := job.NewScheduler(job.AtOnce).NewOwner()
	for _, c := range []struct {
		position       string
		aim            Aim
		amount, pieces int
		want           Standing
	}{
		{"board=JJJZ....../XXX...XXXX/XXXX.XXXXX queue=OT", Spin, 2, 1, Solvable},
		{"board=JJJZ....../XXX...XXXX/XXXX.XXXXX queue=OST", Spin, 2, 1, Impossible},
		{"board=JJJZ....../XXX...XXXX/XXXX.XXXXX queue=OSTI", Spin, 3, 2, Impossible},
		{"board=XXX....XXX queue=II", Lines, 1, 1, Solvable},
		{"queue=IOJLTSZIOJL", Perfect, 0, 10, Solvable},
		{"queue=IOJLTSZ", Clean, 0, 5, Solvable},
		{"queue=IOJLTSZ", Quad, 0, 5, Impossible},
	} {
		d, err := draft(t, "modern", c.position)
		if err != nil {
			t.Fatal(err)
		}
		d.Aim, d.Amount, d.Pieces = c.aim, c.amount, c.pieces
		puzzle := d.Task()
		if got := Prove(puzzle, jobs).Standing(); got != c.want {
			t.Errorf("%v: standing %d, want %d", puzzle, got, c.want)
		} else if _, err := Decode(Encode(puzzle)); (err == nil) != (got == Solvable) {
			t.Errorf("%v: %v", puzzle, err)
		}
	}
	if _, err := draft(t, "classic", "queue=II"); !errors.Is(err, ErrOtherRules) {
		t.Errorf("under other rules: %v", err)
	}
}
