//go:build !js

package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"
)

const gamesEach = 25

// TestMain turns into a copy of the game when the test below starts it as one.
func TestMain(m *testing.M) {
	dir := os.Getenv("LINEFALL_TEST_FOLDER")
	if dir == "" {
		os.Exit(m.Run())
	}
	first, _ := strconv.ParseUint(os.Getenv("LINEFALL_TEST_SEED"), 10, 64)
	s := Open(dir, nil)
	fmt.Println("open")
	fmt.Scanln()
	for seed := first; seed < first+gamesEach; seed++ {
		s.SaveCurrent(unfinished(seed, 0))
		s.Flush()
		s.Finish(lost(seed))
	}
	s.SaveCurrent(unfinished(first+gamesEach, 3))
	fmt.Printf("notices: %q\n", told(s))
	io.Copy(io.Discard, os.Stdin)
}

type process struct {
	*exec.Cmd
	in  io.Writer
	out *bufio.Scanner
}

func startCopy(t *testing.T, dir string, seed int) process {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "LINEFALL_TEST_FOLDER="+dir, fmt.Sprint("LINEFALL_TEST_SEED=", seed))
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	p := process{cmd, in, bufio.NewScanner(out)}
	t.Cleanup(p.kill)
	equal(t, p.line(), "open")
	return p
}

func (p process) line() string {
	p.out.Scan()
	return p.out.Text()
}

func (p process) kill() {
	p.Process.Kill()
	p.Wait()
}

func TestTwoProcessesShareAFolder(t *testing.T) {
	dir := t.TempDir()
	one, other := startCopy(t, dir, 100), startCopy(t, dir, 200)
	fmt.Fprintln(one.in)
	fmt.Fprintln(other.in)
	equal(t, one.line(), `notices: ""`)
	equal(t, other.line(), `notices: ""`)

	s := openIn(t, dir)
	equal(t, s.Totals().Games, 2*gamesEach)
	equal(t, len(s.History(marathon)), 2*gamesEach)
	equal(t, len(s.Replays()), 2*gamesEach)
	equal(t, s.Unfinished(), nil)

	other.kill()
	s.Refresh()
	equal(t, encoded(take(t, s)), encoded(unfinished(200+gamesEach, 3)))
	one.kill()
	equal(t, encoded(take(t, openIn(t, dir))), encoded(unfinished(100+gamesEach, 3)))
	equal(t, openIn(t, dir).Unfinished(), nil)
}
