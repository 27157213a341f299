// Package friends is online play as the player sees it: hosting and joining, the room, and a match's rounds and result.
package friends

import (
	"sync"
	"time"

	"linefall/internal/link"
	"linefall/internal/online/invite"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/shell"
)

// framesStopped is the age at which a frame's time will no longer do for the connection.
const framesStopped = 200 * time.Millisecond

// Lobby is what the screens share. It keeps the player's visit to a room going, whichever screen is on top.
type Lobby struct {
	Settings *store.Settings
	Launcher *play.Launcher
	Network  Network
	// Wake, if set, is called from another goroutine while the player is in a room. It is the cue for [Lobby.KeepUp].
	Wake func()
	// Clock, if set, tells the present time. A frame has only the time at which it began.
	Clock func() time.Duration

	visit   *visit // or nil
	leaving sync.WaitGroup
}

// Follow is for each frame, after its input. It returns the way to a round that has begun, if one has.
func (l *Lobby) Follow(top shell.Screen) shell.Request {
	if l.visit == nil {
		return nil
	}
	return l.visit.follow(top)
}

// InRoom reports whether the player is in a room, or on the way into one.
func (l *Lobby) InRoom() bool { return l.visit != nil }

// KeepUp keeps the game and the connection going if frames have stopped, as they do in a hidden tab.
func (l *Lobby) KeepUp(now time.Duration) {
	if v := l.visit; v != nil && now-v.c.Now > framesStopped {
		v.pump(now)
	}
}

// present returns a frame's time, unless something such as a browser's prompt has held the frame up. The pings that came
// meanwhile would then seem early, the next round would start too soon, and the referee would put the player out.
func (l *Lobby) present(frame time.Duration) time.Duration {
	if l.Clock != nil && l.Clock()-frame > framesStopped {
		return l.Clock()
	}
	return frame
}

// Wait returns once the rooms that were left have been told, which takes a second at most.
func (l *Lobby) Wait() { l.leaving.Wait() }

// enter asks for the room that a link leads to, or for a new one if the link is a server's.
func (l *Lobby) enter(to invite.Link) shell.Request { return shell.Open(l.screenFor(to)) }

func (l *Lobby) screenFor(to invite.Link) shell.Screen {
	if to.Host == "" {
		server, served := link.PageServer()
		if !served {
			return &join{lobby: l, wanted: to.Code}
		}
		to.Host, to.Secure = server.Host, server.Secure
	}
	return &room{visit: &visit{lobby: l, to: to}}
}

// host asks for a new room: in this program or, from a browser, on the server that the page came from.
func (l *Lobby) host() shell.Request {
	if server, served := link.PageServer(); served {
		return l.enter(server)
	}
	return shell.Open(&room{visit: &visit{lobby: l}})
}

// Open returns the room that a link, a code or a server's address leads to. It returns nil, with a notice, for a text that is none.
func (l *Lobby) Open(notices *shell.Notices, text string) shell.Screen {
	to, err := invite.Parse(text)
	if notices.Failed(err, "join.cannot") {
		return nil
	}
	return l.screenFor(to)
}
