package client

import (
	"time"

	"linefall/game"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
)

// sendEvery is how often a log goes out while nothing in it matters to another board.
const sendEvery = 100 * game.Millisecond

// own joins the player's game to the referee: garbage in, and the log out.
type own struct {
	game  *play.Game
	board *Board

	coming   []protocol.Attack
	crossing protocol.Crossing

	sent      int // bytes of the log
	sentUntil game.Time
	urgent    bool
}

func newOwn(g *play.Game, b *Board) *own {
	o := &own{game: g, board: b}
	g.Listen(o)
	return o
}

func (o *own) Applied(_ game.Input, events []game.Event) { o.Advanced(events) }

func (o *own) Advanced(events []game.Event) {
	for i := range events {
		switch e := &events[i]; e.Type {
		case game.Sent:
			o.crossing, o.urgent = append(o.crossing, e.Count), true
		case game.Lost:
			o.urgent = true
		}
	}
}

func (*own) StartedOver() {}

// tick returns why an outside bot has given up, if it has.
func (o *own) tick(now time.Duration) error {
	g := o.game
	g.Advance(now)
	for _, a := range o.coming {
		if g.Match().Rules().Cancels() {
			a.Lines = o.crossing.Meet(a.Lines, a.Seen)
		}
		// Even one that has come to nothing is logged: the log says which attacks its own had seen.
		_ = g.Edit(game.Edit{Op: game.Receive, Lines: a.Lines, Seed: a.Seed}) // a message holds no more lines than an edit
		o.urgent = true
	}
	o.coming = o.coming[:0]
	if g.Players()[0].Kind != replay.Person {
		g.TakeEvents() // nobody is looking
		if g.Keep(now); g.Ending() != nil {
			return g.Ending().Forfeit
		}
	}
	return nil
}

func (o *own) copyLog() {
	b := o.board
	b.log, b.until = o.game.AppendLog(b.log, len(b.log)), o.game.Match().Now()
}

// takeLog returns what the referee has not had, if it is time for that.
func (o *own) takeLog() []protocol.Stretch {
	if !o.urgent && o.game.Match().Now()-o.sentUntil < sendEvery {
		return nil
	}
	o.copyLog()
	b, from := o.board, o.sent
	o.sent, o.sentUntil, o.urgent = len(b.log), b.until, false
	return protocol.Stretches(b.log[from:], b.until)
}

// resendFrom fails for more of the log than there is.
func (o *own) resendFrom(size int) (ok bool) {
	o.sent, o.urgent = size, true
	return size <= len(o.board.log)
}
