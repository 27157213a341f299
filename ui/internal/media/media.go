// Package media loads the player's own background and music,
// takes the files that the player brings, and makes backups.
package media

import (
	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/scenery"
	"linefall/ui/internal/shell"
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
	Backdrop *scenery.Backdrop
	Sound    *audio.Sound
	Notices  *shell.Notices
	Jobs     *job.Owner
	Restored func()               // says that the store has changed
	Watch    func(*replay.Viewer) // opens a replay that the player has brought

	musicAsked bool
}

// FollowSettings is for every frame. It starts to load music that has been chosen and is not there yet.
func (l *Loader) FollowSettings() {
	if l.Settings.Track == store.Own && !l.musicAsked {
		l.loadOwnMusic()
	}
}

// PictureLost goes back to the first scene, and says why.
func (l *Loader) PictureLost() {
	l.Notices.Notify("notice.noOwnPicture")
	l.Settings.Background = store.Backgrounds()[0]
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
