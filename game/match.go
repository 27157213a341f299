// Package game is the board model of Linefall: rule sets, pieces, a match and its events.
//
// A game is its [Setup] and its timed inputs. The package has no floats, no wall
// clock and no shared source of chance, so the same inputs give the same game on
// every machine, however the time between them is cut into calls.
package game

import (
	"errors"
	"slices"
)

// Match is one game, of one player or two. A copy of it is a snapshot.
type Match struct {
	setup   *Setup
	rules   *Rules
	mode    *modeRules
	players [2]Player
	now     Time
	start   Time // when this round's clock reads zero
	over    bool
	rounds  rounds
}

// New starts a match. Its errors begin with the name of the field at fault.
func New(s Setup) (*Match, error) {
	r, err := s.ruleSet()
	if err != nil {
		return nil, err
	}
	if err := s.validate(r); err != nil {
		return nil, err
	}
	s.Queue = slices.Clone(s.Queue)
	if !s.Mode.PicksLevel() {
		s.Level = r.firstLevel
	}
	m := &Match{setup: &s, rules: r, mode: s.Mode.rules()}
	for i := range m.Players() {
		m.players[i].keys.handling = s.Handling[i]
	}
	m.startRound(0)
	// Only now does the board hold Dig's rows.
	if s.Piece.Kind != None && !r.Fits(&m.players[0].board.grid, s.Piece) {
		return nil, errors.New("piece: it is inside the stack or outside the board")
	}
	m.Advance(0, nil)
	return m, nil
}

// Setup returns what the match started from. The caller must not change its queue.
func (m *Match) Setup() Setup { return *m.setup }

// Mode returns the set-up's mode.
func (m *Match) Mode() Mode { return m.setup.Mode }

// Goal returns the set-up's goal.
func (m *Match) Goal() int { return m.setup.Goal }

// Rules returns the rule set, with the set-up's overrides.
func (m *Match) Rules() *Rules { return m.rules }

// Players returns the number of boards.
func (m *Match) Players() int { return m.setup.Players() }

// Player returns one side's state. A side that the match lacks has an empty board and no pieces.
func (m *Match) Player(i int) *Player {
	if i < 0 || i >= m.Players() {
		return m.absentPlayer()
	}
	return &m.players[i]
}

func (m *Match) absentPlayer() *Player {
	return &Player{setup: m.setup, rules: m.rules, mode: m.mode, phase: stopped}
}

// Now returns the time that the match has reached. It stops at the end.
func (m *Match) Now() Time { return m.now }

// Clock returns the time played in this round. It is negative during the countdown.
func (m *Match) Clock() Time { return min(m.now, m.rounds.endedAt) - m.start }

// Over reports whether the game is lost or its goal is reached.
func (m *Match) Over() bool { return m.over }

// Apply advances to in.At, presses or releases the button, and appends what
// happened to events. An input from the past applies now. It ignores a button
// that the rules lack, a second press, a second release, and anything after the end.
func (m *Match) Apply(in Input, events []Event) []Event {
	events = m.Advance(in.At, events)
	if m.over || int(in.Player) >= m.Players() || !m.rules.Has(in.Button) {
		return events
	}
	t := moment{m.now, events}
	m.players[in.Player].input(&t, in.Button, in.Down)
	m.judge(&t)
	return m.Advance(m.now, t.events)
}

// Advance lets time pass until to, and appends what happened to events.
func (m *Match) Advance(to Time, events []Event) []Event {
	t := moment{m.now, events}
	for t.now = m.Deadline(); t.now <= to && t.now != Never; t.now = m.Deadline() {
		m.now = t.now
		m.step(&t)
		m.judge(&t)
	}
	if !m.over {
		m.now = max(m.now, to)
	}
	return t.events
}

// Deadline returns the next time at which the match changes without input, or Never.
func (m *Match) Deadline() Time {
	if m.over {
		return Never
	}
	at := m.ownDeadline()
	for i := range m.Players() {
		at = min(at, m.players[i].deadline())
	}
	return max(at, m.now)
}

func (m *Match) ownDeadline() Time {
	switch m.mode.unit {
	case Seconds:
		return m.start + Time(m.setup.Goal)*Second
	case Rounds:
		return m.rounds.deadline()
	}
	return Never
}

// step does the most urgent thing that is due.
func (m *Match) step(t *moment) {
	switch {
	case m.ownDeadline() > t.now:
		if m.players[0].deadline() <= t.now {
			m.players[0].step(t)
		} else {
			m.players[1].step(t)
		}
	case m.mode.unit == Rounds:
		m.stepRounds(t)
	default:
		m.players[0].finish(t)
	}
}

// judge notices what the last step or input means for the match as a whole.
func (m *Match) judge(t *moment) {
	if m.Players() > 1 {
		m.scheduleExchange(t.now)
	} else {
		m.over = m.players[0].phase == stopped
	}
}

// Handover returns a set-up for Practice that starts from a player's present
// board, hold and chain, with the same pieces to come for at least 100 more.
func (m *Match) Handover(player int) Setup {
	const samePieces = 100
	p := *m.Player(player)
	s := Setup{
		Revision: 1, Rules: m.rules.id, Mode: Practice, Seed: uint64(p.dealer.chance),
		Level:    min(p.gravityLevel(), m.rules.lastStart),
		Handling: [2]Handling{p.keys.handling, p.keys.handling}, NoGravity: p.noGravity, Overrides: m.setup.Overrides.ForStudy(),
		Board: p.board, Hold: p.hold, Chain: p.chain,
	}
	if p.dealt.Kind != None {
		s.Queue = append(s.Queue, p.dealt)
	}
	s.Queue = append(s.Queue, p.dealtAhead()...)
	// Stop at the end of a bag, where the new game's dealer starts.
	for len(s.Queue) < samePieces || p.dealer.bag != 0 {
		s.Queue = append(s.Queue, p.dealer.deal(m.rules))
	}
	return s
}
