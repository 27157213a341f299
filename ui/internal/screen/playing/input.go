package playing

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// admitted is a game as the player's hands reach it: by way of its activity.
type admitted struct {
	*play.Game
	activity screen.Activity
}

func (a admitted) Press(at time.Duration, seat int, b game.Button, down bool) {
	if !down || a.activity.Admits(b, at) {
		a.Game.Press(at, seat, b, down)
	}
}

func (s *Screen) Order(e input.Event) int { return s.people.Order(e) }

// Plays includes the key that skips the ending of a new best, so that hammering it does not skip the result too.
func (s *Screen) Plays(e input.Event) bool {
	ending := s.Game.Ending()
	return s.steers(e) || ending != nil && ending.Rank == 1 && widget.CommandOf(e) == widget.Accept
}

func (s *Screen) steers(e input.Event) bool {
	_, _, steers := s.people.Route(e)
	return steers || e.Touch && len(s.people.Seats) > 0
}

func (s *Screen) Intercept(c *shell.Context, e input.Event) (shell.Request, bool) {
	if s.Game.Ending() != nil {
		if _, concludes := s.Activity.(screen.Concluder); e.Down && s.meansRestart(e) && s.restartsAtOnce() && !concludes && s.Game.Ending().Rank != 1 {
			return shell.Instead(screen.Play{Plan: s.Game.Plan().Again()}), true
		}
		return nil, s.skipsEnding(c, e)
	}
	s.pressHeldKeys(c, e)
	s.people.Reserve(&s.reserved)
	c.Reserved = &s.reserved
	board, _ := s.Stage.Board(s.Game.Own())
	if claim := s.Activity.Claim(c, board, e); claim != screen.ForTheGame {
		return nil, claim == screen.Handled
	}
	if len(s.people.Seats) > 0 && s.Touch.Take(e) {
		return nil, true
	}
	if seat, button, ok := s.people.Route(e); ok {
		if e.Down || !s.people.Holds(&c.Held, seat, button) {
			admitted{s.Game, s.Activity}.Press(e.At, seat, button, e.Down)
		}
		return nil, true
	}
	switch action, bound := s.people.Solo.Action(e); {
	case !e.Down:
	case bound && action == store.Pause, isEscape(e):
		if s.Game.Advance(e.At); s.Game.Match().Over() {
			return nil, true
		}
		return s.pause(), true
	case bound && action == store.Restart:
		return s.restart(c, nil), true
	}
	return nil, false
}

// skipsEnding goes on to the result at a press that cannot have been meant for the last piece. It reports whether the event is used up.
func (s *Screen) skipsEnding(c *shell.Context, e input.Event) bool {
	const lastTap = 700 * time.Millisecond
	command, settled := widget.CommandOf(e), c.Now > s.resultAt-endingShown+lastTap
	byKey := (command == widget.Accept || command == widget.Back || s.people.Means(store.Restart)(e) && e.Down) && !s.steers(e)
	if byKey || e.Type == input.Press && (!e.Touch || settled) {
		s.resultAt = c.Now
	}
	return byKey || s.steers(e)
}

// pressHeldKeys passes on the keys that were already down when play began, or began again.
func (s *Screen) pressHeldKeys(c *shell.Context, next input.Event) {
	if s.running || !s.Game.Running(next.At) {
		return
	}
	s.running = true
	nextSeat, nextButton, routed := s.people.Route(next)
	for _, seat := range s.people.Seats {
		for _, b := range [...]game.Button{game.Left, game.Right, game.Soft} {
			if s.people.Holds(&c.Held, seat, b) && !(routed && seat == nextSeat && b == nextButton) {
				admitted{s.Game, s.Activity}.Press(next.At, seat, b, true)
			}
		}
	}
}

func isEscape(e input.Event) bool { return e.Type == input.Key && e.Key == ebiten.KeyEscape }
