package referee

import (
	"slices"
	"time"

	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

const (
	notice       = time.Second // from naming a round's start to its countdown
	intermission = 2500 * time.Millisecond
)

// match is the rounds that some of a room's members play, up to a number of wins.
type match struct {
	room    *Room
	terms   protocol.MatchStart
	members []*member // by seat
	began   time.Duration
	rounds  []*round
	wins    []int
	end     *protocol.MatchEnd // nil while it goes on
}

func (r *Room) startMatch(seated []*member) {
	m := &match{room: r, members: seated, began: r.now, wins: make([]int, len(seated))}
	m.terms = protocol.MatchStart{Number: 1, Rules: r.rules, Goal: r.goal}
	if r.match != nil {
		m.terms.Number += r.match.terms.Number
	}
	for _, member := range seated {
		m.terms.Seats = append(m.terms.Seats, protocol.Seat{Member: member.ID, Player: member.Player, Handicap: member.Handicap.Handicap()})
	}
	r.match = m
	r.announce()
	r.tell(&m.terms, nil)
	m.startRound()
}

func (m *match) round() *round { return m.rounds[len(m.rounds)-1] }

// boardOf returns a member's board while that is in play, or nil.
func (r *Room) boardOf(member *member) *board {
	if !r.playing() || r.match.round().end != nil {
		return nil
	}
	if seat := slices.Index(r.match.members, member); seat >= 0 && r.match.round().boards[seat].standing() {
		return r.match.round().boards[seat]
	}
	return nil
}

func (m *match) tick() {
	switch round := m.round(); {
	case round.end == nil:
		m.tickRound()
	case m.finishIfDue():
	case m.room.now-round.endedAt >= intermission:
		m.startRound()
	}
}

func (m *match) overtime() bool { return m.room.now-m.began >= protocol.LongestMatch }

// finishIfDue ends a match, between rounds, that is won or cannot go on.
func (m *match) finishIfDue() (finished bool) {
	present, most := []int{}, slices.Max(m.wins)
	for seat, member := range m.members {
		if !member.absent(m.room.now, protocol.ComeBack) {
			present = append(present, seat)
		}
	}
	winner, leader := replay.Nobody, slices.Index(m.wins, most)
	switch {
	case most == m.terms.Goal:
		winner = leader
	case len(present) == 1:
		winner = present[0]
	case len(present) == 0:
	case !m.overtime() && len(m.rounds) < replay.MaxRounds:
		return false
	case !slices.Contains(m.wins[leader+1:], most):
		winner = leader
	}
	if winner != replay.Nobody {
		m.members[winner].Tally++
	}
	m.end, m.room.changed = &protocol.MatchEnd{Winner: winner}, true
	m.room.announce()
	m.room.tell(m.end, nil)
	return true
}

// knownSize returns how much of a seat's log in the latest round a client has.
func (m *match) knownSize(has protocol.Position, seat int) int {
	if has.Match != m.terms.Number || has.Round != m.round().start.Number {
		return 0
	}
	return has.Size(seat)
}

// catchUp sends a connection what it lacks, and returns the size of its own log in the latest round.
// What marks a start or an end is sent even if it may have arrived before.
func (m *match) catchUp(c *connection, has protocol.Position) (ownSize int) {
	own := slices.Index(m.members, c.member)
	if has.Match != m.terms.Number {
		if m.end != nil {
			return 0
		}
		has = protocol.Position{}
	}
	c.send(&m.terms)
	for _, round := range m.rounds[min(has.Round, len(m.rounds)):] {
		round.catchUp(c, own, has)
		has = protocol.Position{}
	}
	if m.end != nil {
		c.send(m.end)
	}
	if own < 0 {
		return 0
	}
	return len(m.round().boards[own].log)
}
