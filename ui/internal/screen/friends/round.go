package friends

import (
	"time"

	"linefall/game"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// round shows one of the client's. The screens of playing and of watching share its arena, so that effects run on across them.
type round struct {
	*client.Round
	visit *visit
	match *client.Match
	arena *stage.Arena

	watched   bool // a screen that watches it is open
	summedUp  bool // the match's result has been shown
	updatedAt time.Duration
	outSince  []time.Duration // by seat; 0 while it stands
	endedAt   time.Duration   // when the match was first seen to be over
}

func newRound(v *visit, m *client.Match) *round {
	r := &round{Round: m.Round(), visit: v, match: m, outSince: make([]time.Duration, len(m.Seats))}
	var boards []*game.Match
	for _, b := range r.Boards {
		boards = append(boards, b.Match())
	}
	r.arena = stage.NewArena(boards, m.Goal, max(0, m.Own))
	return r
}

// plays reports whether the player's own board is in play.
func (r *round) plays() bool {
	return r.Game != nil && r.Game.Ending() == nil && !r.Game.Match().Over()
}

func (r *round) name(seat int) string {
	name := r.visit.plainName(protocol.Member{ID: r.match.Members[seat], Player: r.match.Seats[seat]})
	return r.visit.c.Distinct(name, r.match.Seats, seat)
}

// fate does not wait for the referee to confirm a top-out that is there to see.
func (r *round) fate(seat int) replay.Fate {
	b := r.Boards[seat]
	if b.Fate() == replay.Standing && !r.Over() && b.Match().Player(0).Lost() {
		return replay.ToppedOut
	}
	return b.Fate()
}

// update is for each frame. What happened while there were none is dropped, since it would all sound at once.
func (r *round) update() {
	const longestGap = time.Second
	c, wins := r.visit.c, r.match.Wins()
	shown := c.Now-r.updatedAt < longestGap && (r.watched || r.plays())
	if r.updatedAt = c.Now; r.match.Over() && r.endedAt == 0 {
		r.endedAt = c.Now
	}
	for seat, b := range r.Boards {
		events, s := b.TakeEvents(), r.arena.Stage(seat)
		if seat == r.match.Own && r.Game != nil {
			events = r.Game.TakeEvents()
		}
		if b.TakeJump() {
			s.ClearEffects()
		}
		if shown {
			s.React(c, events)
		}
		if r.fate(seat) != replay.Standing && r.outSince[seat] == 0 {
			r.outSince[seat] = c.Now
		}
		r.arena.Tell(c, seat, r.contender(c, seat, wins[seat]), shown)
	}
	for _, a := range r.TakeAttacks() {
		if shown {
			r.arena.Attack(c, a.From, a.To, a.Lines)
		}
	}
}

func (r *round) contender(c *shell.Context, seat, wins int) stage.Contender {
	is := stage.Contender{Player: r.match.Seats[seat], Name: r.name(seat), Wins: wins}
	switch fate := r.fate(seat); {
	case seat == r.Winner():
		is.Outcome, is.Verdict = field.Succeeded, c.Either(wins >= r.match.Goal, "hud.winner", "hud.roundWon")
	case fate != replay.Standing:
		is.Outcome, is.Verdict = field.KnockedOut, c.Verdict(fate)
	}
	switch member, _ := r.visit.client.Room().Member(r.match.Members[seat]); {
	case seat == r.match.Own && r.visit.reconnecting(), member.Away:
		is.Trouble = c.Say("room.away")
	case r.Boards[seat].Lagging():
		is.Trouble = c.Say("room.lagging")
	}
	return is
}

// detail is the line under the head's title.
func (r *round) detail(c *shell.Context) string {
	if r.visit.reconnecting() {
		return c.Say("room.reconnecting")
	}
	return c.Dotted(c.Say("hud.round", c.Number(r.Number+1)), c.Goal(game.Versus, r.match.Goal))
}

// why says how a seat came to be out.
func (r *round) why(c *shell.Context, seat int) string {
	return c.Say(c.Join("fate.", r.fate(seat).String()), r.name(seat))
}

// lastOut returns the seat that went out last, or one that forfeited at that moment, or [replay.Nobody].
func (r *round) lastOut() int {
	last := replay.Nobody
	for seat, since := range r.outSince {
		if since > 0 && seat != r.Winner() && (last == replay.Nobody || since > r.outSince[last] || since == r.outSince[last] && r.fate(seat) != replay.ToppedOut) {
			last = seat
		}
	}
	return last
}

// onlyCPUsStand reports whether the round had people in it, and they are all out.
func (r *round) onlyCPUsStand() bool {
	people := false
	for seat, id := range r.match.Members {
		if member, _ := r.visit.client.Room().Member(id); !member.Hosted && r.fate(seat) == replay.Standing {
			return false
		}
		people = people || r.match.Seats[seat].Kind == replay.Person
	}
	return people
}

// story says who has won the round, if anybody has yet, and how the last one out came to be so.
func (r *round) story(c *shell.Context) string {
	var verdict, why string
	switch {
	case r.Winner() != replay.Nobody:
		verdict = c.Say("round.wonBy", r.name(r.Winner()), c.Number(r.Number+1))
	case r.Over():
		return c.Say("round.drawn")
	}
	if last := r.lastOut(); last != replay.Nobody {
		why = r.why(c, last)
	}
	return c.Dotted(verdict, why)
}

// draw fills an area with the boards, under a head.
func (r *round) draw(c *shell.Context, area canvas.Rect) {
	s := r.arena.Stage(r.arena.Featured)
	s.Title = r.title(c)
	s.Draw(c, area, 0)
	s.DrawVerdicts(c)
	if number := r.countdown(); number > 0 {
		s.DrawCountdown(c, number)
	}
	s.DrawHead(c, area, r.detail(c), widget.Dim)
}

func (r *round) title(c *shell.Context) string {
	return c.Dotted(c.Say("friends.online"), c.UnusualRules(r.Boards[0].Match().Rules().ID()))
}

func (r *round) countdown() int {
	if m := r.Boards[r.arena.Featured].Match(); m.Now() > 0 && r.outSince[r.arena.Featured] == 0 {
		return int((max(0, -m.Clock()) + play.CountdownBeat - 1) / play.CountdownBeat)
	}
	return 0
}

func (r *round) featured() (*game.Match, int) { return r.Boards[r.arena.Featured].Match(), 0 }
