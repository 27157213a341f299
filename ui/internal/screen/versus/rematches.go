package versus

import (
	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/play"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

// rematches keeps the tally of two people's matches, and suggests a handicap when that is lopsided.
type rematches struct {
	screen.Plain
	club  *Club
	game  *play.Game
	tally *handicap.Tally
}

// sayTally is empty before the first match has ended.
func sayTally(c *shell.Context, t *handicap.Tally) string {
	if t.Wins == [2]int{} {
		return ""
	}
	return c.Say("tally.matches", c.Rounds(t.Wins))
}

func (r *rematches) Staging(c *shell.Context) screen.Staging {
	m, tally := r.game.Match(), sayTally(c, r.tally)
	if tally == "" {
		return screen.Staging{}
	}
	return screen.Staging{Title: tally, Detail: c.Dotted(c.Say("hud.round", c.Number(m.Round()+1)), c.UnusualRules(m.Rules().ID()))}
}

func (r *rematches) Ended(e *play.Ending) {
	if e.Match.Over() {
		r.tally.Count(e.Match.Wins(), e.Replay.Setup.Overrides.Handicaps)
	}
}

func (r *rematches) Sequel(c *shell.Context) screen.Sequel {
	players, wins := r.game.Players(), r.tally.Wins
	s := screen.Sequel{Title: sayTally(c, r.tally), Line: c.Say("tally.level"), Offer: c.Say("tally.change")}
	advice, lopsided := r.tally.Advice()
	for seat, h := range advice {
		switch name := c.Seat(players, seat); {
		case lopsided && h != r.game.Match().Player(seat).Handicap():
			s.Line, s.Offer = c.Say("tally.advice", name, stepName(c, h)), c.Say("tally.evenOut")
			return s
		case wins[seat] > wins[1-seat]:
			s.Line = c.Say("tally.leads", name)
		}
	}
	return s
}

// TakeOffer leads back to the screen before the match, with any advice filled in.
func (r *rematches) TakeOffer() shell.Request {
	if advice, lopsided := r.tally.Advice(); lopsided {
		for seat, h := range advice {
			r.club.Settings.Seats[seat].Handicap = h
		}
	}
	return shell.Instead(screen.Introduce{Plan: r.game.Plan().Again()})
}

// stepName names a handicap, even if it is none.
func stepName(c *shell.Context, h game.Handicap) string {
	if name := c.Handicap(h); name != "" {
		return name
	}
	return c.Say("handicap.none")
}
