// Package protocol is what a referee and its clients agree on: the messages, their
// bytes, the limits, and how attacks that cross cancel. docs/protocol.md describes it.
package protocol

import (
	"time"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// Version counts changes to the messages. [Hello]'s first fields and [Bye] are the same in every one.
const Version = 1

// The limits of a room and a match.
const (
	MaxPlayers    = replay.MaxSeats
	MaxSpectators = 32
	MaxGoal       = 9 // rounds to win

	LongestMatch = time.Hour
)

// The limits of messages, in bytes.
const (
	MaxFromClient  = 4096
	MaxFromReferee = 8192
	MaxEntries     = 4000 // of a log, in one message
)

// The times that both ends go by.
const (
	Silence  = 5 * time.Second  // without an answer, after which a connection counts as cut
	ComeBack = 30 * time.Second // for which a client tries to reconnect, and a match waits for it

	CPUsPlayOn = 10 * time.Second // once the last person in a round is out
)

// LargestLog returns the bytes that a board's log may have by a game time. No hands come near it.
func LargestLog(by game.Time) int {
	const atOnce, eachSecond = 4096, 400
	return atOnce + int(by*eachSecond/game.Second)
}

// GameTime converts a span of a clock.
func GameTime(d time.Duration) game.Time { return game.Time(d.Microseconds()) }

// Setup returns what one seat's board starts a round from.
func (m *MatchStart) Setup(seat int, seed uint64) (game.Setup, error) {
	s, err := game.NewSetup(m.Rules, game.Versus)
	s.Goal, s.Seed, s.Countdown = 1, seed, play.Countdown
	s.Overrides = game.Overrides{Online: true, Handicaps: [2]game.Handicap{m.Seats[seat].Handicap}}
	return s, err
}
