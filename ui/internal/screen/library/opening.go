package library

import (
	"linefall/internal/replay"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

type replayOpener interface {
	OpenReplay(name string) (*replay.Viewer, error)
}

// openReplay loads a stored replay off the frame, and then goes where it is wanted.
func openReplay(c *shell.Context, from replayOpener, name string, use func(*replay.Viewer) shell.Request) {
	shell.Later(c, func() (*replay.Viewer, error) { return from.OpenReplay(name) }, func(v *replay.Viewer, err error) shell.Request {
		if c.Failed(err, "notice.cannotOpen", name) {
			return nil
		}
		return use(v)
	})
}

func watch(v *replay.Viewer) shell.Request { return screen.Watch{Viewer: v} }

func review(v *replay.Viewer) shell.Request {
	return screen.Review{Replay: v.Replay(), Seat: v.Replay().Own()}
}
