//go:build linux

package rig

import (
	"os"
	"path/filepath"

	"linefall/internal/replay"
)

// Home is one player's computer: a home folder, and perhaps a display and speakers.
type Home struct {
	Dir      string
	Display  *Display
	Speakers *Speakers
}

// Run starts a program there.
func (h Home) Run(program string, args ...string) (*Process, error) {
	// An empty configuration keeps ALSA from the machine's own sound card.
	env := []string{"HOME=" + h.Dir, "XDG_RUNTIME_DIR=" + h.Dir, "ALSA_CONFIG_PATH=" + os.DevNull}
	socket := filepath.Join(h.Dir, "no-sound-server")
	if h.Speakers != nil {
		socket = h.Speakers.socket
	}
	if h.Display != nil {
		env = append(env, "DISPLAY="+h.Display.name)
	}
	return start(append(env, "PULSE_SERVER=unix:"+socket), program, args...)
}

// Path returns where a file of the game's data folder lies.
func (h Home) Path(name string) string { return filepath.Join(h.Dir, ".config", "linefall", name) }

// Put writes a file into the data folder.
func (h Home) Put(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(h.Path(name)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(h.Path(name), data, 0o600)
}

// Current returns the unfinished game as last saved, or nil if there is none.
func (h Home) Current() (*replay.Replay, error) { return readReplay(h.Path("current.lfr")) }

// Finished returns the stored games, the oldest first.
func (h Home) Finished() (games []*replay.Replay, err error) {
	paths, err := filepath.Glob(h.Path("replays/*.lfr"))
	for _, path := range paths {
		r, err := readReplay(path)
		if err != nil {
			return nil, err
		}
		if r != nil {
			games = append(games, r)
		}
	}
	return games, err
}

func readReplay(path string) (*replay.Replay, error) {
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return replay.Decode(data)
}
