package client

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// Match is the rounds that some of the room's members play. Only the client may change it.
type Match struct {
	Seats   []replay.Player
	Members []protocol.MemberID // by seat
	Own     int                 // replay.Nobody for one who watches
	Goal    int

	terms   *protocol.MatchStart
	started time.Time
	rounds  []*Round
	end     *protocol.MatchEnd
	shelved bool
}

// Match returns the latest match, which stays until the next begins, or nil.
func (c *Client) Match() *Match { return c.match }

// TakeReplay returns, once, each match that the member has played in and that is over or cannot go on. Otherwise it returns nil.
func (c *Client) TakeReplay() *replay.Replay {
	if len(c.unkept) == 0 {
		return nil
	}
	m := c.unkept[0]
	c.unkept = slices.Delete(c.unkept, 0, 1)
	return m.Replay()
}

// shelveMatch is for when no more will be heard of the match.
func (c *Client) shelveMatch() {
	const mostUnkept = 4
	m := c.match
	if m == nil || m.shelved || m.Round() == nil {
		return
	}
	m.shelved = true
	if m.Round().stopOwn(); m.Own != replay.Nobody {
		c.unkept = append(c.unkept[max(0, len(c.unkept)+1-mostUnkept):], m)
	}
}

// ownBoard returns the player's board while it is in play, or nil.
func (c *Client) ownBoard() *own {
	if c.match == nil || c.match.Round() == nil {
		return nil
	}
	return c.match.Round().own
}

// hearOfMatch ignores a start or an end that it knows already, as comes after a reconnect.
func (c *Client) hearOfMatch(message protocol.Message) (end protocol.Reason, cause error) {
	m := c.match
	switch message := message.(type) {
	case *protocol.MatchStart:
		if m == nil || m.terms.Number != message.Number {
			c.shelveMatch()
			c.match = newMatch(message, c.id)
		}
		return 0, nil
	case *protocol.RoundStart:
		switch {
		case m == nil || message.Number > len(m.rounds) || len(c.clock.leads) == 0:
		case message.Number < len(m.rounds):
			return 0, nil
		case m.end == nil && (m.Round() == nil || m.Round().Over()):
			return m.startRound(message, c.clock.local(message.At), &c.config)
		}
	case *protocol.MatchEnd:
		if m != nil && m.Round() != nil && m.Round().Over() && message.Winner < len(m.Seats) {
			m.end = message
			c.shelveMatch()
			return 0, nil
		}
	default:
		if m != nil && m.Round() != nil && m.Round().hear(message) {
			return 0, nil
		}
	}
	return protocol.BadHost, nil
}

func newMatch(terms *protocol.MatchStart, own protocol.MemberID) *Match {
	m := &Match{Goal: terms.Goal, terms: terms, started: time.Now()} // only to date the replay
	for _, seat := range terms.Seats {
		m.Seats, m.Members = append(m.Seats, seat.Player), append(m.Members, seat.Member)
	}
	m.Own = slices.Index(m.Members, own)
	return m
}

func (m *Match) startRound(start *protocol.RoundStart, origin time.Duration, config *Config) (end protocol.Reason, cause error) {
	r := &Round{Number: start.Number, seat: m.Own}
	for seat := range m.Seats {
		setup, err := m.terms.Setup(seat, start.Seed)
		if err != nil {
			return protocol.UpdateClient, nil
		}
		match, err := game.New(setup)
		if err != nil {
			return protocol.BadHost, err
		}
		r.Boards = append(r.Boards, &Board{match: match})
	}
	if m.Own != replay.Nobody {
		b := r.Boards[m.Own]
		g, err := config.Launcher.StartLive(b.match.Setup(), config.Player, start.Seed+uint64(m.Own), origin)
		if err != nil {
			return protocol.BotFailed, err
		}
		r.Game, r.own, b.match = g, newOwn(g, b), g.Match()
	}
	m.rounds = append(m.rounds, r)
	return 0, nil
}

// Round returns the latest round, or nil before the first.
func (m *Match) Round() *Round {
	if len(m.rounds) == 0 {
		return nil
	}
	return m.rounds[len(m.rounds)-1]
}

// Over reports whether the match has been played to its end.
func (m *Match) Over() bool { return m.end != nil }

// Winner returns the seat that has won the match, or replay.Nobody.
func (m *Match) Winner() int {
	if m.end == nil {
		return replay.Nobody
	}
	return m.end.Winner
}

// Wins returns the rounds that each seat has won.
func (m *Match) Wins() []int {
	wins := make([]int, len(m.Seats))
	for _, r := range m.rounds {
		if r.Winner() != replay.Nobody {
			wins[r.Winner()]++
		}
	}
	return wins
}

// Replay re-runs the match so far. It returns nil before the first round, and if the host has sent a false log.
func (m *Match) Replay() *replay.Replay {
	if m.Round() == nil {
		return nil
	}
	whole := &replay.OnlineMatch{Seats: m.Seats, Own: m.Own, Goal: m.Goal, Over: m.Over(), Winner: m.Winner()}
	for _, r := range m.rounds {
		round := replay.OnlineRound{Over: r.Over(), Winner: r.Winner()}
		for seat, b := range r.Boards {
			board, err := replay.FromLog(b.match.Setup(), replay.Meta{Started: m.started, Players: replay.Lineup{m.Seats[seat]}}, b.log, b.until)
			if err != nil {
				return nil
			}
			round.Boards, round.Fates = append(round.Boards, board), append(round.Fates, b.fate)
		}
		whole.Rounds = append(whole.Rounds, round)
	}
	return whole.Replay()
}

func (m *Match) tick(now time.Duration) (end protocol.Reason, cause error) {
	if m.Round() == nil {
		return 0, nil
	}
	return m.Round().tick(now)
}

func (m *Match) setLagging(seats uint8) {
	if r := m.Round(); r != nil {
		for seat, b := range r.Boards {
			b.lagging = r.end == nil && seats>>seat&1 != 0
		}
	}
}

func (m *Match) position() protocol.Position {
	at := protocol.Position{Match: m.terms.Number}
	if r := m.Round(); r != nil {
		at.Round, at.Attacks = r.Number, r.attacked
		for _, b := range r.Boards {
			at.Sizes = append(at.Sizes, len(b.log))
		}
	}
	return at
}
