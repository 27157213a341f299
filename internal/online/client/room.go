package client

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// mostWaiting bounds each list of what has happened, for a caller that never takes it.
const mostWaiting = 512

// NewsKind says what has happened in the room.
type NewsKind uint8

// The kinds of news.
const (
	Arrived NewsKind = iota
	Departed
	Greeted
	AskedAgain // the member was ready, and the owner has changed the rules or a handicap
)

// News is something that a member has done.
type News struct {
	Kind     NewsKind
	Member   protocol.Member
	Greeting protocol.Greeting
}

// Room returns the room as it was last told. Nothing changes that value.
func (c *Client) Room() protocol.Room { return c.room }

// Me returns the client's own member.
func (c *Client) Me() protocol.Member {
	me, _ := c.room.Member(c.id)
	return me
}

// Owns reports whether the room is this member's.
func (c *Client) Owns() bool { return c.id != 0 && c.room.Owner == c.id }

// TakeNews returns what has happened since the last call.
func (c *Client) TakeNews() (news []News) {
	news, c.news = c.news, nil
	return news
}

func (c *Client) addNews(n News) {
	if len(c.news) < mostWaiting {
		c.news = append(c.news, n)
	}
}

func (c *Client) setRoom(room protocol.Room) (end protocol.Reason) {
	if code, _ := invite.ParseCode(string(room.Code)); code != room.Code {
		c.room = protocol.Room{}
		return protocol.BadHost
	}
	if game.RulesByID(room.Rules) == nil {
		c.room = protocol.Room{}
		return protocol.UpdateClient
	}
	c.noteStrangers(Departed, c.room, room)
	c.noteStrangers(Arrived, room, c.room)
	if me, _ := room.Member(c.id); c.Me().Ready && !me.Ready && termsDiffer(c.room, room) {
		c.addNews(News{Kind: AskedAgain, Member: me})
	}
	c.room = room
	c.ready = c.Me().Ready
	return 0
}

func termsDiffer(before, after protocol.Room) bool {
	return before.Rules != after.Rules || before.Goal != after.Goal || slices.ContainsFunc(before.Members, func(was protocol.Member) bool {
		is, stayed := after.Member(was.ID)
		return stayed && is.Handicap != was.Handicap
	})
}

// noteStrangers makes news of those who are in one state of the room and not in the other.
func (c *Client) noteStrangers(kind NewsKind, in, notIn protocol.Room) {
	for _, m := range in.Members {
		if _, known := notIn.Member(m.ID); !known {
			c.addNews(News{Kind: kind, Member: m})
		}
	}
}

func (c *Client) setPings(trips []time.Duration) {
	if len(trips) == len(c.room.Members) {
		c.room.Members = slices.Clone(c.room.Members)
		for i, trip := range trips {
			c.room.Members[i].Ping = trip
		}
	}
}

func (c *Client) toggle(verb protocol.Verb, on bool) {
	command := protocol.Command{Verb: verb}
	if on {
		command.Value = 1
	}
	c.command(command)
}

// SetReady says whether the next match may start. It sends nothing that has been said already.
func (c *Client) SetReady(ready bool) {
	if ready != c.ready && !c.room.Playing && c.id != 0 {
		c.ready = ready
		c.toggle(protocol.SetReady, ready)
	}
}

// SetSeated takes a seat for the next match, or gives it up to watch.
func (c *Client) SetSeated(seated bool) { c.toggle(protocol.SetSeated, seated) }

// Greet says something to all. More than one a second is ignored.
func (c *Client) Greet(g protocol.Greeting) {
	c.command(protocol.Command{Verb: protocol.Greet, Value: int(g)})
}

// Rename changes the member's name. A match that has begun keeps the old one.
func (c *Client) Rename(name string) {
	c.config.Name = name
	c.command(protocol.Command{Verb: protocol.Rename, Text: replay.CleanName(name)})
}

// Resign gives up the present round.
func (c *Client) Resign() {
	if c.ownBoard() != nil {
		c.command(protocol.Command{Verb: protocol.Resign, Value: c.match.Round().Number})
	}
}

// Leave gives up the member's place, and ends the client.
func (c *Client) Leave() {
	c.command(protocol.Command{Verb: protocol.Leave})
	c.end(protocol.Left, nil)
}

// SetRules chooses the rule set and the rounds to win. Like those below, it is for the owner.
func (c *Client) SetRules(rules string, goal int) {
	c.command(protocol.Command{Verb: protocol.SetRules, Text: rules, Value: goal})
}

// SetHandicap chooses a member's.
func (c *Client) SetHandicap(id protocol.MemberID, step handicap.Step) {
	c.command(protocol.Command{Verb: protocol.SetHandicap, Target: id, Value: int(step)})
}

// AddCPU fills a seat.
func (c *Client) AddCPU(level int) { c.command(protocol.Command{Verb: protocol.AddCPU, Value: level}) }

// Remove sends a person or a CPU away.
func (c *Client) Remove(id protocol.MemberID) {
	c.command(protocol.Command{Verb: protocol.Remove, Target: id})
}
