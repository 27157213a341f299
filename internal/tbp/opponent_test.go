package tbp

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
)

// mockCommand runs this test binary as a bot with a fault, or none.
func mockCommand(args ...string) []string {
	return append([]string{os.Args[0], "-test.run=^TestMockBot$", "--"}, args...)
}

// TestMockBot is the body of the programs that the tests below play against.
func TestMockBot(t *testing.T) {
	if flag.NArg() == 0 {
		return
	}
	defer os.Exit(0)
	fault := flag.Arg(0)
	switch fault {
	case "silent":
		time.Sleep(time.Minute)
	case "sleeper":
		_, err := launch(mockCommand("suspends"), suspension/2, nil).Moves(opening(), 0)
		fmt.Println(err)
		return
	case "host":
		o := Launch(mockCommand("stubborn"))
		_, _ = o.Moves(opening(), 0)
		fmt.Println(o.Name())
		time.Sleep(time.Minute)
	}
	name := flag.Arg(2)
	if fault == "stubborn" {
		child := exec.Command(os.Args[0], mockCommand("silent")[1:]...)
		if flag.Arg(1) == "parent" && child.Start() == nil {
			name = fmt.Sprint(child.Process.Pid)
		}
		name = fmt.Sprint(os.Getpid(), " ", name)
		defer time.Sleep(time.Minute)
	}
	fmt.Printf("a log line\n{\"type\":\"novel\"}\n{\"type\":\"info\",\"name\":%q}\n", name)
	asked := 0
	for r := NewReader(os.Stdin); ; {
		m, err := r.Read()
		if err != nil {
			return
		}
		if log, err := os.OpenFile(flag.Arg(1), os.O_APPEND|os.O_WRONLY, 0); err == nil {
			fmt.Fprint(log, m.Type, " ")
			log.Close()
		}
		switch {
		case m.Type == "rules" && fault == "refuses":
			fmt.Println(`{"type":"error","reason":"unsupported_rules"}`)
			return
		case m.Type == "rules":
			fmt.Println(`{"type":"ready"}`)
		case m.Type == "suggest":
			asked++
			mockAnswer(fault, asked)
		}
	}
}

func mockAnswer(fault string, asked int) {
	move := func(kind string, x, y int, spin string) string {
		return fmt.Sprintf(`{"location":{"type":%q,"orientation":"north","x":%d,"y":%d},"spin":%q}`, kind, x, y, spin)
	}
	moves := move("T", 4, 9, "none") + "," + move("T", 1, 0, "full") + "," + move("I", 7, 0, "none")
	switch {
	case fault == "hangs":
		return
	case fault == "suspends":
		suspendParent()
	case fault == "exits":
		os.Exit(3)
	case fault == "floods" || fault == "rambles":
		for range 1 << 16 {
			fmt.Print(strings.Repeat("x", 1024), map[string]string{"floods": "\n"}[fault])
		}
	case fault == "floats":
		moves = move("T", 4, 9, "none")
	case fault == "steals":
		moves = move("O", 4, 0, "none")
	case fault == "garbles":
		moves = "7"
	case fault == "dithers" || fault == "hesitates" && asked < 3:
		moves = ""
	}
	fmt.Printf(`{"type":"suggestion","moves":[%s]}`+"\n", moves)
}

func opening() bot.Position {
	return bot.Position{
		Rules: game.RulesByID("modern"), CanHold: true,
		Falling: game.Shape{Kind: game.T}, Next: []game.Shape{{Kind: game.I}, {Kind: game.T}, {Kind: game.I}},
	}
}

func TestTheBotThinksOnlyWhileItsMoveIsAwaited(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(log, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	o := Launch(mockCommand("hesitates", log, "a\t$HOME; b"))
	defer o.Close()
	p := opening()
	moves, err := o.Moves(p, 0)
	// The floating move is dropped, and the false spin put right.
	if want := "[{{{T 0} 0 1} none false} {{{I 0} 6 1} none true}]"; err != nil || fmt.Sprint(moves) != want {
		t.Fatalf("got %v and %v, want %s", moves, err, want)
	}
	p, _, _ = p.After(moves[0])
	p.Reveal(game.Shape{Kind: game.S})
	if _, err := o.Moves(p, 0); err != nil {
		t.Fatal(err)
	}
	awaitLog(t, log, "rules start suggest suggest suggest stop start suggest stop ")
	if o.Close(); o.Err() != nil || o.Name() != "a $HOME; b" {
		t.Errorf("after closing: error %v, name %q", o.Err(), o.Name())
	}
}

func awaitLog(t *testing.T, log, want string) {
	t.Helper()
	for tries := 0; ; tries++ {
		heard, _ := os.ReadFile(log)
		if string(heard) == want {
			return
		}
		if time.Sleep(10 * time.Millisecond); tries == 1000 {
			t.Fatalf("the bot heard %q, want %q", heard, want)
		}
	}
}

func TestOpponentForfeits(t *testing.T) {
	for fault, want := range map[string]error{
		"silent": ErrHung, "hangs": ErrHung, "dithers": ErrHung,
		"exits": ErrExited, "refuses": ErrUnsupported,
		"floods": ErrIllegal, "rambles": ErrIllegal, "floats": ErrIllegal, "steals": ErrIllegal, "garbles": ErrIllegal,
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			wait := time.Minute
			if want == ErrHung {
				wait = 300 * time.Millisecond
			}
			o := launch(mockCommand(fault), wait, nil)
			if _, err := o.Moves(opening(), 0); !errors.Is(err, want) || o.Err() != err {
				t.Errorf("got %v and %v, want %v", err, o.Err(), want)
			}
			o.running.Wait() // it is reaped without a Close
		})
	}
	for _, command := range [][]string{nil, {filepath.Join(t.TempDir(), "absent")}, {t.TempDir()}} {
		if _, err := Launch(command).Moves(opening(), 0); !errors.Is(err, ErrMissing) {
			t.Errorf("%q: got %v", command, err)
		}
	}
}

func TestDoomedBotMayOfferNothing(t *testing.T) {
	p := opening()
	for y := range 20 {
		p.Grid[y] = 0b01_1111_1110
	}
	p.Grid[19], p.Grid[18] = 0b11_1111_1110, 0b01_1111_1111
	p.Next = []game.Shape{{Kind: game.O}}
	o := Launch(mockCommand("dithers"))
	defer o.Close()
	p.Falling = game.Shape{Kind: game.O}
	if moves, err := o.Moves(p, 0); len(moves) > 0 || err != nil {
		t.Errorf("got %v and %v", moves, err)
	}
}

// awaitDeath fails unless each process, listed by number, ends.
func awaitDeath(t *testing.T, pids string, count int) {
	t.Helper()
	if len(strings.Fields(pids)) != count {
		t.Fatalf("%q does not list %d processes", pids, count)
	}
	for pid := range strings.FieldsSeq(pids) {
		for tries := 0; ; tries++ {
			if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
				break
			}
			if time.Sleep(10 * time.Millisecond); tries == 1000 {
				t.Fatalf("process %s is still running", pid)
			}
		}
	}
}

func needProcessTable(t *testing.T) {
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		t.Skip("this system lists no processes under /proc")
	}
}

func TestCloseEndsAStubbornBotAndItsChild(t *testing.T) {
	needProcessTable(t)
	o := Launch(mockCommand("stubborn", "parent"))
	_, err := o.Moves(opening(), 0)
	if o.Close(); err != nil {
		t.Fatal(err)
	}
	awaitDeath(t, o.Name(), 2)
}

func TestBotDiesWithTheGame(t *testing.T) {
	needProcessTable(t)
	host := exec.Command(os.Args[0], mockCommand("host")[1:]...)
	out, err := host.StdoutPipe()
	if err == nil {
		err = host.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	pid, _ := bufio.NewReader(out).ReadString('\n')
	_ = host.Process.Kill()
	_ = host.Wait()
	awaitDeath(t, pid, 1)
}

const suspension = 3 * time.Second

// suspendParent does to the game what Ctrl+Z and fg do. The bot is slow to wake, as after a closed lid.
func suspendParent() {
	signal := func(name string) { _ = exec.Command("sh", "-c", fmt.Sprint("kill -", name, " ", os.Getppid())).Run() }
	signal("STOP")
	time.Sleep(suspension)
	signal("CONT")
	time.Sleep(50 * time.Millisecond)
}

func TestTimeSuspendedIsNotHeldAgainstTheBot(t *testing.T) {
	needProcessTable(t)
	t.Parallel()
	if out, err := exec.Command(os.Args[0], mockCommand("sleeper")[1:]...).Output(); string(out) != "<nil>\n" || err != nil {
		t.Errorf("the game printed %q, with %v", out, err)
	}
}
