package referee

import (
	"crypto/subtle"
	"encoding/binary"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/handicap"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

const (
	placeKept     = 2 * time.Minute // for a member who is away
	greetingEvery = time.Second
	mostExpelled  = 256 // tokens that are remembered
)

// lobby is who is in a room, and what they have chosen.
type lobby struct {
	members  []*member
	lastID   protocol.MemberID
	owner    protocol.MemberID
	rules    string
	goal     int
	changed  bool                               // since the members were last told
	expelled map[protocol.Token]protocol.Reason // for those who missed being told
}

type member struct {
	protocol.Member
	token      protocol.Token
	connection *connection // nil for a hosted CPU, and while away
	awaySince  time.Duration
	left       bool
	greetsFrom time.Duration
	commands   int // that have come from it
}

// absent reports whether a member has left, or has been away for longer than a time.
func (m *member) absent(now, longer time.Duration) bool {
	return m.left || m.Away && now-m.awaySince > longer
}

func (l *lobby) find(matches func(*member) bool) *member {
	if i := slices.IndexFunc(l.members, matches); i >= 0 {
		return l.members[i]
	}
	return nil
}

func (l *lobby) memberWith(token protocol.Token) *member {
	return l.find(func(m *member) bool { return !m.Hosted && subtle.ConstantTimeCompare(m.token[:], token[:]) == 1 })
}

// hasSpace reports whether there is a free seat, or a free place to watch from.
func (l *lobby) hasSpace(seated bool) bool {
	free := protocol.MaxSpectators
	if seated {
		free = protocol.MaxPlayers
	}
	for _, m := range l.members {
		if m.Seated == seated {
			free--
		}
	}
	return free > 0
}

// admit returns nil if the room is full. Whoever finds no seat watches.
func (r *Room) admit(who replay.Player, watch bool) *member {
	seated := !watch && r.hasSpace(true)
	if !r.hasSpace(seated) {
		return nil
	}
	r.lastID++
	m := &member{Member: protocol.Member{ID: r.lastID, Player: who, Seated: seated}}
	binary.LittleEndian.PutUint64(m.token[:8], r.chance.Uint64())
	binary.LittleEndian.PutUint64(m.token[8:], r.chance.Uint64())
	r.members, r.changed = append(r.members, m), true
	return m
}

// obey ignores what cannot be done: it may have been possible when it was asked for.
func (r *Room) obey(m *member, c *protocol.Command) {
	switch on := c.Value != 0; c.Verb {
	case protocol.SetReady:
		m.Ready, r.changed = on && !r.playing(), true
	case protocol.SetSeated:
		if on != m.Seated && r.hasSpace(on) {
			m.Seated, m.Ready, r.changed = on, false, true
		}
	case protocol.Greet:
		if c.Value >= 0 && c.Value < int(protocol.Greetings) && r.now >= m.greetsFrom {
			m.greetsFrom = r.now + greetingEvery
			r.announce()
			r.tell(&protocol.Greeted{From: m.ID, Greeting: protocol.Greeting(c.Value)}, nil)
		}
	case protocol.Resign:
		if b := r.boardOf(m); b != nil && c.Value == r.match.round().start.Number {
			r.match.putOut(b, replay.Resigned)
		}
	case protocol.Rename:
		if m.Player.Kind != replay.CPU {
			m.Player.Name, r.changed = replay.CleanName(c.Text), true
		}
	case protocol.Leave:
		m.connection.peer.Close()
		r.drop(m.connection)
		r.remove(m)
	default:
		if m.ID == r.owner {
			r.obeyOwner(c)
		}
	}
}

func (r *Room) obeyOwner(c *protocol.Command) {
	target, step := r.find(func(m *member) bool { return m.ID == c.Target }), handicap.Step(c.Value).Nearest()
	switch {
	case c.Verb == protocol.SetRules && game.RulesByID(c.Text) != nil && c.Value >= 1 && c.Value <= protocol.MaxGoal && (c.Text != r.rules || c.Value != r.goal):
		r.rules, r.goal = c.Text, c.Value
		r.unready()
	case c.Verb == protocol.SetHandicap && target != nil && target.Handicap != step:
		target.Handicap = step
		r.unready()
	case c.Verb == protocol.AddCPU && c.Value >= 1 && c.Value <= cpu.Levels && r.hasSpace(true):
		m := r.admit(replay.CPUAt(c.Value), false)
		m.Hosted, m.Ready = true, true
	case c.Verb == protocol.Remove && target != nil && target.ID != r.owner:
		r.dismiss(target, protocol.Removed)
	}
}

// unready asks everybody again, since what they had agreed to is no more.
func (l *lobby) unready() {
	for _, m := range l.members {
		m.Ready = m.Hosted
	}
	l.changed = true
}

// dismiss takes a member's place away, and says why.
func (r *Room) dismiss(m *member, reason protocol.Reason) {
	if m.connection != nil {
		r.hangUp(m.connection, reason)
	}
	if r.expelled == nil || len(r.expelled) >= mostExpelled {
		r.expelled = map[protocol.Token]protocol.Reason{}
	}
	r.expelled[m.token] = reason
	r.remove(m)
}

func (r *Room) remove(m *member) {
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	m.left, r.changed = true, true
	r.findOwner()
	if b := r.boardOf(m); b != nil {
		r.match.putOut(b, replay.Gone)
	}
}

func (r *Room) forgetAbsent() {
	for i := len(r.members) - 1; i >= 0; i-- {
		if m := r.members[i]; m.absent(r.now, placeKept) {
			r.remove(m)
		}
	}
	r.findOwner()
}

// findOwner hands a room whose owner has gone to the next player, or else to the next spectator.
func (r *Room) findOwner() {
	if r.find(func(m *member) bool { return m.ID == r.owner && !m.absent(r.now, mostBehind) }) != nil {
		return
	}
	for _, seated := range [...]bool{true, false} {
		if next := r.find(func(m *member) bool { return m.connection != nil && m.Seated == seated }); next != nil {
			r.owner, r.changed = next.ID, true
			return
		}
	}
}

// startIfReady waits for every seated member but those who have been away a while. CPUs alone wait for the owner.
func (r *Room) startIfReady() {
	plays := func(m *member) bool { return m.Seated && !m.absent(r.now, mostBehind) }
	if r.playing() || r.find(func(m *member) bool { return plays(m) && (!m.Ready || m.Away) }) != nil ||
		r.find(func(m *member) bool { return !m.Hosted && m.Ready && (plays(m) || m.ID == r.owner) }) == nil {
		return
	}
	seated := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return !plays(m) })
	if len(seated) >= 2 {
		r.unready()
		r.startMatch(seated)
	}
}
