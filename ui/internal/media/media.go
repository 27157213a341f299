// Package media loads the background and the music that the settings name,
// takes the files that the player brings, and makes backups.
package media

import (
	"image"

	"linefall/assets"
	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/picture"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
)

// Files keeps copies of what the player has brought. [store.Store] describes the methods.
type Files interface {
	SaveFile(name string, data []byte) error
	LoadFile(name string) ([]byte, error)
	KeepReplay(*replay.Replay) (name string, added bool)
	Backup() ([]byte, error)
	Restore([]byte) (store.Summary, error)
}

// Loader does its work off the frame.
type Loader struct {
	Settings *store.Settings
	Files    Files
	Backdrop *stage.Backdrop
	Sound    *audio.Sound
	Notices  *shell.Notices
	Jobs     *job.Owner
	Restored func()               // says that the store has changed
	Watch    func(*replay.Viewer) // opens a replay that the player has brought

	background string // the id of the one on show, or on its way
	musicAsked bool
}

// FollowSettings is for every frame. It starts to load what has been chosen and is not there yet.
func (l *Loader) FollowSettings() {
	if l.background != l.Settings.Background {
		l.loadBackground(l.Settings.Background)
	}
	if l.Settings.Track == store.Own && !l.musicAsked {
		l.loadOwnMusic()
	}
}

func (l *Loader) loadBackground(id string) {
	l.background = id
	job.Go(l.Jobs, func() (*image.RGBA, error) {
		if id != store.Own {
			return picture.Decode(assets.Background(id))
		}
		return l.loadOwnPicture()
	}, func(decoded *image.RGBA, err error) {
		switch {
		case l.background != id:
		case err == nil && id == store.Own:
			l.Backdrop.ShowDarkened(decoded)
		case err == nil:
			l.Backdrop.Show(decoded)
		case id == store.Own:
			l.Notices.Notify("notice.noOwnPicture")
			l.Settings.Background = assets.Backgrounds()[0]
		}
	})
}

func (l *Loader) loadOwnMusic() {
	l.musicAsked = true
	job.Go(l.Jobs, func() (*audio.Music, error) {
		data, err := l.Files.LoadFile(store.OwnMusic)
		if err != nil {
			return nil, err
		}
		return audio.DecodeMusic(data)
	}, func(music *audio.Music, err error) {
		if err == nil {
			l.Sound.SetOwnMusic(music)
			return
		}
		l.Notices.Notify("notice.noOwnMusic")
		l.Settings.Track, l.musicAsked = store.AllTracks, false
	})
}
