package ui

import (
	"errors"
	"fmt"
	"os"

	"linefall/assets"
	"linefall/audio"
	"linefall/internal/picture"
	"linefall/internal/replay"
	"linefall/ui/internal/input"
)

// The id in the settings, and the names in the store, of what the player has brought.
const (
	own           = "own"
	ownBackground = "background"
	ownMusic      = "music"
)

var errUnknownFile = errors.New("not a picture, music or a replay")

// followBackground starts to load the chosen picture, if it is not the one on show.
func (a *app) followBackground() {
	id := a.settings.Background
	if a.backdrop.id == id {
		return
	}
	a.backdrop.id = id
	a.later(func() func() {
		data, err := assets.Background(id), error(nil)
		if id == own {
			data, err = a.store.LoadFile(ownBackground)
		}
		decoded, decodeErr := picture.Decode(data)
		return func() {
			switch {
			case a.backdrop.id != id:
			case err == nil && decodeErr == nil:
				a.backdrop.arrived = decoded
			case id == own:
				a.notify("notice.noOwnPicture")
				a.settings.Background = assets.Backgrounds()[0]
			}
		}
	})
}

// followMusic loads the player's own music the first time that it is chosen.
func (a *app) followMusic() {
	if a.settings.Track != own || a.musicAsked {
		return
	}
	a.musicAsked = true
	a.later(func() func() {
		data, err := a.store.LoadFile(ownMusic)
		var music *audio.Music
		if err == nil {
			music, err = audio.DecodeMusic(data)
		}
		return func() {
			if err == nil {
				a.sound.SetOwnMusic(music)
				return
			}
			a.notify("notice.noOwnMusic")
			a.settings.Track, a.musicAsked = allTracks, false
		}
	})
}

// openDropped takes each dropped file as a replay, a background or music, by its content.
func (a *app) openDropped(drop input.Drop) {
	const mostAtOnce = 4
	a.top().interrupt()
	go func() {
		files, err := drop()
		if err != nil {
			a.tasks <- func() { a.refuse(err, "notice.cannotOpen", "") }
		}
		for _, file := range files[:min(len(files), mostAtOnce)] {
			then, err := a.takeFile(file)
			if err != nil {
				then = func() { a.refuse(err, "notice.cannotOpen", file.Name) }
			}
			a.tasks <- then
		}
	}()
}

// takeFile runs off the frame, and returns what is left to do on it.
func (a *app) takeFile(file input.File) (then func(), err error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	if decoded, err := picture.Decode(data); !errors.Is(err, picture.ErrFormat) {
		return a.keep(ownBackground, data, err, func() {
			a.settings.Background, a.backdrop.id, a.backdrop.arrived = own, own, decoded
			a.notify("notice.newPicture", file.Name)
		})
	}
	if music, err := audio.DecodeMusic(data); !errors.Is(err, audio.ErrFormat) {
		return a.keep(ownMusic, data, err, func() {
			a.settings.Track, a.musicAsked = own, true
			a.sound.SetOwnMusic(music)
			a.notify("notice.newMusic", file.Name)
		})
	}
	recording, err := verify(replay.Decode(data))
	if errors.Is(err, replay.ErrNotReplay) {
		return nil, errUnknownFile
	}
	return func() {
		a.home()
		a.watch(recording)
	}, err
}

// keep stores a file that has decoded. One that cannot be stored still serves until the game closes.
func (a *app) keep(name string, data []byte, decodeErr error, use func()) (then func(), err error) {
	if decodeErr != nil {
		return nil, decodeErr
	}
	saveErr := a.store.SaveFile(name, data)
	return func() {
		if use(); saveErr != nil {
			a.notify("notice.noCopy", saveErr.Error())
		}
	}, nil
}

// watchFile opens the replay that the command line names.
func (a *app) watchFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	recording, err := verify(replay.Read(file))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	a.watch(recording)
	return nil
}

// recording is a replay that has been re-run and found true.
type recording struct {
	*replay.Replay
	viewer *replay.Viewer
}

func verify(r *replay.Replay, err error) (recording, error) {
	if err != nil {
		return recording{}, err
	}
	viewer, err := replay.NewViewer(r)
	return recording{r, viewer}, err
}

// readStored loads one of the store's replays. It may block.
func (a *app) readStored(name string) (recording, error) {
	data, err := a.store.ReadReplay(name)
	if err != nil {
		return recording{}, err
	}
	return verify(replay.Decode(data))
}

// openStored loads a replay off the frame, and uses it unless the player has moved on.
func (a *app) openStored(name string, use func(recording)) {
	from := a.top()
	a.later(func() func() {
		r, err := a.readStored(name)
		return func() {
			if err != nil {
				a.refuse(err, "notice.cannotOpen", name)
			} else if a.top() == from {
				use(r)
			}
		}
	})
}
