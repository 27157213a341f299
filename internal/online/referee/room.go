// Package referee runs a room: its members, and the matches that they play.
//
// It trusts nothing but key presses. It re-runs each board's log, works out attacks and losses
// itself, and passes on what it found true. It has no sockets and no clock: every call is told
// the time, as a duration since any fixed moment. A room is for one goroutine at a time.
package referee

import (
	"math/rand/v2"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

// TickEvery is how often a room needs its [Room.Tick].
const TickEvery = 50 * time.Millisecond

const (
	pingEvery   = 500 * time.Millisecond
	pingsEvery  = 2 * time.Second
	expiryAfter = 10 * time.Second
)

// Config is what a room is made with.
type Config struct {
	Code  invite.Code
	Seed  [32]byte   // of tokens, pieces and holes; it must not be guessable
	Way   job.Way    // in which CPUs think
	Turns *job.Turns // that they take with other rooms' CPUs; may be nil
}

// Room is one room.
type Room struct {
	code   invite.Code
	opened time.Duration
	now    time.Duration // since it was opened
	chance *rand.Rand
	jobs   *job.Scheduler
	closed protocol.Reason

	connections []*connection
	lobby
	match *match // the latest, or nil

	pingedAt, pingsAt, peopledAt time.Duration
}

// NewRoom returns an empty room. The first to join owns it.
func NewRoom(config Config, now time.Duration) *Room {
	const usualGoal = 2
	jobs := job.NewScheduler(config.Way)
	jobs.TakeTurns(config.Turns)
	return &Room{
		code: config.Code, opened: now, chance: rand.New(rand.NewChaCha8(config.Seed)), jobs: jobs,
		lobby: lobby{rules: game.RuleIDs()[0], goal: usualGoal},
	}
}

// setClock counts in the whole milliseconds that messages hold.
func (r *Room) setClock(now time.Duration) {
	r.now = max(r.now, (now - r.opened).Truncate(time.Millisecond))
}

// Tick lets time pass: it runs the CPUs, starts rounds, pings, and notices who has fallen silent or behind.
func (r *Room) Tick(now time.Duration) {
	if r.setClock(now); r.closed != 0 {
		return
	}
	r.jobs.Frame()
	r.dropSilent()
	r.forgetAbsent()
	if r.playing() {
		r.match.tick()
	}
	r.startIfReady()
	r.announce()
	if r.now-r.pingedAt >= pingEvery {
		r.pingedAt = r.now
		for _, c := range r.connections {
			r.ping(c)
		}
	}
	if r.now-r.pingsAt >= pingsEvery {
		r.pingsAt = r.now
		r.sharePings()
	}
	if !r.empty() {
		r.peopledAt = r.now
	}
}

func (r *Room) empty() bool {
	return len(r.connections) == 0 && !slices.ContainsFunc(r.members, func(m *member) bool { return !m.Hosted })
}

// Expired reports whether the room has been without people for long enough to be closed.
func (r *Room) Expired(now time.Duration) bool {
	return r.empty() && now-r.opened-r.peopledAt >= expiryAfter
}

// Close tells everybody how far the round had come and why it ends, and stops the CPUs.
func (r *Room) Close(reason protocol.Reason) {
	if r.closed != 0 {
		return
	}
	if r.closed = reason; r.playing() {
		r.match.breakOff()
	}
	for _, c := range r.connections {
		c.peer.Send(protocol.Refusal(reason))
		c.peer.Close()
	}
	r.connections, r.members = nil, nil
}

// State returns the room as its members see it.
func (r *Room) State() protocol.Room {
	state := protocol.Room{Code: r.code, Owner: r.owner, Rules: r.rules, Goal: r.goal, Playing: r.playing()}
	for _, m := range r.members {
		state.Members = append(state.Members, m.Member)
	}
	return state
}

func (r *Room) playing() bool { return r.match != nil && r.match.end == nil }

// announce sends the room's state if it has changed. Left to a tick, no member can make the others' traffic grow.
func (r *Room) announce() {
	if r.changed {
		r.changed = false
		r.tell(new(r.State()), nil)
	}
}

// tell sends a message to each connected member but one, who may be nil.
func (r *Room) tell(message protocol.Message, but *member) {
	data := protocol.Encode(message)
	for _, m := range r.members {
		if m != but && m.connection != nil {
			m.connection.peer.Send(data)
		}
	}
}

func (r *Room) sharePings() {
	pings := &protocol.Pings{}
	for _, m := range r.members {
		pings.Trips = append(pings.Trips, m.Ping)
	}
	r.tell(pings, nil)
}
