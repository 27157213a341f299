package friends

import (
	"slices"
	"time"

	"linefall/audio"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/platform"
	"linefall/internal/replay"
	"linefall/ui/internal/shell"
)

// visit is the player's stay in a room. It lasts as long as the room's screen, over which the others open.
type visit struct {
	lobby *Lobby
	to    invite.Link // the zero link hosts
	c     *shell.Context
	home  shell.Screen

	client   *client.Client
	wire     Wire   // nil if hosting has failed
	server   Server // nil for a guest
	failure  error
	watching bool // the wire calls Wake
	pumpedAt time.Duration

	invitation invitation
	round      *round // the latest, or nil
	cutOff     bool   // as last told
	awaited    bool   // likewise
	toldOfEnd  bool
	toggledAt  time.Duration // when the player last got ready, or took it back
}

// aboutRoom is a screen on which the state of the room can be seen, and that a spectator may be taken away from.
type aboutRoom interface{ aboutRoom() }

// inRoom is the base of those screens.
type inRoom struct{ shell.Base }

func (inRoom) aboutRoom() {}

func (v *visit) begin(c *shell.Context, home shell.Screen) {
	v.c, v.home, v.lobby.visit = c, home, v
	to := v.to
	if to.Host == "" {
		if v.server, v.failure = v.lobby.Network.Host(); v.failure != nil {
			return
		}
		to = v.server.Local()
	}
	v.client = client.New(client.Config{Name: v.lobby.Settings.Online.Name, Token: platform.KeptSeat(string(to.Code)), Launcher: v.lobby.Launcher})
	v.wire = v.lobby.Network.Join(to, v.client)
}

func (v *visit) end() {
	if v.lobby.visit = nil; v.wire == nil {
		return
	}
	platform.KeepSeat("", "")
	if v.server != nil {
		v.lobby.leaving.Go(v.server.Close)
	}
	v.wire.Close(max(v.c.Now, v.pumpedAt))
	v.keepReplays()
	v.lobby.leaving.Go(v.wire.Wait)
}

// entered reports whether the room has let the player in.
func (v *visit) entered() bool { return v.invitation.link.Code != "" }

func (v *visit) pump(now time.Duration) {
	if v.wire == nil {
		return
	}
	v.pumpedAt = now
	v.wire.Pump(now)
	v.failure = v.wire.Err()
	v.keepReplays()
}

func (v *visit) keepReplays() {
	for r := v.client.TakeReplay(); r != nil; r = v.client.TakeReplay() {
		v.lobby.Launcher.Keeper.Finish(r)
	}
}

func (v *visit) follow(top shell.Screen) shell.Request {
	if v.wire == nil {
		return nil
	}
	if wake := v.lobby.Wake; wake != nil && !v.watching {
		v.watching = true
		v.wire.Watch(wake)
	}
	v.pump(v.lobby.present(v.c.Now))
	if !v.entered() && v.client.Room().Code != "" {
		v.invite()
	}
	if v.failure == nil && v.entered() {
		v.keepSeat()
	}
	_, seesRoom := top.(aboutRoom)
	v.tellNews(seesRoom)
	return v.followMatch(seesRoom)
}

// keepSeat lets a tab that is reloaded come back as the same member.
func (v *visit) keepSeat() {
	if me := v.client.Me().ID; me != v.invitation.keptFor {
		v.invitation.keptFor = me
		platform.KeepSeat(string(v.invitation.link.Code), v.client.Token())
	}
}

func (v *visit) tellNews(seesRoom bool) {
	c := v.c
	for _, news := range v.client.TakeNews() {
		switch name := v.nameOf(news.Member); {
		case news.Kind == client.Greeted:
			c.Notify("room.says", name, c.Name("greeting.", news.Greeting.String()))
		case news.Kind == client.AskedAgain:
			c.Notify("room.askedAgain")
		case news.Member.Hosted:
			continue
		case news.Kind == client.Arrived:
			c.Notify("room.arrived", name)
		default:
			c.Notify("room.departed", name)
		}
		c.Sound.Play(audio.CueSelect)
	}
	v.noticeWhile(&v.cutOff, v.reconnecting(), "room.reconnecting")
	v.noticeWhile(&v.awaited, !seesRoom && v.isAwaited(), "room.awaited")
	if v.failure != nil && !v.toldOfEnd && v.entered() {
		v.toldOfEnd = true
		c.Notify("room.over", headlineOf(c, v.failure))
	}
}

// noticeWhile gives a notice when something comes true, and takes it back when it no longer is.
func (v *visit) noticeWhile(told *bool, holds bool, key string) {
	switch {
	case holds == *told:
	case holds:
		v.c.Notify(key)
	default:
		v.c.Withdraw(key)
	}
	*told = holds
}

func (v *visit) reconnecting() bool {
	return v.failure == nil && v.client.Status() == client.Reconnecting
}

// isAwaited reports whether other people are ready, and the next match lacks only the player.
func (v *visit) isAwaited() bool {
	room, me := v.client.Room(), v.client.Me()
	unready := func(m protocol.Member) bool { return m.Seated && !m.Ready && m.ID != me.ID }
	waits := func(m protocol.Member) bool { return m.Seated && m.Ready && !m.Hosted }
	return v.failure == nil && !room.Playing && me.Seated && !me.Ready && !slices.ContainsFunc(room.Members, unready) && slices.ContainsFunc(room.Members, waits)
}

// followMatch fetches a player for their round from wherever they are. A spectator who is busy elsewhere is only told.
func (v *visit) followMatch(seesRoom bool) shell.Request {
	m := v.client.Match()
	if m == nil || m.Round() == nil {
		return nil
	}
	before := v.round
	if before != nil && before.Round == m.Round() {
		before.update()
		return nil
	}
	v.round = newRound(v, m)
	v.round.update()
	newMatch := before == nil || before.match != m
	switch {
	case v.failure != nil || m.Over() && m.Own == replay.Nobody:
	case v.round.plays():
		return shell.InTurn(shell.BackTo(v.home), v.round.play())
	case seesRoom && newMatch || before != nil && before.watched:
		return shell.InTurn(shell.BackTo(v.home), v.round.watch())
	case newMatch:
		v.c.Notify("room.begun")
	}
	return nil
}

// nameOf names a member, and numbers players of one name as their next match will.
func (v *visit) nameOf(m protocol.Member) string {
	seats := make([]replay.Player, 0, protocol.MaxPlayers)
	for _, other := range v.client.Room().Members {
		if !other.Seated {
			continue
		}
		if seats = append(seats, other.Player); other.ID == m.ID {
			return v.c.Distinct(v.plainName(m), seats, len(seats)-1)
		}
	}
	return v.plainName(m)
}

// plainName names a member, who may not have given a name.
func (v *visit) plainName(m protocol.Member) string {
	if m.Player.Kind == replay.Person && m.Player.Name == "" {
		return v.c.Say("room.unnamed", v.c.Number(int(m.ID)))
	}
	return v.c.Player(m.Player)
}

// company returns how many other people are in the room.
func (v *visit) company() (people int) {
	for _, m := range v.client.Room().Members {
		if !m.Hosted && m.ID != v.client.Me().ID {
			people++
		}
	}
	return people
}
