//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"linefall/game"
	"linefall/internal/rig"
)

// X's codes for the keys at these positions of a US keyboard.
const codeQ, codeY, codeZ, codeM, codeSemicolon, codeCaps, codeControl = "24", "29", "52", "58", "47", "66", "37"

func (d *desk) launchProbe(environment []string, args ...string) (*rig.Process, *transcript) {
	need(d.t, "setxkbmap")
	path, err := built.inputProbe()
	must(d.t, err)
	process, err := d.Run("env", slices.Concat(environment, []string{path}, args)...)
	must(d.t, err)
	d.t.Cleanup(process.Kill)
	s := &transcript{t: d.t, output: process.Output}
	s.awaitFocus("true")
	return process, s
}

func (d *desk) do(commands string) { must(d.t, d.Display.Do(strings.Fields(commands)...)) }

// inOneFrame sends keys while the program stands still.
func (d *desk) inOneFrame(process *rig.Process, commands string) {
	must(d.t, process.Signal(syscall.SIGSTOP))
	d.do(commands)
	must(d.t, process.Signal(syscall.SIGCONT))
}

func TestKeysOfTheWindow(t *testing.T) {
	d, _ := newDesk(t, "")
	process, s := d.launchProbe(nil)

	d.inOneFrame(process, "key --delay 0 space sleep 0.004 key --delay 0 Left Left x")
	lines := s.expect("keys within a frame", taps("Space:_", "ArrowLeft:_", "ArrowLeft:_", "X:x")...)
	space, _ := strconv.Atoi(lines[0][1])
	left, _ := strconv.Atoi(lines[2][1])
	if left-space < 3 || lines[0][2] != "true" { // a millisecond may be lost to rounding
		t.Errorf("keys at least 4 ms apart came as %q", lines)
	}

	d.do("keydown c")
	until(t, "auto-repeat", func() bool { return strings.Count(process.Output(), "typed") > 5 })
	d.do("keyup c")
	s.expect("a held key", taps("C:c")...)

	for _, c := range []struct {
		layout, codes string
		want          []string
	}{
		{"de", codeY + " " + codeZ + " " + codeSemicolon + " F2", append(taps("Y:z", "Z:y", "Semicolon:_"), "Y,Ö,Ctrl,F11")},
		{"fr", codeQ + " " + codeM + " " + codeSemicolon, taps("Q:a", "M:_", "Semicolon:m")},
		{"us -variant dvorak", codeZ + " " + codeY, taps("Z:_", "Y:f")},
		{"ru", codeZ + " " + codeSemicolon, taps("Z:z", "Semicolon:_")},
		{"gr", codeQ, taps("Q:q")},
		{"us -option caps:swapescape", codeCaps, taps("Escape:_")},
		{"us -option ctrl:nocaps", codeCaps + "+" + codeControl + "+" + codeZ, []string{"+ControlLeft:_", "+Z:z"}},
	} {
		must(t, d.Display.SetLayout(strings.Fields(c.layout)...))
		if strings.Contains(c.codes, "+") {
			d.do("keydown " + c.codes)
		} else {
			d.do("key " + c.codes)
		}
		s.expect(c.layout, c.want...)
	}

	must(t, d.Display.Focus(false))
	s.expect("keys held as the focus goes", "-Z:z", "-ControlLeft:_")
	s.awaitFocus("false")
	d.do("keyup " + codeCaps + "+" + codeControl + "+" + codeZ + " mousemove 280 210 key x")
	must(t, d.Display.Focus(true))
	d.do("key Right")
	s.expect("no keys from while it was away", taps("ArrowRight:_")...)
}

func TestKeysWithNoSecondConnection(t *testing.T) {
	d, _ := newDesk(t, "")
	must(t, d.Display.SetLayout("de"))
	_, s := d.launchProbe(nil, "deaf")
	d.do("key " + codeY)
	equal(t, "ordered", s.expect("a polled key", taps("Y:z")...)[0][2], "false")
}

func TestChoosingAFileOnTheDesktop(t *testing.T) {
	d, _ := newDesk(t, "")
	_, s := d.launchProbe([]string{"PATH=" + d.Dir})
	small, huge := filepath.Join(d.Dir, "a 录像.lfr"), filepath.Join(d.Dir, "huge.lfr")
	must(t, os.WriteFile(small, []byte("moves"), 0o644))
	must(t, os.WriteFile(huge, nil, 0o644))
	must(t, os.Truncate(huge, 101<<20))
	for _, c := range []struct{ dialog, script, want string }{
		{"other", "", "no files: no dialog for choosing a file is available"},
		{"kdialog", fmt.Sprintf("echo '%s'", huge), `huge.lfr: "" the file is larger than 100 MB`},
		{"zenity", "exit 1", "no files: <nil>"},
		{"zenity", fmt.Sprintf(`case "$*" in *"Open a replay"*"*.lfr *.png *.LFR"*) echo '%s';; esac`, small), `a 录像.lfr: "moves" <nil>`},
	} {
		must(t, os.WriteFile(filepath.Join(d.Dir, c.dialog), []byte("#!/bin/sh\n"+c.script), 0o755))
		d.do("key F3")
		s.expect(c.dialog, c.want)
	}
}

func TestFastKeysAndAHangUp(t *testing.T) {
	d, p := newDesk(t, "")
	process := d.launch("--mute", "--mode", "Practice")
	p.running()
	want := []game.Button{game.Hard, game.Left, game.Left, game.CW}
	// A frame so late that it pauses the game loses its keys.
	p.playOn("the keys to be taken", func() bool {
		if len(pressed(t, d.current(), 0)) == 0 && !p.inMenu() {
			d.inOneFrame(process, "key --delay 0 space sleep 0.004 key --delay 0 Left Left x")
			p.running()
		}
		return len(pressed(t, d.current(), 0)) > 0
	})
	before := d.current()
	equal(t, "presses", fmt.Sprint(pressed(t, before, 0)), fmt.Sprint(want))

	must(t, process.Signal(syscall.SIGHUP))
	equal(t, "exit status", process.Status(), 0)
	if after := d.current(); after == nil || after.End < before.End {
		t.Errorf("the game left after %d µs is %+v", before.End, after)
	}
}
