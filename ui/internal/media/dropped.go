package media

import (
	"errors"
	"image"

	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/picture"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

// content is what a file has turned out to hold: one of the first four.
type content struct {
	picture *image.RGBA
	music   *audio.Music
	replay  *replay.Viewer
	backup  *store.Summary // it has been restored
	notKept error          // a file that cannot be stored still serves until the game closes
}

// Choose lets the player pick a file, which is then taken as a dropped one is.
func (l *Loader) Choose(title string, extensions ...string) {
	l.Take(input.Choose(title, extensions...))
}

// Take uses each file as a background, music, a backup or a replay, by its content.
func (l *Loader) Take(drop input.Drop) {
	const mostAtOnce = 4
	job.Go(l.Jobs, drop, func(files []input.File, err error) {
		l.Notices.Failed(err, "notice.cannotChoose")
		l.takeInTurn(files[:min(len(files), mostAtOnce)])
	})
}

// takeInTurn reads one file at a time, since each may be large, and the last of a kind should be the one that stays.
func (l *Loader) takeInTurn(files []input.File) {
	if len(files) == 0 {
		return
	}
	name := files[0].Name
	job.Go(l.Jobs, func() (content, error) { return l.read(files[0]) }, func(found content, err error) {
		switch {
		case l.Notices.Failed(err, "notice.cannotOpen", name):
		case found.picture != nil:
			l.Settings.Background = store.Own
			l.Backdrop.ShowOwn(found.picture)
			l.Notices.Notify("notice.newPicture", name)
		case found.music != nil:
			l.Settings.Track, l.musicAsked = store.Own, true
			l.Sound.SetOwnMusic(found.music)
			l.Notices.Notify("notice.newMusic", name)
		case found.backup != nil:
			l.Restored()
			l.tellRestored(found.backup)
		default:
			l.Show(found.replay)
		}
		if found.notKept != nil {
			l.Notices.Notify("notice.noCopy", found.notKept.Error())
		}
		l.takeInTurn(files[1:])
	})
}

// Show opens a replay from elsewhere, and lists it among the player's own.
func (l *Loader) Show(v *replay.Viewer) {
	l.Watch(v)
	job.Go(l.Jobs, func() (bool, error) {
		_, added := l.Files.KeepReplay(v.Replay())
		return added, nil
	}, func(added bool, _ error) {
		if added {
			l.Notices.Notify("notice.listed")
		}
	})
}

// read runs off the frame. It keeps a copy of a picture or music that has decoded.
func (l *Loader) read(file input.File) (found content, err error) {
	data, err := file.Read()
	if err != nil {
		return found, err
	}
	if found.picture, err = picture.Decode(data); err == nil {
		found.notKept = l.saveOwnPicture(data, found.picture)
	}
	if !errors.Is(err, picture.ErrFormat) {
		return found, err
	}
	if found.music, err = audio.DecodeMusic(data); err == nil {
		found.notKept = l.Files.SaveFile(store.OwnMusic, data)
	}
	if !errors.Is(err, audio.ErrFormat) {
		return found, err
	}
	if sum, err := l.Files.Restore(data); !errors.Is(err, store.ErrNotBackup) {
		return content{backup: &sum}, err
	}
	if found.replay, err = replay.Open(data); errors.Is(err, replay.ErrNotReplay) {
		err = input.ErrUnknownFile
	}
	return found, err
}
