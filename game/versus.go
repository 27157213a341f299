package game

const (
	intermission  = 2500 * Millisecond
	versusLevelUp = 30 * Second
)

// rounds is the state of a versus match above its two boards.
type rounds struct {
	number     int
	wins       [2]int
	endedAt    Time
	exchangeAt Time
	levelAt    Time
}

// Round returns the number of the present round, from 0.
func (m *Match) Round() int { return m.rounds.number }

// Wins returns the rounds that each player has won.
func (m *Match) Wins() [2]int { return m.rounds.wins }

// RoundOver reports whether a versus round has been decided and the next has not begun.
func (m *Match) RoundOver() bool { return m.rounds.endedAt != Never }

func (r *rounds) deadline() Time {
	if r.endedAt != Never {
		return r.endedAt + intermission
	}
	return min(r.exchangeAt, r.levelAt)
}

func (m *Match) startRound(number int) {
	m.start = m.now + m.setup.Countdown
	m.rounds = rounds{number: number, wins: m.rounds.wins, endedAt: Never, exchangeAt: Never, levelAt: m.start + versusLevelUp}
	for i := range m.Players() {
		m.players[i].reset(m, uint8(i))
	}
}

// scheduleExchange puts off attacks and losses until just after the present
// instant, so that it does not matter whose input of that instant came first.
func (m *Match) scheduleExchange(now Time) {
	if m.RoundOver() || m.rounds.exchangeAt != Never {
		return
	}
	for i := range m.players {
		if p := &m.players[i]; p.outgoing > 0 || p.lost {
			m.rounds.exchangeAt = now + 1
		}
	}
}

func (m *Match) stepRounds(t *moment) {
	switch {
	case m.RoundOver():
		m.startRound(m.rounds.number + 1)
		t.emit(0, Event{Type: RoundStarted, Count: m.rounds.number})
	case m.rounds.exchangeAt <= t.now:
		m.exchange(t)
	default:
		m.rounds.levelAt += versusLevelUp
		for i := range m.Players() {
			m.players[i].setLevel(t, m.players[i].stats.Level+1)
		}
	}
}

func (m *Match) exchange(t *moment) {
	m.rounds.exchangeAt = Never
	left, right := &m.players[0], &m.players[1]
	left.garbage.receive(m.rules, right.outgoing, t.now-1)
	right.garbage.receive(m.rules, left.outgoing, t.now-1)
	left.outgoing, right.outgoing = 0, 0
	if !left.lost && !right.lost {
		return
	}
	left.phase, right.phase, m.rounds.endedAt = stopped, stopped, t.now
	if left.lost && right.lost {
		t.emit(0, Event{Type: RoundEnded})
		return
	}
	winner := left
	if left.lost {
		winner = right
	}
	m.rounds.wins[winner.index]++
	t.emit(winner.index, Event{Type: RoundEnded, Count: 1})
	if m.rounds.wins[winner.index] == m.setup.Goal {
		winner.finish(t)
		m.over = true
	}
}

// Alone returns a copy of the match in which the other side stands still, so
// that a player's moves can be tried out without the round ending meanwhile.
func (m *Match) Alone(player int) Match {
	alone := *m
	for i := range m.Players() {
		if i != player {
			alone.players[i].phase = stopped
		}
	}
	return alone
}
