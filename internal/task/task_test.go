package task

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func parsed(t testing.TB, text string) *Task {
	t.Helper()
	task, err := Parse("test " + text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return task
}

func played(t *testing.T, task *Task, keys string) *Try {
	t.Helper()
	steps, err := ParseKeys(keys)
	if err != nil {
		t.Fatal(err)
	}
	try, err := task.Play(steps)
	if err != nil {
		t.Fatal(err)
	}
	return try
}

const (
	slot = "board=XXXX....../XXX...XXXX/XXXX.XXXXX "
	well = "board=JJ......../XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX "
)

var verdicts = []struct {
	task, keys string
	status     Status
	fault      Fault
}{
	{slot + "queue=T nohold pieces=1 tspin=2", "cscd", Passed, NoFault},
	{slot + "queue=T nohold pieces=1 tspin=2", "cd", Failed, NoFeat},
	{slot + "queue=T nohold pieces=1 tspin=2", "csc", Open, NoFault},
	{slot + "queue=T nohold pieces=1 mini=1", "cscd", Failed, NoFeat},
	{slot + "queue=OT pieces=1 tspin=2", "hcscd", Passed, NoFault},
	{slot + "queue=O hold=T pieces=1 tspin=2", "hcscd", Passed, NoFault},
	{slot + "queue=TOOO pieces=3 tspin=2", "Rd", Failed, NoFeat}, // the only T is spent
	{well + "queue=OIS pieces=2 clear=4", "Rd", Open, NoFault},
	{well + "queue=OIS pieces=2 clear=4", "Rd,cd", Passed, NoFault},
	{well + "queue=OIS pieces=2 clear=4", "hcd,d", Passed, NoFault}, // nothing counts after the verdict
	{well + "queue=OIS pieces=2 clear=4 all", "hcd", Open, NoFault},
	{well + "queue=I nohold pieces=1 dug=4", "cd", Passed, NoFault},
	{well + "queue=I nohold pieces=1 dug=1", "d", Failed, NotDug},
	{"board=JJJ....LLL/XXXXXXXXX. queue=I nohold pieces=1 dug=1", "d", Failed, NotDug},
	{"board=JJJ....LLL/XXXXXXXXX. queue=I nohold pieces=1 lines=1", "d", Passed, NoFault},
	{well + "queue=I nohold pieces=1 attack=5", "cd", Failed, WeakAttack},
	{well + "queue=I nohold pieces=1 lines=5", "cd", Failed, FewLines},
	{well + "queue=I nohold waiting=4 pieces=1 cancel", "cd", Passed, NoFault},
	{well + "queue=I nohold waiting=5 pieces=1 cancel", "cd", Failed, NotCancelled},
	{well + "queue=OI nohold waiting=4 pieces=2 cancel", "Rd", Failed, NotCancelled},
	{well + "queue=O nohold waiting=4 pieces=1 height=8", "Rd", Failed, TooHigh},
	{well + "queue=O nohold waiting=2 pieces=1 height=8", "Rd", Passed, NoFault},
	{well + "queue=II nohold pieces=2 b2b", "cd", Failed, NoBackToBack},
	{"board=XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXX...XXXX/XXXX.XXXXX queue=IT nohold pieces=2 combo=2", "d", Failed, ShortCombo},
	{"board=XXX....XXX/XXX....XXX queue=II nohold pieces=2 combo=2 empty", "d,d", Passed, NoFault},
	{"board=XXX....XXX/XXX....XXX queue=OO nohold pieces=2 empty", "ld,rd", Passed, NoFault},
	{"board=XXX....XXX/XXX....XXX queue=OO nohold pieces=2 empty", "Ld", Failed, NotEmpty},
	{"queue=S nohold pieces=1 covered=0", "d", Failed, Covered},
	{"queue=OO nohold pieces=2 all covered=0 height=2", "d,d", Failed, TooHigh},
	{"queue=OI nohold pieces=2 shape=OO......../OO.XXXX...", "Ld,d", Passed, NoFault},
	{"queue=OI nohold pieces=2 shape=OO......../OO.XXXX...", "d", Failed, OffShape},
	{"queue=OO nohold pieces=2 shape=JJ......../JJ........", "Ld", Failed, OffShape},
	{"board=XXX....XXX queue=IO nohold pieces=2 shape=OO......../OO......../..........", "d,Ld", Passed, NoFault},
	{"queue=O nohold pieces=1 finesse shape=OO......../OO........", "Ld", Passed, NoFault},
	{"queue=O nohold pieces=1 finesse shape=OO......../OO........", "lllld", Failed, WastedPresses},
	{"queue=OOOOOOOOOOOOOO nohold pieces=14 all covered=0", "dddddddddddd", Failed, ToppedOut},
}

func TestVerdicts(t *testing.T) {
	for _, c := range verdicts {
		if status, fault := played(t, parsed(t, c.task), c.keys).Verdict(); status != c.status || fault != c.fault {
			t.Errorf("%s, after %s: %v %q, want %v %q", c.task, c.keys, status, fault, c.status, c.fault)
		}
	}
}

func TestTextComesBackTheSame(t *testing.T) {
	for _, c := range verdicts {
		task := parsed(t, c.task+" keys="+c.keys)
		if again, err := Parse(task.String()); err != nil || !reflect.DeepEqual(again, task) {
			t.Errorf("%s came back as %v (%v)", c.task, again, err)
		}
	}
}

func TestBadTextNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"queue=T pieces=1 lines=1":                            "queue: must have from 2",
		"queue=TQ pieces=1 lines=1":                           "queue: 'Q'",
		"queue=TT pieces=1":                                   "asks for nothing",
		"queue=TT pieces=-1 lines=1":                          "pieces: must be a number",
		"queue=TT pieces=1 liness=1":                          "liness: a task has no such word",
		"queue=TT pieces=1 lines=1 board=XXXXXXXXXX":          "a row is full",
		"queue=TT pieces=1 lines=1 waiting=21":                "waiting garbage",
		"queue=TT pieces=1 board=X......... shape=X.........": "overlaps",
	} {
		if _, err := Parse("bad " + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestSearchEndsAHopelessTry(t *testing.T) {
	task := parsed(t, slot+"queue=OT nohold pieces=2 tspin=2")
	for keys, want := range map[string]Status{"Rd": Open, "d": Failed} {
		try := played(t, task, keys)
		if status, _ := try.Verdict(); status != Open {
			t.Fatalf("after %s, counting alone says %v", keys, status)
		}
		search := NewSearch(try.State())
		for !search.Work(10) {
		}
		try.Conclude(search)
		if status, _ := try.Verdict(); status != want {
			t.Errorf("after %s: %v, want %v", keys, status, want)
		}
	}
}

// passes tries every line, and prunes nothing.
func passes(s State) bool {
	for _, move := range bot.Placements(nil, &s.Position) {
		next := s.After(move)
		if status, _ := next.Verdict(); status == Passed || next.Left() > 0 && next.fault == NoFault && passes(next) {
			return true
		}
	}
	return false
}

func TestSearchAgreesWithBruteForceAndTheEngine(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	goals := []string{"lines=2", "lines=3", "dug=2", "combo=2", "attack=1", "clear=3", "tspin=1", "mini=1", "all covered=1", "all height=3", "waiting=1 cancel"}
	found, hopeless := 0, 0
	for i := range 330 {
		rows := make([]string, 4)
		for y, from := 0, chance.IntN(7); y < len(rows); y++ {
			gap := 1 + chance.IntN(4-y/2)
			rows[y] = strings.Repeat("X", from) + strings.Repeat(".", gap) + strings.Repeat("X", width-from-gap)
		}
		queue := ""
		for range 3 {
			queue += (game.I + game.Kind(chance.IntN(7))).String()
		}
		task := parsed(t, "board="+strings.Join(rows, "/")+" queue="+queue+" pieces=2 "+goals[i%len(goals)]+[]string{"", " nohold", " hold=T"}[i%3])
		search := NewSearch(task.Start())
		for !search.Work(1000) {
		}
		if possible := passes(task.Start()); search.Hopeless() == possible {
			t.Fatalf("%v: hopeless is %v", task, search.Hopeless())
		}
		if search.Line() == nil {
			hopeless++
			continue
		}
		found++
		try, _ := task.Play(PressesOf(task.Start(), search.Line()))
		if status, fault := try.Verdict(); status != Passed {
			t.Fatalf("%v: the line %v is %v %q on the engine", task, search.Line(), status, fault)
		}
	}
	if found < 50 || hopeless < 50 {
		t.Errorf("%d were solved and %d not: too few of one to tell", found, hopeless)
	}
}

func BenchmarkSearch(b *testing.B) {
	task := parsed(b, slot+"queue=OSZT pieces=3 attack=9")
	for b.Loop() {
		NewSearch(task.Start()).Work(10000)
	}
}
