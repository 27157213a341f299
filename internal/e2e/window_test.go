//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

func TestFromTitleToGameOver(t *testing.T) {
	const clearLevel = 0.008
	d, p := newDesk(t, `, "track": "jasmine"`) // in C, where a single has its two partials
	d.addSpeakers()
	d.launch()
	until(t, "the title", p.inMenu)
	until(t, "music", d.sounding)
	if d.current() != nil {
		t.Fatal("a game began with no key pressed")
	}

	var beforeClear int
	m := p.clearLine(func() { beforeClear = len(d.Speakers.Heard()) })
	if last := m.Player(0).Stats().Last; last.Lines != 1 || last.Points != 100 {
		t.Fatalf("the first clear is %+v, want one line for 100 points", last)
	}
	until(t, "the clear's sound", func() bool { return singleClear(d.Speakers.Heard()[beforeClear:]) > clearLevel })
	heard := d.Speakers.Heard()
	before, after := singleClear(heard[:beforeClear]), singleClear(heard[beforeClear:])
	if t.Logf("the clear's partials: %.4f before it, %.4f with it", before, after); before > clearLevel {
		t.Error("the clear's sound came before any clear")
	}

	r := p.topOut(0)
	if got, earlier := r.Result.Players[0], m.Player(0).Stats(); got.Lines < 1 || got.Score <= earlier.Score {
		t.Errorf("the stored game has %d lines and %d points; at the clear there were %d", got.Lines, got.Score, earlier.Score)
	}
	p.expectRecord(r)

	until(t, "the result", func() bool { d.key("space"); return p.inMenu() })
	d.key(slices.Repeat([]string{"space"}, 70)...) // about five seconds
	if d.current() != nil || !p.inMenu() {
		t.Fatal("Space dismissed the result")
	}
	d.accept()
	if next := p.running(); next.Setup().Seed == r.Setup.Seed || next.Mode() != game.Marathon {
		t.Errorf("Enter began %s with seed %d, want Marathon with a new one", next.Mode(), next.Setup().Seed)
	}
}

func TestAPauseMufflesTheMusic(t *testing.T) {
	d, p := newDesk(t, `, "track": "afterburn", "effects_volume": 0`)
	d.addSpeakers()
	d.launch("--seed", "7")
	const open, muffled = 0.1, 0.05
	p.playOn("bright music", func() bool { return brightness(d.Speakers.Heard()) > open })
	until(t, "muffled music", func() bool {
		if !p.inMenu() {
			must(t, d.Display.Focus(false))
		}
		level := brightness(d.Speakers.Heard())
		return level > 0 && level < muffled
	})
	must(t, d.Display.Focus(true))
	p.playOn("bright music again", func() bool { return brightness(d.Speakers.Heard()) > open })
}

func TestEscapeExitsFromTitle(t *testing.T) {
	d, p := newDesk(t, "")
	process := d.launch()
	until(t, "the title", p.inMenu)
	until(t, "the game to exit", func() bool { d.key("Escape"); return !process.Running() })
	equal(t, "exit status", process.Status(), 0)
	equal(t, "output", process.Output(), "")
}

func (d *desk) sounding() bool {
	return slices.ContainsFunc(d.Speakers.Heard(), func(sample float64) bool { return sample > 0.02 })
}

func TestKilledGameContinues(t *testing.T) {
	d, p := newDesk(t, "")
	process := d.launch("--seed", "7")
	p.startWithSomethingToLose()
	process.Kill()
	was := d.current()
	d.launch()
	p.expectToContinue(was)
}

func TestTwoPlayers(t *testing.T) {
	d, p := newDesk(t, `, "opponent": "human", "goals": {"versus": 1}, "mode": "versus"`)
	d.keys = [2]keyboard{
		{game.Left: "a", game.Right: "d", game.Soft: "s", game.Hard: "space", game.CW: "w", game.CCW: "q", game.Hold: "e"},
		{game.Left: "Left", game.Right: "Right", game.Soft: "Down", game.Hard: "Return", game.CW: "Up", game.CCW: "slash", game.Hold: "period"},
	}
	d.launch()
	m := p.running()
	equal(t, "the right player's queue", fmt.Sprint(m.Player(1).Next()), fmt.Sprint(m.Player(0).Next()))
	for board := range 2 {
		others := len(pressed(t, d.current(), 1-board))
		p.expectButtons(board, game.Left, game.Right, game.CW, game.CCW, game.Hold, game.Soft, game.Hard)
		equal(t, "presses on the other board", len(pressed(t, d.current(), 1-board)), others)
	}
	r := p.topOut(0)
	equal(t, "rounds won", rerun(t, r).Wins(), [2]int{0, 1})
	equal(t, "players", r.Meta.Players, replay.Lineup{})
}

func TestMissingOpponentStartsNothing(t *testing.T) {
	d, p := newDesk(t, "")
	process := d.launch("--mute", "--opponent", filepath.Join(d.Dir, "nobody"))
	until(t, "the title", p.inMenu)
	until(t, "the game to exit", func() bool { d.key("Escape"); return !process.Running() })
	equal(t, "exit status", process.Status(), 0)
	equal(t, "games filed", len(d.finished()), 0)
	equal(t, "a game is unfinished", d.current() != nil, false)
}

func TestOwnBotAsOpponent(t *testing.T) {
	d, p := newDesk(t, "")
	// Muted, the game starts no other process.
	process := d.launch("--mute", "--opponent", program(t), "--", "bot")
	botPlays := func() int {
		p.await("the bot's pieces", func(m *game.Match) bool { return m.Player(1).Stats().Pieces >= 4 })
		equal(t, "opponent", d.current().Meta.Players[1], replay.BotNamed("linefall"))
		children := process.Children()
		if len(children) != 1 {
			t.Fatalf("the game's processes are %v, want one", children)
		}
		return children[0]
	}
	bot := botPlays()
	r := p.topOut(0)
	equal(t, "rounds won", rerun(t, r).Wins(), [2]int{0, 2})
	until(t, "the bot to end with the match", func() bool { return !alive(bot) })

	bot = botPlays() // in the next match
	process.Kill()
	until(t, "the bot to end with the game", func() bool { return !alive(bot) })
}

// alive is false too for a process that has ended and that nobody has collected.
func alive(id int) bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
	return err == nil && !strings.Contains(string(status), "State:\tZ")
}

func TestNoDisplay(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("with no X server, Ebitengine would draw on this machine's own frame buffer")
	}
	process, err := rig.Home{Dir: t.TempDir()}.Run(program(t))
	must(t, err)
	defer process.Kill()
	until(t, "the game to give up", func() bool { return !process.Running() })
	equal(t, "exit status", process.Status(), 1)
	if out := process.Output(); !strings.HasPrefix(out, "linefall: no display found") || strings.Count(out, "\n") != 1 {
		t.Errorf("the game printed %q, want one line that says no display was found", out)
	}
}

func TestNoSoundDevice(t *testing.T) {
	d, p := newDesk(t, "")
	process := d.launch()
	p.running()
	until(t, "the search for a device to end", func() bool { return len(process.Children()) == 0 })
	p.startWithSomethingToLose()
	equal(t, "the game is running", process.Running(), true)
	equal(t, "output", process.Output(), "")
}

func TestSoundServerDies(t *testing.T) {
	d, p := newDesk(t, "")
	d.addSpeakers()
	process := d.launch("--seed", "7")
	p.startWithSomethingToLose()
	p.playOn("music", d.sounding)
	d.Speakers.Close()
	p.drop(p.running())
	var err error
	d.Speakers, err = d.Speakers.Reopen()
	must(t, err)
	t.Cleanup(d.Speakers.Close)
	p.playOn("the music to come back", d.sounding)
	equal(t, "the game is running", process.Running(), true)
	equal(t, "output", process.Output(), "")
}

func TestLosingFocusPauses(t *testing.T) {
	d, p := newDesk(t, "")
	d.launch("--mute", "--seed", "7")
	p.running()
	must(t, d.Display.Focus(false))
	was := p.awaitPause()
	must(t, d.Display.Focus(true))
	p.expectToContinue(was)
}
