package friends

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// room is the screen between matches. Closing it leaves the room.
type room struct {
	inRoom
	*visit
	cpuLevel int // of the next one to add
}

func (s *room) Opened(c *shell.Context) {
	s.cpuLevel = s.lobby.Settings.CPULevel
	s.begin(c, s)
}

func (s *room) Closed() { s.end() }

func (s *room) Tick(*shell.Context) shell.Request {
	if s.hasResult() && !s.round.summedUp && s.round.match.Own != replay.Nobody {
		return s.round.result()
	}
	if s.failure == nil {
		return nil
	}
	t := &trouble{lobby: s.lobby, err: s.failure, to: s.to}
	if s.entered() && s.server == nil {
		t.to = s.invitation.link // so that another try does not open a second room
	}
	if s.round != nil {
		t.replay = s.round.match.Replay()
	}
	s.c.Withdraw("room.over", headlineOf(s.c, s.failure))
	return shell.Instead(shell.Open(t))
}

// leave asks first where that would end the room for others, or cost the player a match.
func (v *visit) leave(c *shell.Context) shell.Request {
	q := screen.Question{Yes: c.Say("room.leave"), Then: func() shell.Request { return shell.BackPast(v.home) }}
	switch m := v.client.Match(); {
	case v.server != nil && v.company() > 0:
		q.Text, q.Detail, q.Yes = c.Say("room.askClose"), c.Say("room.askClose.detail"), c.Say("room.close")
	case m != nil && m.Own != replay.Nobody && !m.Over():
		q.Text, q.Detail = c.Say("room.askLeave"), c.Say("room.askLeave.detail")
	case v.company() > 0:
		q.Text, q.Detail = c.Say("room.askLeave"), c.Say("room.askLeave.link")
	default:
		return q.Then()
	}
	return screen.Ask(q)
}

// startsMatches reports whether the player's readiness counts: they have a seat, or own a room in which only CPUs do.
func (v *visit) startsMatches() bool {
	person := func(m protocol.Member) bool { return m.Seated && !m.Hosted }
	room := v.client.Room()
	return v.client.Me().Seated || v.client.Owns() && room.Seated() > 1 && !slices.ContainsFunc(room.Members, person)
}

func (v *visit) readyLabel(c *shell.Context, key string) string {
	switch {
	case v.failure != nil:
		return c.Say("key.back")
	case !v.startsMatches():
		return c.Say("room.takeSeat")
	}
	return c.Either(v.client.Me().Ready, "room.unready", key)
}

// toggleReady takes a double click or tap, or a key that bounces, as one.
func (v *visit) toggleReady() {
	const double = 400 * time.Millisecond
	if v.c.Now-v.toggledAt < double {
		return
	}
	if v.toggledAt = v.c.Now; v.startsMatches() {
		v.client.SetReady(!v.client.Me().Ready)
	} else {
		v.toggleSeat()
	}
}

func (v *visit) toggleSeat() {
	seated := v.client.Me().Seated
	if !seated && v.client.Room().Seated() == protocol.MaxPlayers {
		v.c.Notify("room.noSeat")
	}
	v.client.SetSeated(!seated)
}

// prospect says what the next match waits for.
func (v *visit) prospect(c *shell.Context) string {
	switch {
	case v.failure != nil:
		return headlineOf(c, v.failure)
	case v.reconnecting():
		return c.Say("room.reconnecting")
	}
	room, ready := v.client.Room(), 0
	for _, m := range room.Members {
		if m.Seated && m.Ready {
			ready++
		}
	}
	switch {
	case room.Playing:
		return c.Say("room.playing")
	case room.Seated() < 2:
		return c.Either(v.client.Owns(), "room.alone", "room.tooFew")
	case v.isAwaited():
		return c.Say("room.awaited")
	}
	return c.Say("room.readyCount", c.Number(ready), c.Number(room.Seated()))
}

func (s *room) View(c *shell.Context) shell.Request {
	if !s.entered() {
		return s.viewConnecting(c)
	}
	bar := c.Page(c.Say("room.title"), string(s.invitation.link.Code), 960, 680)
	bar.Accept(c.Say("key.choose"))
	ready := c.Device != widget.Touch && bar.Key(widget.Key(ebiten.KeyR, input.X), s.mainLabel(c))
	if bar.Key(widget.Key(ebiten.KeyS, input.Select), c.Either(s.client.Me().Seated, "room.spectate", "room.takeSeat")) {
		s.toggleSeat()
	}
	summing := s.hasResult() && bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("room.lastMatch"))
	greeting := greetKey(c, &bar)
	naming := bar.Key(widget.Key(ebiten.KeyN, input.LB), c.Say("friends.name"))
	if c.Device == widget.Keyboard && bar.Key(widget.WithCtrl(ebiten.KeyC), c.Say("invite.copy")) {
		s.invitation.copy(c)
	}
	leaving := bar.Back(c.Say("room.leave"))

	area := bar.Rest()
	var card canvas.Rect
	if c.Portrait() {
		card = area.CutTop(172)
		area.CutTop(8)
	} else {
		card = area.CutRight(min(300, area.W*0.36))
		area.CutRight(widget.Gap)
	}
	// This comes first, so that Enter is Ready until the player moves the focus.
	ready = c.TallButton(area.CutBottom(58), s.mainLabel(c), s.prospect(c)) || ready
	area.CutBottom(8)
	request := s.viewMembers(c, area)
	switch inviting := s.viewInvitation(c, card); {
	case inviting:
		return shell.Open(&inviter{visit: s.visit})
	case ready && s.matchIsOn():
		return s.round.watch()
	case ready:
		s.toggleReady()
	case summing:
		return s.round.result()
	case greeting:
		return s.greet()
	case naming:
		return s.lobby.askName(c)
	case leaving:
		return s.leave(c)
	}
	return request
}

func (s *room) hasResult() bool { return s.round != nil && s.round.match.Over() }

func (s *room) matchIsOn() bool { return s.round != nil && s.client.Room().Playing }

func (s *room) mainLabel(c *shell.Context) string {
	if s.matchIsOn() {
		return c.Say("room.watchMatch")
	}
	return s.readyLabel(c, "room.ready")
}

func (s *room) viewConnecting(c *shell.Context) shell.Request {
	bar := c.Page(c.Say("room.title"), string(s.to.Code), 620, 300)
	leaving := bar.Back(c.Say("keys.cancel"))
	area := bar.Rest()
	area.H = min(area.H, 200)
	c.Panel(area)
	drawSpinner(c, area.CutTop(area.H*0.6))
	style := widget.Body().Aligned(canvas.Centre)
	if c.Text(c.Say("room.connecting"), area.CutTop(26), style); s.to.Host != "" {
		c.Text(c.Shortened(s.to.Host, area.W-32, style), area.CutTop(26), style.In(widget.Dim))
	}
	if leaving {
		return shell.Back()
	}
	return nil
}

func drawSpinner(c *shell.Context, area canvas.Rect) {
	turn := float32(c.Now.Milliseconds()%1000) / 1000
	if c.Look.ReducedMotion {
		turn = 0
	}
	c.Arc(area.MidX(), area.MidY(), min(22, area.H/3), 4, turn, 0.7, c.Accent)
}

func rulesLine(c *shell.Context, room protocol.Room) string {
	return c.Dotted(c.Name("rules.", room.Rules), c.Goal(game.Versus, room.Goal))
}
