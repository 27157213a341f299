package versus

import (
	"linefall/internal/cpu"
	"linefall/internal/ladder"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

// climb says after a match against a CPU how the ladder stands, and offers whom to play next.
type climb struct {
	screen.Plain
	club *Club
	game *play.Game

	ladder   ladder.Ladder
	opponent replay.Player
	won      bool
	strength int // of the one that adapts, in its next match
	offer    replay.Player
	offered  bool
}

func (a *climb) Ended(e *play.Ending) {
	own := e.Replay.Own()
	a.ladder, a.strength = ladder.Read(a.club.Book), ladder.Strength(a.club.Book, e.Replay.Setup.Rules)
	a.opponent, a.won = e.Replay.Meta.Players[1-own], e.Match.Wins()[own] == e.Match.Goal()
	a.offer, a.offered = a.ladder.After(a.opponent, a.won, a.strength)
}

func (a *climb) Sequel(c *shell.Context) screen.Sequel {
	s, name := screen.Sequel{Face: a.opponent, Leads: a.won && a.offered}, c.Player(a.opponent)
	if a.offered {
		s.Offer = c.Say("ladder.play", c.Player(a.offer))
	}
	switch count, _ := a.ladder.Beaten(); {
	case a.opponent.Kind == replay.Adaptive:
		s.Title = c.Say("ladder.adapts", name, c.Strength(a.opponent.Level), c.Strength(a.strength))
		if s.Line = c.Character(a.opponent, "tip"); a.offered {
			s.Line = c.Say("ladder.ready", c.Player(a.offer))
		}
	case !a.won:
		s.Title, s.Line = c.Say("ladder.howToBeat", name), c.Character(a.opponent, "tip")
		if a.offered && a.offer.Kind == replay.Adaptive {
			s.Line = c.Join(s.Line, " ", c.Say("ladder.orAdaptive", c.Player(a.offer)))
		}
	default:
		s.Face, s.Title = a.offer, c.Dotted(sayBeaten(c, count), c.Say("ladder.next", c.Player(a.offer)))
		s.Line = c.Character(a.offer, "line")
	}
	return s
}

func sayBeaten(c *shell.Context, count int) string {
	return c.Say("ladder.beaten", c.Number(count), c.Number(cpu.Levels))
}

func (a *climb) TakeOffer() shell.Request {
	plan := a.game.Plan().Again()
	plan.Players[1-a.game.Own()] = a.offer
	a.club.choose(a.offer)
	return shell.Instead(screen.Play{Plan: plan})
}
