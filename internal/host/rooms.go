//go:build !js

package host

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"linefall/internal/job"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/online/referee"
)

// judge is what the server needs of a [referee.Room].
type judge interface {
	Join(now time.Duration, p referee.Peer)
	Receive(now time.Duration, p referee.Peer, message []byte)
	Expel(now time.Duration, p referee.Peer, why protocol.Reason)
	Drop(now time.Duration, p referee.Peer)
	Tick(now time.Duration)
	Expired(now time.Duration) bool
	Close(why protocol.Reason)
}

// rooms are all that a server has open. They share nothing but this list, and their CPUs' turns to think.
type rooms struct {
	node     string
	log      func(string)
	visitors *visitors
	quota    *quota
	turns    *job.Turns
	newJudge func(referee.Config) judge

	mutex  sync.Mutex
	byCode map[invite.Code]*room
	closed bool
}

func newRooms(config Config, vs *visitors) *rooms {
	return &rooms{
		node: config.Node, log: config.Log, visitors: vs, quota: newQuota(roomsEach, cmp.Or(config.Rooms, fewRooms)),
		newJudge: func(c referee.Config) judge { return referee.NewRoom(c, 0) },
		turns:    job.NewTurns(max(1, runtime.GOMAXPROCS(0)/2)),
		byCode:   map[invite.Code]*room{},
	}
}

func (rs *rooms) open(who visitor) (*room, protocol.Reason) {
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	if rs.closed {
		return nil, protocol.HostClosed
	}
	if refusal := reasonFor(rs.quota.take(who)); refusal != 0 {
		return nil, refusal
	}
	config := referee.Config{Turns: rs.turns}
	for config.Code == "" || rs.byCode[config.Code] != nil {
		config.Code = invite.NewCode(rs.node)
	}
	rand.Read(config.Seed[:])
	r := &room{opened: time.Now(), judge: rs.newJudge(config), peers: map[*peer]bool{}}
	rs.byCode[config.Code] = r
	go func() {
		if r.run(); r.failure != "" && rs.log != nil {
			rs.log(r.failure)
		}
		rs.mutex.Lock()
		defer rs.mutex.Unlock()
		delete(rs.byCode, config.Code)
		rs.quota.giveBack(who)
	}()
	return r, 0
}

// find lets a visitor back into a room however many wrong codes their neighbours have tried.
func (rs *rooms) find(code invite.Code, who visitor) (*room, protocol.Reason) {
	rs.mutex.Lock()
	r := rs.byCode[code]
	rs.mutex.Unlock()
	switch {
	case r != nil && r.knows(who):
	case !rs.visitors.guess(who, r != nil, time.Now()):
		return nil, protocol.TooManyTries
	case r == nil:
		return nil, protocol.NoRoom
	}
	return r, 0
}

func (rs *rooms) close() {
	rs.mutex.Lock()
	rs.closed = true
	all := slices.Collect(maps.Values(rs.byCode))
	rs.mutex.Unlock()
	for _, r := range all {
		r.do(func(time.Duration) { r.end(protocol.HostClosed) })
	}
}

// room lets one goroutine at a time talk to a referee.
type room struct {
	opened time.Time

	mutex   sync.Mutex
	judge   judge
	peers   map[*peer]bool
	guests  []visitor       // the latest to have come in
	ended   protocol.Reason // 0 while it is open
	failure string
}

// do reports false once the room has ended. A panic ends the room, and no other.
func (r *room) do(act func(now time.Duration)) (open bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.failure = fmt.Sprintf("a room failed: %v\n%s", fault, debug.Stack())
			r.abandon()
		}
	}()
	if r.ended == 0 {
		act(time.Since(r.opened))
	}
	return r.ended == 0
}

func (r *room) end(why protocol.Reason) {
	r.ended = why
	r.judge.Close(why)
}

// abandon tells the players itself, since the referee can no longer be relied on.
func (r *room) abandon() {
	for p := range r.peers {
		p.refuse(protocol.Broken)
	}
	defer func() { _ = recover() }()
	r.end(protocol.Broken)
}

// run returns when the room has ended.
func (r *room) run() {
	ticker := time.NewTicker(referee.TickEvery)
	defer ticker.Stop()
	for range ticker.C {
		open := r.do(func(now time.Duration) {
			if r.judge.Tick(now); r.judge.Expired(now) {
				r.end(protocol.NoRoom)
			}
		})
		if !open {
			return
		}
	}
}

// serve returns when the connection or the room has ended.
func (r *room) serve(p *peer, who visitor, hello []byte) {
	const mostGuests = 2 * (protocol.MaxPlayers + protocol.MaxSpectators)
	open := r.do(func(now time.Duration) {
		r.peers[p] = true
		r.guests = append(slices.DeleteFunc(r.guests, func(v visitor) bool { return v == who }), who)
		r.guests = r.guests[max(0, len(r.guests)-mostGuests):]
		r.judge.Join(now, p)
		r.judge.Receive(now, p, hello)
	})
	if !open {
		p.refuse(r.ended) // which no longer changes
	}
	for reading := open; reading; {
		message, fault := p.read()
		reading = r.do(func(now time.Duration) {
			if message != nil {
				r.judge.Receive(now, p, message)
				return
			}
			if fault != 0 {
				r.judge.Expel(now, p, fault)
			}
			r.judge.Drop(now, p)
			delete(r.peers, p)
		}) && message != nil
	}
}

func (r *room) knows(who visitor) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Contains(r.guests, who)
}
