package client

import (
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// Round is one board for each seat, until one is left. Only the client may change it.
type Round struct {
	Number int        // from 0
	Boards []*Board   // by seat
	Game   *play.Game // the player's own board; nil for one who watches, or who came back to it by a token. It ends when that tops out or is put out, or the round is decided

	seat     int  // the player's
	own      *own // nil once the referee wants no more of it
	attacked int  // attacks that have come for it
	attacks  []Attack
	tickedAt time.Duration
	ticked   bool
	end      *protocol.RoundEnd
}

// Attack is garbage on its way from one seat to another.
type Attack struct{ From, To, Lines int }

// Over reports whether the round has been decided.
func (r *Round) Over() bool { return r.end != nil && !r.end.BrokenOff }

// Winner returns the seat that has won the round, or replay.Nobody.
func (r *Round) Winner() int {
	if !r.Over() {
		return replay.Nobody
	}
	return r.end.Winner
}

// TakeAttacks returns those that were sent since the last call.
func (r *Round) TakeAttacks() (attacks []Attack) {
	attacks, r.attacks = r.attacks, nil
	return attacks
}

// hear reports whether a message makes sense.
func (r *Round) hear(message protocol.Message) (ok bool) {
	switch m := message.(type) {
	case *protocol.Moves:
		if m.Seat == r.seat {
			r.disown()
		}
		return m.Seat < len(r.Boards) && (r.end != nil || r.Boards[m.Seat].extend(m.Stretch))
	case *protocol.Attack:
		if ok = max(m.From, m.To) < len(r.Boards); ok {
			r.hearAttack(m)
		}
		return ok
	case *protocol.Out:
		return m.Seat < len(r.Boards) && r.settle(m.Seat, m.Outcome)
	case *protocol.RoundEnd:
		if len(m.Outcomes) != len(r.Boards) || m.Winner >= len(r.Boards) {
			return false
		}
		r.end = m
		for seat, outcome := range m.Outcomes {
			if !r.settle(seat, outcome) {
				return false
			}
		}
		return true
	}
	return false
}

func (r *Round) hearAttack(a *protocol.Attack) {
	if len(r.attacks) < mostWaiting {
		r.attacks = append(r.attacks, Attack{a.From, a.To, a.Lines})
	}
	if a.To == r.seat {
		if r.attacked++; r.own != nil {
			r.own.coming = append(r.own.coming, *a)
		}
	}
}

func (r *Round) settle(seat int, outcome protocol.Outcome) (ok bool) {
	if seat == r.seat {
		r.stopOwn()
	}
	return r.Boards[seat].settle(outcome)
}

func (r *Round) stopOwn() {
	if r.own == nil {
		return
	}
	if r.own.copyLog(); r.Game.Ending() == nil {
		r.Game.Finish()
	}
	r.own = nil
}

// disown makes the player's board one to watch: an earlier client has played it.
func (r *Round) disown() {
	r.stopOwn()
	b := r.Boards[r.seat]
	fresh, _ := game.New(b.match.Setup()) // it has been started before
	*b, r.Game, r.seat = Board{match: fresh}, nil, replay.Nobody
}

func (r *Round) tick(now time.Duration) (end protocol.Reason, cause error) {
	if !r.ticked {
		r.ticked, r.tickedAt = true, now
	}
	passed := protocol.GameTime(max(0, now-r.tickedAt))
	r.tickedAt = now
	for seat, b := range r.Boards {
		if seat != r.seat && !b.follow(passed) {
			return protocol.BadHost, nil
		}
	}
	if r.own != nil {
		if err := r.own.tick(now); err != nil {
			return protocol.BotFailed, err
		}
	}
	return 0, nil
}
