// Package client is one member's end of a room: the connection's state, the room as a value,
// the player's own board, and the others' boards a little behind.
//
// It has no sockets and no clock. Its caller dials when [Client.Dial] says so, passes on what the socket
// does, calls [Client.Tick], and sends what is [Client.Outgoing]. Times are durations since any fixed moment.
package client

import (
	"encoding/hex"
	"fmt"
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// Config is who joins.
type Config struct {
	Name     string
	Player   replay.Player // a person, or the CPU or outside bot that plays without one
	Watch    bool
	Token    string // from [Client.Token], to take up that member's place; any other text is ignored
	Launcher *play.Launcher
}

// shown returns the player as the room knows it. A CPU that has been given a name is a bot of that name.
func (c *Config) shown() replay.Player {
	switch name := replay.CleanName(c.Name); {
	case name == "":
		return c.Player
	case c.Player.Kind == replay.Person:
		return replay.PersonNamed(name)
	default:
		return replay.BotNamed(name)
	}
}

// Status is how the connection stands.
type Status uint8

// The statuses.
const (
	Connecting Status = iota
	Online
	Reconnecting // the own board plays on
	Ended        // for good
)

// Client is for one goroutine.
type Client struct {
	config Config
	status Status
	reason protocol.Reason
	cause  error // beyond the reason, if any

	line     line
	clock    clock
	pong     *protocol.Pong // that is yet to be sent
	outgoing [][]byte
	commands commands

	id    protocol.MemberID
	token protocol.Token
	room  protocol.Room
	ready bool // as last asked for, or told
	news  []News

	match  *Match
	unkept []*Match // that have ended, and whose replay has not been taken
}

// New returns a client that wants to dial.
func New(config Config) *Client {
	c := &Client{config: config}
	token, _ := hex.DecodeString(config.Token) // the referee ignores one that it did not give
	copy(c.token[:], token)
	return c
}

// Token returns the secret by which another client can take this one's place, such as a page
// that is loaded again. A round that was being played is lost by that.
func (c *Client) Token() string { return hex.EncodeToString(c.token[:]) }

// Status returns how the connection stands.
func (c *Client) Status() Status { return c.status }

// Reason returns why the client has ended, or 0.
func (c *Client) Reason() protocol.Reason { return c.reason }

// Err returns nil until the client has ended, and then an error that wraps its [Client.Reason].
func (c *Client) Err() error {
	switch {
	case c.status != Ended:
		return nil
	case c.cause != nil:
		return fmt.Errorf("%w: %w", c.reason, c.cause)
	}
	return c.reason
}

func (c *Client) end(reason protocol.Reason, cause error) {
	if c.status != Ended {
		c.status, c.reason, c.cause = Ended, reason, cause
		c.shelveMatch()
	}
}

// Connected is for when the socket has opened.
func (c *Client) Connected(now time.Duration) {
	if c.status == Ended {
		return
	}
	c.line.heard(now)
	hello := &protocol.Hello{Version: protocol.Version, Revision: game.Revision, Token: c.token, Player: c.config.shown(), Watch: c.config.Watch}
	if c.match != nil {
		hello.Has = c.match.position()
	}
	c.outgoing = append(c.outgoing[:0], protocol.Encode(hello))
}

// Receive takes the socket's next message, and keeps none of its bytes. It leaves
// the own board where it is, so that keys which are yet to be passed on keep their times.
func (c *Client) Receive(now time.Duration, data []byte) {
	if c.status == Ended || !c.line.up {
		return
	}
	c.line.heard(now)
	message, fault := protocol.Decode(data, protocol.MaxFromReferee)
	if fault != 0 {
		c.end(protocol.BadHost, nil)
	} else if reason, cause := c.hear(now, message); reason != 0 {
		c.end(reason, cause)
	}
}

func (c *Client) hear(now time.Duration, message protocol.Message) (end protocol.Reason, cause error) {
	switch message := message.(type) {
	case *protocol.Bye:
		return c.hearBye(now, message.Reason), nil
	case *protocol.Welcome:
		if message.You != c.id {
			c.shelveMatch() // the room has forgotten the member that played it
			c.match, c.room, c.commands = nil, message.Room, commands{}
		}
		c.id, c.token = message.You, message.Token
		return c.setRoom(message.Room), nil
	case *protocol.Synced:
		c.status = Online
		c.line.settle()
		if own := c.ownBoard(); own != nil && !own.resendFrom(message.Size) {
			return protocol.BadHost, nil
		}
		c.sendLog() // first, since one of the commands may give up the round
		for _, command := range c.commands.after(message.Commands) {
			c.send(&command)
		}
	case *protocol.Ping:
		c.clock.hear(now, message)
		if c.pong = (&protocol.Pong{Clock: message.Clock}); c.match != nil {
			c.match.setLagging(message.Lagging)
		}
	case *protocol.Room:
		return c.setRoom(*message), nil
	case *protocol.Pings:
		c.setPings(message.Trips)
	case *protocol.Greeted:
		if from, ok := c.room.Member(message.From); ok {
			c.addNews(News{Greeted, from, message.Greeting})
		}
	default:
		return c.hearOfMatch(message)
	}
	return 0, nil
}

func (c *Client) hearBye(now time.Duration, reason protocol.Reason) (end protocol.Reason) {
	busy := reason == protocol.ServerFull || reason == protocol.TooManyTries || reason == protocol.TooManyConnections
	switch {
	case c.id == 0 && !(reason == protocol.Silent && c.line.excused(now)):
	case reason == protocol.NoRoom:
		return protocol.HostGone
	case reason.Passing() || busy:
		c.Disconnected(now)
		return 0
	}
	return reason
}

// Tick is for each frame, after its keys, and in a hidden tab for each thing that the socket does.
// It brings the boards up to now, lets garbage into the player's own, and writes out its log.
func (c *Client) Tick(now time.Duration) {
	if c.config.Player.Kind != replay.Person {
		c.config.Launcher.Jobs.Frame() // there is no window to do it
	}
	if c.match != nil {
		if end, cause := c.match.tick(now); end != 0 {
			c.command(protocol.Command{Verb: protocol.Leave})
			c.end(end, cause)
		}
	}
	if c.status != Online {
		return
	}
	c.sendLog()
	// Only now, since it vouches for the attacks that came before its ping.
	if c.pong != nil {
		c.send(c.pong)
		c.pong = nil
	}
}

func (c *Client) sendLog() {
	if own := c.ownBoard(); own != nil {
		for _, s := range own.takeLog() {
			c.send(&protocol.Log{Match: c.match.terms.Number, Round: c.match.Round().Number, Stretch: s})
		}
	}
}

func (c *Client) send(m protocol.Message) { c.outgoing = append(c.outgoing, protocol.Encode(m)) }

// Outgoing returns the messages to send. The list lasts until the next call of any method, and the bytes for good.
func (c *Client) Outgoing() (messages [][]byte) {
	messages, c.outgoing = c.outgoing, c.outgoing[:0]
	return messages
}
