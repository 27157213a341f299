package referee

import (
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// How far a board may be from the referee's clock.
const (
	mostAhead    = time.Second // a client only estimates that clock
	laggingAfter = time.Second
	mostBehind   = 15 * time.Second
)

type round struct {
	start   protocol.RoundStart
	boards  []*board           // by seat
	end     *protocol.RoundEnd // nil while it goes on
	endedAt time.Duration
}

func (m *match) startRound() {
	r := m.room
	round := &round{start: protocol.RoundStart{Number: len(m.rounds), Seed: r.chance.Uint64N(protocol.SeedLimit), At: r.now + notice}}
	m.rounds = append(m.rounds, round)
	for seat, member := range m.members {
		setup, _ := m.terms.Setup(seat, round.start.Seed) // the lobby lets no unknown rules or handicap through
		b := newBoard(seat, setup)
		if member.Hosted {
			b.hosted = r.hostCPU(setup, member.Player, round.start.At)
		}
		round.boards = append(round.boards, b)
	}
	r.tell(&round.start, nil)
	for seat, member := range m.members {
		if member.absent(r.now, protocol.ComeBack) {
			m.putOut(round.boards[seat], replay.Gone)
		}
	}
}

// clock returns the round's game time by the referee's clock.
func (m *match) clock() game.Time { return protocol.GameTime(m.room.now - m.round().start.At) }

// behind returns by how much a board's log is late, or has let an attack wait.
func (m *match) behind(b *board) game.Time {
	behind := m.clock() - b.until
	if owed, ok := b.owed(); ok {
		behind = max(behind, protocol.GameTime(m.room.now-owed.sentAt))
	}
	return behind
}

func (m *match) lagging() (seats uint8) {
	for _, b := range m.round().boards {
		if m.round().end == nil && b.standing() && m.behind(b) > protocol.GameTime(laggingAfter) {
			seats |= 1 << b.seat
		}
	}
	return seats
}

func (m *match) tickRound() {
	round := m.round()
	for _, b := range round.boards {
		switch {
		case round.end != nil || !b.standing():
		case b.hosted != nil:
			m.playCPU(b)
		case m.behind(b) <= protocol.GameTime(mostBehind):
		case m.members[b.seat].Away:
			m.putOut(b, replay.Gone)
		default:
			m.putOut(b, replay.Behind)
		}
	}
	if round.end == nil {
		m.cutCPUsShort()
	}
	if round.end == nil && m.overtime() {
		m.endRound(replay.Nobody)
	}
}

// follow re-runs the next stretch of a board's log, and passes on what is true of it and what comes of that.
func (m *match) follow(b *board, s protocol.Stretch) {
	before := len(b.log)
	attacks, fate := b.rerun(s, max(0, m.clock())+protocol.GameTime(mostAhead))
	m.room.tell(&protocol.Moves{Seat: b.seat, Stretch: protocol.Stretch{Until: b.until, Entries: b.log[before:]}}, m.members[b.seat])
	for _, lines := range attacks {
		m.route(b, lines)
	}
	if fate != replay.Standing {
		m.putOut(b, fate)
	} else {
		m.decide()
	}
}

// route sends an attack to the next opponent in turn that still stands.
func (m *match) route(from *board, lines int) {
	boards := m.round().boards
	for range boards {
		from.target = (from.target + 1) % len(boards)
		if to := boards[from.target]; to != from && to.standing() {
			m.room.tell(to.owe(from.seat, lines, m.room.chance.Uint32(), m.room.now), nil)
			return
		}
	}
}

// checkTaken is for when a client has answered a ping, and so has had every attack that was sent before it.
func (m *match) checkTaken(b *board, pingedAt time.Duration) {
	if owed, ok := b.owed(); ok && owed.sentAt < pingedAt {
		m.putOut(b, replay.Skipped)
	}
}

func (m *match) putOut(b *board, fate replay.Fate) {
	if m.round().end == nil {
		b.fate = fate
		m.room.tell(&protocol.Out{Seat: b.seat, Outcome: b.outcome()}, nil)
		m.decide()
	}
}

// decide ends the round once no log that may still come can change who lasted longest in game time.
func (m *match) decide() {
	var first, second *board
	for _, b := range m.round().boards {
		switch {
		case first == nil || b.outlasts(first):
			first, second = b, first
		case second == nil || b.outlasts(second):
			second = b
		}
	}
	switch {
	case second.standing():
	case first.lasted() > second.lasted():
		m.endRound(first.seat)
	case !first.standing():
		m.endRound(replay.Nobody)
	}
}

func (m *match) endRound(winner int) {
	end := m.round().outcomes(winner)
	if winner != replay.Nobody {
		m.wins[winner]++
		// The winner played on until the news came, and may even have topped out since.
		var decidedAt game.Time
		for seat, o := range end.Outcomes {
			if seat != winner {
				decidedAt = max(decidedAt, o.End)
			}
		}
		won := &end.Outcomes[winner]
		won.Fate, won.End = replay.Standing, min(won.End, decidedAt)
	}
	m.closeRound(end)
	m.finishIfDue()
}

// breakOff lets everybody keep the same replay of a round that will have no end.
func (m *match) breakOff() {
	if m.round().end == nil {
		end := m.round().outcomes(replay.Nobody)
		end.BrokenOff = true
		m.closeRound(end)
	}
}

func (m *match) closeRound(end *protocol.RoundEnd) {
	round := m.round()
	round.end, round.endedAt = end, m.room.now
	for _, b := range round.boards {
		b.close()
	}
	m.room.tell(end, nil)
}

func (r *round) outcomes(winner int) *protocol.RoundEnd {
	end := &protocol.RoundEnd{Winner: winner}
	for _, b := range r.boards {
		end.Outcomes = append(end.Outcomes, b.outcome())
	}
	return end
}

func (r *round) catchUp(c *connection, own int, has protocol.Position) {
	c.send(&r.start)
	for seat, b := range r.boards {
		if from := min(has.Size(seat), len(b.log)); seat != own || from < len(b.log) {
			for _, s := range protocol.Stretches(b.log[from:], b.until) {
				c.send(&protocol.Moves{Seat: seat, Stretch: s})
			}
		} else if r.end == nil {
			for _, a := range b.attacks[min(has.Attacks, len(b.attacks)):] {
				c.send(&a.Attack)
			}
		}
		if r.end == nil && !b.standing() {
			c.send(&protocol.Out{Seat: seat, Outcome: b.outcome()})
		}
	}
	if r.end != nil {
		c.send(r.end)
	}
}
