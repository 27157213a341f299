//go:build linux

package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/job"
	"linefall/internal/online/client"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// frame divides the 100 ms at which a log goes out, so that as many messages are sent as from a window.
const frame = 50 * time.Millisecond

// tally is what all players have seen.
type tally struct {
	relays           []time.Duration // from one player's write to another's read
	down, up, pieces int
}

type meter struct {
	mutex sync.Mutex
	tally
}

func (m *meter) add(change func(*tally)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change(&m.tally)
}

func (m *meter) take() (taken tally) {
	m.add(func(t *tally) { taken, *t = *t, tally{} })
	return taken
}

// stretch tells a piece of a log again when the server has passed it on.
type stretch struct {
	seat  int
	until game.Time
}

// room is real clients, each on a socket of its own, that play match after match.
type room struct {
	server               invite.Link
	seats, hosted, level int
	meter                *meter

	mutex  sync.Mutex // for the clients too
	sentAt map[stretch]time.Time
}

type player struct {
	*client.Client
	socket *websocket.Conn
	round  *client.Round
	pieces int // in that round
}

// play ends with the first failure: a run in which somebody was dropped is no measurement.
func (r *room) play(life context.Context) error {
	life, end := context.WithCancelCause(life)
	defer end(nil)
	began, ticker := time.Now(), time.NewTicker(frame)
	defer ticker.Stop()
	var players []*player
	for life.Err() == nil {
		if to, ok := r.vacancy(players); ok {
			socket, _, err := websocket.Dial(life, "ws"+strings.TrimPrefix(to.String(), "http"), nil)
			if err != nil {
				return err
			}
			defer socket.CloseNow()
			launcher := &play.Launcher{Jobs: job.NewScheduler(job.AtOnce)}
			p := &player{Client: client.New(client.Config{Player: replay.CPUAt(r.level), Launcher: launcher}), socket: socket}
			p.Connected(time.Since(began))
			players = append(players, p)
			go func() { end(r.listen(p, began)) }()
		}
		for _, p := range players {
			if err := r.step(p, time.Since(began)); err != nil {
				return err
			}
		}
		<-ticker.C
	}
	return context.Cause(life)
}

// vacancy returns where the next player should go, if it is time for one.
func (r *room) vacancy(players []*player) (to invite.Link, ok bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if to = r.server; len(players) == 0 {
		return to, true
	}
	to.Code = players[0].Room().Code
	return to, to.Code != "" && len(players) < r.seats
}

func (r *room) step(p *player, now time.Duration) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch state := p.Room(); {
	case p.Owns() && state.Goal != protocol.MaxGoal:
		p.SetRules(state.Rules, protocol.MaxGoal)
	case p.Owns() && r.hosted > 0 && state.Seated() <= r.hosted:
		p.AddCPU(cpu.Levels)
	default:
		p.SetReady(state.Seated() == r.seats+r.hosted)
	}
	p.Tick(now)
	if placed := p.placed(); placed > 0 {
		r.meter.add(func(t *tally) { t.pieces += placed })
	}
	for _, data := range p.Outgoing() {
		message, _ := protocol.Decode(data, protocol.MaxFromClient)
		if log, ok := message.(*protocol.Log); ok {
			r.sentAt[stretch{p.Match().Own, log.Until}] = time.Now()
		}
		if err := p.socket.Write(context.Background(), websocket.MessageBinary, data); err != nil {
			return err
		}
		const mask = 4
		r.meter.add(func(t *tally) { t.up += framed(data) + mask })
	}
	return p.Err()
}

// placed returns the pieces since the last call.
func (p *player) placed() int {
	if p.Match() == nil || p.Match().Round() == nil || p.Match().Round().Game == nil {
		return 0
	}
	if round := p.Match().Round(); round != p.round {
		p.round, p.pieces = round, 0
	}
	before := p.pieces
	p.pieces = p.round.Game.Match().Player(0).Stats().Pieces
	return p.pieces - before
}

func (r *room) listen(p *player, began time.Time) error {
	for {
		_, data, err := p.socket.Read(context.Background())
		if err != nil {
			return fmt.Errorf("a player was dropped: %w", err)
		}
		arrived := time.Now()
		message, _ := protocol.Decode(data, protocol.MaxFromReferee)
		if bye, ok := message.(*protocol.Bye); ok {
			return fmt.Errorf("a player was dropped: %w", bye.Reason)
		}
		r.mutex.Lock()
		var sent time.Time
		switch message := message.(type) {
		case *protocol.Moves:
			sent = r.sentAt[stretch{message.Seat, message.Until}]
		case *protocol.RoundStart:
			clear(r.sentAt)
		}
		p.Receive(time.Since(began), data)
		r.mutex.Unlock()
		r.meter.add(func(t *tally) {
			if t.down += framed(data); !sent.IsZero() {
				t.relays = append(t.relays, arrived.Sub(sent))
			}
		})
	}
}

// framed returns a message's size with its WebSocket header.
func framed(data []byte) int {
	const longestShort = 125
	if len(data) > longestShort {
		return len(data) + 4
	}
	return len(data) + 2
}
