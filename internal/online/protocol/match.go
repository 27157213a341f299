package protocol

import (
	"math"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// MatchStart names a match's terms and seats.
type MatchStart struct {
	Number int // from 1, within the room
	Rules  string
	Goal   int
	Seats  []Seat
}

// Seat is one side of a match.
type Seat struct {
	Member   MemberID
	Player   replay.Player
	Handicap game.Handicap
}

func (m *MatchStart) fields(c *codec) {
	const widest = 1000 // the engine judges a handicap
	number(c, &m.Number, 1, math.MaxInt32)
	text(c, &m.Rules)
	number(c, &m.Goal, 1, MaxGoal)
	list(c, &m.Seats, 2, MaxPlayers, func(s *Seat) {
		c.member(&s.Member)
		c.player(&s.Player)
		for _, part := range [...]*int{&s.Handicap.Attack, &s.Handicap.Garbage, &s.Handicap.Gravity} {
			number(c, part, -widest, widest)
		}
	})
}

// RoundStart names the pieces of a round, and the moment of the referee's clock at which its game time is zero.
type RoundStart struct {
	Number int // from 0
	Seed   uint64
	At     time.Duration
}

// SeedLimit keeps seeds to numbers that every JSON reader holds exactly.
const SeedLimit = 1 << 53

func (r *RoundStart) fields(c *codec) {
	c.round(&r.Number)
	number(c, &r.Seed, 0, SeedLimit-1)
	c.milliseconds(&r.At, longestClock)
}

// Stretch is the next whole entries of a board's log, as an .lfr file holds them.
type Stretch struct {
	Until   game.Time // no later entry lies before this; 0 if more is already on its way
	Entries []byte
}

func (s *Stretch) fields(c *codec) {
	c.time(&s.Until)
	c.bytes(&s.Entries, MaxEntries)
}

// Stretches cuts the rest of a log, which has come to a moment, into what messages can hold. There is at least one.
func Stretches(entries []byte, until game.Time) (all []Stretch) {
	for len(entries) > MaxEntries {
		first := replay.WholeEntries(entries, MaxEntries)
		all, entries = append(all, Stretch{Entries: first}), entries[len(first):]
	}
	return append(all, Stretch{until, entries})
}

// Log is a client's own board.
type Log struct {
	Match, Round int
	Stretch
}

func (l *Log) fields(c *codec) {
	c.count(&l.Match)
	c.round(&l.Round)
	l.Stretch.fields(c)
}

// Moves is another's board, as far as the referee has found it true.
type Moves struct {
	Seat int
	Stretch
}

func (m *Moves) fields(c *codec) {
	c.seat(&m.Seat)
	m.Stretch.fields(c)
}

// Attack is garbage on its way. All are told, and the board that it is for must take it.
type Attack struct {
	From, To int
	Lines    int
	Seed     uint32 // of the holes
	Seen     int    // how many of To's own attacks the referee had had
}

func (a *Attack) fields(c *codec) {
	c.seat(&a.From)
	c.seat(&a.To)
	number(c, &a.Lines, 1, game.MaxReceived)
	number(c, &a.Seed, 0, math.MaxUint32)
	c.count(&a.Seen)
}

// Outcome is where a board's log ends for good, and why.
type Outcome struct {
	Fate replay.Fate
	Size int
	End  game.Time
}

func (o *Outcome) fields(c *codec) {
	number(c, &o.Fate, replay.Standing, replay.Fates-1)
	c.count(&o.Size)
	c.time(&o.End)
}

// Out says that a board has stopped. It may yet turn out to have lasted longest.
type Out struct {
	Seat int
	Outcome
}

func (o *Out) fields(c *codec) {
	c.seat(&o.Seat)
	o.Outcome.fields(c)
}

// RoundEnd is the last word on a round.
type RoundEnd struct {
	BrokenOff bool // the room is closing
	Winner    int  // or replay.Nobody
	Outcomes  []Outcome
}

func (r *RoundEnd) fields(c *codec) {
	c.flags(&r.BrokenOff)
	number(c, &r.Winner, replay.Nobody, MaxPlayers-1)
	list(c, &r.Outcomes, 2, MaxPlayers, func(o *Outcome) { o.fields(c) })
}

// MatchEnd is the last word on a match.
type MatchEnd struct{ Winner int }

func (m *MatchEnd) fields(c *codec) { number(c, &m.Winner, replay.Nobody, MaxPlayers-1) }
