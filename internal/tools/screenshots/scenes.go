//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/bits"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/cpu"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

// studio is an empty home in which to set one scene.
type studio struct {
	rig.Home
	program string
}

func (s studio) marathon() (*image.RGBA, error) {
	// In Marathon the CPU keeps its stack very low. Against an idle opponent it builds one worth looking at.
	r, err := findGame(game.Marathon, game.Versus, [2]int{4}, replay.Lineup{}, func(m *game.Match) bool {
		p := m.Player(0)
		held, _ := p.Hold()
		piece, _ := p.Piece()
		stack := p.Board().Grid()
		withGhost := stack
		m.Rules().Place(&withGhost, m.Rules().Dropped(&stack, piece))
		return p.Stats().Lines >= 10 && p.Stats().Level <= 4 && held != game.None && tidy(stack) && tidy(withGhost)
	})
	if err != nil {
		return nil, err
	}
	return s.continued(r, "dusk", 2500*game.Millisecond)
}

func (s studio) versus() (*image.RGBA, error) {
	r, err := findGame(game.Versus, game.Versus, [2]int{6, 5}, replay.Lineup{1: replay.CPUAt(5)}, func(m *game.Match) bool {
		left, right := m.Player(0).Board().Grid(), m.Player(1).Board().Grid()
		waiting, _ := m.Player(0).Incoming(m.Now())
		return waiting >= 3 && min(left.Height(), right.Height()) >= 8 && max(left.Height(), right.Height()) <= 13
	})
	if err != nil {
		return nil, err
	}
	return s.continued(r, "aurora", 500*game.Millisecond)
}

func (s studio) review() (*image.RGBA, error) {
	r, err := findGame(game.Marathon, game.Marathon, [2]int{3}, replay.Lineup{}, func(m *game.Match) bool { return m.Player(0).Stats().Pieces == 90 })
	if err != nil {
		return nil, err
	}
	process, err := s.launch("shown.lfr", r, "dusk", s.Path("shown.lfr"))
	if err != nil {
		return nil, err
	}
	defer process.Kill()
	// The review's buttons come with its first graded piece, and it has ended when the picture is still.
	if err := s.press("v", s.Display.ShowsMenu); err != nil {
		return nil, err
	}
	if _, err := s.still(); err != nil {
		return nil, err
	}
	// The first mistakes are made on an almost empty board.
	if err := s.Display.Press("Down", "Down"); err != nil {
		return nil, err
	}
	return s.still()
}

// continued takes up a game from the title, and photographs it after it has run for a while.
func (s studio) continued(r *replay.Replay, background string, after game.Time) (*image.RGBA, error) {
	process, err := s.launch("current.lfr", r, background)
	if err != nil {
		return nil, err
	}
	defer process.Kill()
	err = s.press("Return", func() bool {
		saved, _ := s.Current()
		return saved != nil && saved.End >= r.End+after && !s.Display.ShowsMenu()
	})
	if err != nil {
		return nil, err
	}
	return s.Display.Photograph()
}

func (s studio) launch(name string, r *replay.Replay, background string, args ...string) (*rig.Process, error) {
	settings := fmt.Appendf(nil, `{"background": %q}`, background)
	if err := errors.Join(s.Put(name, replay.Encode(r)), s.Put("settings.json", settings)); err != nil {
		return nil, err
	}
	return s.Run(s.program, args...)
}

// press repeats a key every second until it has had its effect.
func (s studio) press(key string, effect func() bool) (err error) {
	pressed := time.Now()
	waited := rig.Until("the effect of "+key, func() bool {
		if time.Since(pressed) > time.Second {
			err, pressed = s.Display.Press(key), time.Now()
		}
		return err != nil || effect()
	})
	return errors.Join(err, waited)
}

// still photographs the window once it has stopped changing.
func (s studio) still() (picture *image.RGBA, err error) {
	waited := rig.Until("a still picture", func() bool {
		time.Sleep(2 * time.Second)
		last := picture
		picture, err = s.Display.Photograph()
		return err != nil || last != nil && bytes.Equal(last.Pix, picture.Pix)
	})
	return picture, errors.Join(err, waited)
}

// findGame has CPUs play seed after seed until a game is as wanted just after a key, and returns it up to there.
// They may choose their keys as if it were of another mode.
func findGame(mode, playedAs game.Mode, levels [2]int, players replay.Lineup, wanted func(*game.Match) bool) (*replay.Replay, error) {
	setup, err := game.NewSetup("modern", mode)
	if err != nil {
		return nil, err
	}
	setup.Handling = [2]game.Handling{cpu.Handling(), cpu.Handling()}
	for setup.Seed = 1; setup.Seed <= 200; setup.Seed++ {
		recorder, err := replay.NewRecorder(setup, replay.Meta{Started: time.Now(), Players: players})
		if err != nil {
			return nil, err
		}
		played, m, found := setup, recorder.Match(), false
		if playedAs != mode {
			played.Mode, played.Goal = playedAs, playedAs.Goals(m.Rules())[0]
		}
		_, err = cpu.Play(played, levels, setup.Seed, 120*game.Second, func(_ *game.Match, in game.Input) bool {
			recorder.Apply(in, nil)
			found = in.Player == 0 && !in.Down && !m.RoundOver() && wanted(m)
			return !found
		})
		if found || err != nil {
			return recorder.Replay(), err
		}
	}
	return nil, errors.New("no seed gives the wanted position")
}

// tidy reports whether a stack has six well-filled rows, and no more covered cells than a T-slot has.
func tidy(grid game.Grid) bool {
	return bot.CountCovered(&grid) <= 1 && bits.OnesCount16(grid[5]) >= 7
}
