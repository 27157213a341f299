package referee

import (
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// board is the referee's own run of one seat's round.
type board struct {
	seat   int
	match  *game.Match // nil once the round is over
	hosted *play.Game  // where the log comes from, if the referee runs this seat
	events []game.Event

	log   []byte    // as far as it is true
	last  game.Time // of its last entry
	until game.Time
	fate  replay.Fate

	attacks  []attack // on this board
	crossing protocol.Crossing
	taken    int // of those
	sent     int // attacks that its keys have made
	target   int // the seat that the last of them went to
}

type attack struct {
	protocol.Attack
	sentAt time.Duration
}

func newBoard(seat int, setup game.Setup) *board {
	m, _ := game.New(setup) // the referee made it
	return &board{seat: seat, match: m, target: seat}
}

// close keeps only what a late arrival needs.
func (b *board) close() {
	if b.hosted != nil {
		b.hosted.Close()
	}
	b.match, b.hosted, b.events, b.attacks, b.crossing, b.taken = nil, nil, nil, nil, nil, 0
}

func (b *board) standing() bool { return b.fate == replay.Standing }

func (b *board) outcome() protocol.Outcome {
	return protocol.Outcome{Fate: b.fate, Size: len(b.log), End: b.until}
}

// lasted returns how long the board is known to have stood. One whose log was false cannot win.
func (b *board) lasted() game.Time {
	if b.fate == replay.Ahead || b.fate == replay.Invalid || b.fate == replay.Skipped {
		return -1
	}
	return b.until
}

// outlasts reports whether the board has lasted longer than another, or still can.
func (b *board) outlasts(other *board) bool {
	if b.standing() != other.standing() {
		return b.standing()
	}
	return b.lasted() > other.lasted()
}

// owe notes an attack that the board must take, and returns the message for it.
func (b *board) owe(from, lines int, seed uint32, now time.Duration) *protocol.Attack {
	a := protocol.Attack{From: from, To: b.seat, Lines: min(lines, game.MaxReceived), Seed: seed, Seen: b.sent}
	b.attacks, b.crossing = append(b.attacks, attack{a, now}), append(b.crossing, a.Lines)
	return &a
}

// owed returns the oldest attack that the log has yet to take.
func (b *board) owed() (attack, bool) {
	if b.taken == len(b.attacks) {
		return attack{}, false
	}
	return b.attacks[b.taken], true
}

// receipt returns the edit by which a log takes an attack.
func (b *board) receipt(index int) game.Edit {
	return game.Edit{Op: game.Receive, Lines: b.crossing[index], Seed: b.attacks[index].Seed}
}

// rerun takes a stretch of the log, as far as that is true and does not pass a moment.
// It returns the lines of each attack that leaves the board, and whether it still stands.
func (b *board) rerun(s protocol.Stretch, latest game.Time) (attacks []int, fate replay.Fate) {
	for rest := s.Entries; len(rest) > 0; {
		e, after, err := replay.ReadEntry(rest, b.last)
		size := len(rest) - len(after)
		if err != nil || e.At() < b.until || len(b.log)+size > protocol.LargestLog(e.At()) {
			return attacks, replay.Invalid
		}
		if attacks, fate = b.advance(e.At(), latest, attacks); fate != replay.Standing {
			return attacks, fate
		}
		if fate = b.apply(e); fate != replay.Standing {
			return attacks, fate
		}
		b.log, b.last, rest = append(b.log, rest[:size]...), e.At(), after
	}
	return b.advance(s.Until, latest, attacks)
}

// advance lets time pass, and settles the attacks that have been made since the last call.
func (b *board) advance(to, latest game.Time, attacks []int) ([]int, replay.Fate) {
	if to <= latest {
		b.events = b.match.Advance(to, b.events)
	}
	for i := range b.events {
		if e := &b.events[i]; e.Type == game.Sent {
			if lines := b.send(e.Count); lines > 0 {
				attacks = append(attacks, lines)
			}
		}
	}
	switch b.events, b.until = b.events[:0], b.match.Now(); {
	case b.match.Over():
		return attacks, replay.ToppedOut
	case to > latest:
		return attacks, replay.Ahead
	}
	return attacks, replay.Standing
}

// send returns what is left of an attack once it has met those that were on their way here.
func (b *board) send(lines int) int {
	if b.sent++; !b.match.Rules().Cancels() {
		return lines
	}
	return b.crossing.Meet(lines, b.taken)
}

func (b *board) apply(e replay.Entry) replay.Fate {
	if edit, isEdit := e.Edit(); isEdit && edit.Op == game.Receive {
		if _, ok := b.owed(); !ok {
			return replay.Invalid
		}
		if due := b.receipt(b.taken); edit.Lines != due.Lines || edit.Seed != due.Seed {
			return replay.Skipped
		}
		b.taken++
	}
	var err error
	if b.events, err = e.Apply(b.match, b.events); err != nil {
		return replay.Invalid
	}
	return replay.Standing
}
