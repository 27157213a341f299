package client

import (
	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

// Another's board is shown this far behind the end of its log, so that it keeps moving between messages.
const (
	cushion     = 200 * game.Millisecond
	catchUpOver = game.Second     // the time in which a greater or smaller distance would be made up
	farthest    = 3 * game.Second // beyond this it jumps
)

// Board is one seat's round.
type Board struct {
	log     []byte
	last    game.Time // of the log's last entry
	until   game.Time
	fate    replay.Fate
	settled bool // its log has ended
	lagging bool

	match      *game.Match
	played     int       // bytes of the log
	playedLast game.Time // of the last entry among them
	events     []game.Event
	handed     []game.Event // the buffer that TakeEvents last gave out
	jumped     bool
}

// Match returns a game of one board, always at the same address. Only the client may change it.
func (b *Board) Match() *game.Match { return b.match }

// Fate returns whether the referee has put the board out, and why.
func (b *Board) Fate() replay.Fate { return b.fate }

// Lagging reports whether the board is over a second behind.
func (b *Board) Lagging() bool { return b.lagging }

// TakeEvents returns what has happened on another's board since the last call. The result lasts until the next.
func (b *Board) TakeEvents() []game.Event {
	b.handed, b.events = b.events, b.handed[:0]
	return b.handed
}

// TakeJump reports whether another's board has skipped ahead, without events, since the last call.
func (b *Board) TakeJump() (jumped bool) {
	jumped, b.jumped = b.jumped, false
	return jumped
}

// extend fails for what cannot be the log's next stretch.
func (b *Board) extend(s protocol.Stretch) (ok bool) {
	last := b.last
	for rest := s.Entries; len(rest) > 0; {
		e, after, err := replay.ReadEntry(rest, last)
		if err != nil || e.At() < b.until {
			return false
		}
		last, rest = e.At(), after
	}
	until := max(b.until, last, s.Until)
	if until > protocol.GameTime(2*protocol.LongestMatch) || len(b.log)+len(s.Entries) > protocol.LargestLog(until) {
		return false
	}
	b.log, b.last, b.until = append(b.log, s.Entries...), last, until
	return true
}

// settle cuts the log where the referee has. It fails for more than there is.
func (b *Board) settle(o protocol.Outcome) (ok bool) {
	if o.Size > len(b.log) || o.Size < b.played || o.End > b.until {
		return false
	}
	b.log, b.until, b.fate, b.settled, b.lagging = b.log[:o.Size], o.End, o.Fate, true, false
	return true
}

// follow plays on for the time that has passed: a little faster or slower, so as to keep its distance.
// It fails for an entry that the game cannot take.
func (b *Board) follow(passed game.Time) (ok bool) {
	now := b.match.Now()
	distance := b.until - now
	if distance > farthest {
		ok = b.playUntil(b.until - cushion)
		b.events, b.jumped = b.events[:0], true
		return ok
	}
	spare := distance - cushion
	if b.settled {
		spare = max(0, spare)
	}
	ok = b.playUntil(min(b.until, now+passed+min(passed, catchUpOver)*spare/catchUpOver))
	if len(b.events) > mostWaiting {
		b.events, b.jumped = b.events[:0], true
	}
	return ok
}

func (b *Board) playUntil(to game.Time) (ok bool) {
	for b.played < len(b.log) {
		e, rest, err := replay.ReadEntry(b.log[b.played:], b.playedLast)
		if err == nil && e.At() > to {
			break
		}
		if err == nil {
			b.events, err = e.Apply(b.match, b.events)
		}
		if err != nil {
			return false
		}
		b.played, b.playedLast = len(b.log)-len(rest), e.At()
	}
	b.events = b.match.Advance(to, b.events)
	return true
}
