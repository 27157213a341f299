package cpu

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/tbp"
)

var (
	serve   = flag.Bool("serve", false, "be a bot instead of running tests")
	program = flag.String("linefall", "", "a built game, whose bot command stands in for the test binary")
)

func TestMain(m *testing.M) {
	if flag.Parse(); !*serve {
		os.Exit(m.Run())
	}
	if tbp.Serve(os.Stdin, os.Stdout, os.Stderr, "test") != nil {
		os.Exit(1)
	}
}

func botCommand() []string {
	if *program != "" {
		return []string{*program, "bot"}
	}
	return []string{must(os.Executable()), "-serve"}
}

func TestOutsideBotPlaysThroughGarbage(t *testing.T) {
	// The rival's first piece empties its board, which sends ten lines.
	m := must(game.New(position(game.Versus, "I", "XXX....XXX")))
	tap(m, 1, game.Left, game.Hard)
	rival, outside := greedy(), Outside(botCommand(), 1, job.NewScheduler(job.InBackground))
	defer outside.Close()
	rose, lines := 0, 0
	for outside.Err() == nil && !m.Over() && (rose == 0 || lines < 8) {
		length := frame
		if outside.state == deciding && !outside.thinking.Done() {
			length = 0
			time.Sleep(time.Millisecond)
		}
		for _, e := range playFrame(m, length, nil, rival, outside) {
			if e.Player == 1 && e.Type == game.Rose {
				rose, lines = rose+e.Count, 0
			} else if e.Player == 1 {
				lines += e.Clear.Lines
			}
		}
	}
	if outside.Err() != nil || outside.Name() != "Linefall" || rose == 0 || lines < 8 {
		t.Errorf("%q: error %v, %d lines cleared since the last of %d rose", outside.Name(), outside.Err(), lines, rose)
	}
}

func TestOutsideBotForfeits(t *testing.T) {
	for _, c := range []struct {
		rules   string
		command []string
		want    error
	}{
		{"modern", []string{filepath.Join(t.TempDir(), "absent")}, ErrMissing},
		{"classic", botCommand(), ErrUnsupported},
	} {
		m, p := must(game.New(setupOf(c.rules, game.Versus, 1))), Outside(c.command, 1, job.NewScheduler(job.InBackground))
		for ; p.Err() == nil; time.Sleep(time.Millisecond) {
			playFrame(m, 0, nil, p)
		}
		if _, ok := p.Next(m, game.Second); ok || !errors.Is(p.Err(), c.want) {
			t.Errorf("pressed a key: %t; error %v, want %v", ok, p.Err(), c.want)
		}
		p.Close()
	}
}
