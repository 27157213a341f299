//go:build linux

package main

import (
	"bytes"
	"errors"
	"image"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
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

func (s studio) marathon(path string) error {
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
		return err
	}
	process, err := s.continued(r, `{}`, 2500*game.Millisecond)
	if err != nil {
		return err
	}
	defer process.Kill()
	picture, err := s.Display.Photograph()
	if err != nil {
		return err
	}
	return save(path, picture)
}

// versus films two CPUs, from a moment at which both have something to send.
func (s studio) versus(path string) error {
	const settings = `{"background": "aurora", "window": {"width": 820, "height": 566}}`
	const length, rate = 8 * time.Second, 20
	r, err := findGame(game.Versus, game.Versus, [2]int{7, 6}, replay.Lineup{replay.CPUAt(7), replay.CPUAt(6)}, func(m *game.Match) bool {
		left, right := m.Player(0).Board().Grid(), m.Player(1).Board().Grid()
		return tidy(left) && tidy(right)
	})
	if err != nil {
		return err
	}
	process, err := s.continued(r, settings, 500*game.Millisecond)
	if err != nil {
		return err
	}
	raw := filepath.Join(s.Dir, "film")
	err = s.Display.Film(raw, length, rate)
	if process.Kill(); err != nil {
		return err
	}
	encoder := exec.Command("ffmpeg", "-v", "error", "-y", "-i", raw, "-c:v", "libwebp_anim", "-quality", "70", "-loop", "0", path)
	encoder.Stderr = os.Stderr
	return encoder.Run()
}

func (s studio) review(path string) error {
	r, err := findGame(game.Marathon, game.Marathon, [2]int{3}, replay.Lineup{}, func(m *game.Match) bool { return m.Player(0).Stats().Pieces == 90 })
	if err != nil {
		return err
	}
	process, err := s.launch("shown.lfr", r, `{}`, s.Path("shown.lfr"))
	if err != nil {
		return err
	}
	defer process.Kill()
	// Only the page of a piece has a button to be known by. Its summary is ready when the picture is still.
	if err := s.press("v", func() bool { return s.Display.ShowsMenu() || s.Display.Press("e") != nil }); err != nil {
		return err
	}
	if err := s.Display.Press("Escape"); err != nil {
		return err
	}
	picture, err := s.still()
	if err != nil {
		return err
	}
	return save(path, picture)
}

// continued takes up a game from the title, and returns once it has run for a while.
func (s studio) continued(r *replay.Replay, settings string, after game.Time) (*rig.Process, error) {
	process, err := s.launch("current.lfr", r, settings)
	if err != nil {
		return nil, err
	}
	err = s.press("Return", func() bool {
		saved, _ := s.Current()
		return saved != nil && saved.End >= r.End+after && !s.Display.ShowsMenu()
	})
	if err != nil {
		process.Kill()
	}
	return process, err
}

func (s studio) launch(name string, r *replay.Replay, settings string, args ...string) (*rig.Process, error) {
	if err := errors.Join(s.Put(name, replay.Encode(r)), s.Put("settings.json", []byte(settings))); err != nil {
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

// gallery shows the modes to a player who has yet to play.
func (s studio) gallery(path string) error {
	process, err := s.Run(s.program)
	if err != nil {
		return err
	}
	defer process.Kill()
	if err := rig.Until("the title", s.Display.ShowsMenu); err != nil {
		return err
	}
	if err := s.Display.Press("Down", "Return"); err != nil {
		return err
	}
	picture, err := s.still()
	if err != nil {
		return err
	}
	return save(path, picture)
}
