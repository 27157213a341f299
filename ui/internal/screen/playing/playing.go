// Package playing is the screen on which a game runs, and those around it: the pause menu and the result.
package playing

import (
	"errors"
	"slices"
	"time"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// endingShown is how long the board's ending plays before the result, unless it is skipped.
const endingShown = 2200 * time.Millisecond

// Screen runs a game. What kind it is lies in the game's policy and in the activity.
type Screen struct {
	shell.Base
	Game     *play.Game
	Activity screen.Activity
	Stage    *stage.Stage
	Touch    *controls.Touch
	History  *history.Book // if the result is to speak of medals

	prefs    *prefs.Prefs
	people   controls.People
	reserved widget.Reserved
	rival    *play.Rival // that the stage shows

	running   bool          // the keys that were already held have been passed on
	takenAway bool          // by another copy of the game, while this one slept
	beaten    bool          // the best has been passed
	counted   int           // the countdown's number
	resultAt  time.Duration // a board that has reached its own end stays on show until then
}

// New returns the screen for a game, which it closes when it is closed itself.
func New(g *play.Game, activity screen.Activity, p *prefs.Prefs, bindings *controls.Bindings) *Screen {
	return &Screen{
		Game: g, Activity: activity, Stage: stage.New(g.Match(), g.Players()), Touch: controls.NewTouch(admitted{g, activity}, g.Own()),
		prefs: p, people: controls.People{Bindings: bindings, Seats: g.Plan().People(), Live: g.Policy().Live},
	}
}

func (s *Screen) Opened(c *shell.Context) {
	s.beaten = s.Game.BeatsBest()
	s.followRival(c)
	s.Activity.Begin(c)
}

// Shown sets a paused game going, which includes one that has just been continued.
func (s *Screen) Shown(c *shell.Context) {
	err := s.Game.Resume(c.Now)
	if s.takenAway = errors.Is(err, store.ErrElsewhere); s.takenAway {
		c.Failed(err, "notice.cannotContinue")
	} else {
		c.Failed(err, "notice.cannotChange")
	}
}

func (s *Screen) Covered(*shell.Context) {
	s.Activity.Pause()
	s.Game.Pause()
	s.running = false
	s.Touch.LiftFingers()
}

func (s *Screen) Featured() (*game.Match, int) { return s.Game.Match(), s.Game.Own() }

func (s *Screen) Closed() { s.Game.Close() }

func (s *Screen) Interrupt(c *shell.Context, why shell.Interruption) shell.Request {
	switch {
	case s.Game.Ending() != nil:
	case why == shell.Stalled && (!s.Game.Begun() || s.Game.Policy().Live):
		// The first frames are slow on any machine. The countdown waits for them. In a live game, a menu would cost yet more time.
		s.Covered(c)
		s.Shown(c)
	case why == shell.LookedAway && len(s.people.Seats) == 0:
		// A match that is only being watched may go on in a window at the side.
	default:
		return s.pause()
	}
	return nil
}

func (s *Screen) pause() shell.Request {
	if own, ok := s.Activity.(screen.Unpausable); ok {
		return own.Menu()
	}
	return shell.Open(&pauseMenu{over: s})
}

// restart asks first if there is something to lose. It closes the menu that it was chosen from, if any.
func (s *Screen) restart(c *shell.Context, closeMenu shell.Request) shell.Request {
	if s.Activity.Restart(c) {
		return closeMenu
	}
	startOver := func() {
		hadBoard := *s.Game.Match().Player(s.Game.Own()).Board() != s.Game.Plan().Setup.Board
		if c.Failed(s.Game.Restart(c.Now), "notice.cannotStart") {
			return
		}
		if s.running = false; hadBoard && s.Activity.UndoesRestart() {
			c.Notify("notice.undoRestart")
		}
	}
	if !s.Game.WorthKeeping() || s.Activity.UndoesRestart() || s.restartsAtOnce() {
		startOver()
		return closeMenu
	}
	again, _ := s.restartPress(c)
	return screen.Ask(screen.Question{
		Text: c.Say("ask.restart"), Detail: c.Say("ask.givenUp"), Yes: c.Say("action.restart"), Again: again,
		Then: func() shell.Request {
			startOver()
			return shell.BackTo(s)
		},
	})
}

// restartsAtOnce leaves out a game that someone else is playing too.
func (s *Screen) restartsAtOnce() bool { return s.prefs.InstantRestart && len(s.people.Seats) == 1 }

// meansRestart leaves out a key that one of two players turns or moves with.
func (s *Screen) meansRestart(e input.Event) bool {
	return s.people.Means(store.Restart)(e) && !s.steers(e)
}

func (s *Screen) restartPress(c *shell.Context) (input.Event, bool) {
	if press, bound := s.people.MenuPress(c.Device, store.Restart); bound && s.meansRestart(press) {
		return press, true
	}
	return input.Event{}, false
}

func (s *Screen) Tick(c *shell.Context) shell.Request {
	if s.takenAway {
		return shell.Back()
	}
	if s.Game.Ending() != nil {
		if c.Now < s.resultAt {
			return nil
		}
		if own, ok := s.Activity.(screen.Concluder); ok {
			return own.Result(c, s.Game.Ending().Replay)
		}
		return shell.Instead(shell.Open(newResult(s.Game, s.History, s.people, s.Activity)))
	}
	for _, seat := range s.people.Seats {
		s.Game.SetGuards(seat, s.prefs.ProfileAt(seat, len(s.people.Seats)).Guards)
	}
	s.pressHeldKeys(c, input.Event{At: c.Now})
	s.Game.Advance(c.Now)
	s.showEvents(c)
	request := s.Activity.Tick(c)
	s.followJump()
	s.countDown(c)
	// This is where a game that is over gets filed, and so comes to have an Ending.
	if rolledOver := s.Game.Keep(c.Now); rolledOver {
		c.Notify("notice.rolledOver")
	}
	if s.Game.Match().Over() {
		s.resultAt = c.Now + endingShown
	}
	return request
}

func (s *Screen) showEvents(c *shell.Context) {
	s.followJump()
	events := s.Game.TakeEvents()
	if slices.ContainsFunc(events, func(e game.Event) bool { return e.Type == game.Locked && int(e.Player) == s.Game.Own() }) {
		s.Touch.EndGestures(c.Now)
	}
	s.Stage.React(c, events)
	s.followRival(c)
	if beaten := s.Game.BeatsBest(); beaten != s.beaten {
		if s.beaten = beaten; beaten {
			s.Stage.CelebrateRecord(c)
		}
	}
}

// followJump ends the effects of a moment that the game has left.
func (s *Screen) followJump() {
	if s.Game.TakeJump() {
		s.Stage.ClearEffects()
	}
}

func (s *Screen) countDown(c *shell.Context) {
	number := int((s.Game.Waiting(c.Now) + play.CountdownBeat - 1) / play.CountdownBeat)
	switch {
	case number == s.counted:
	case number > 0:
		c.Sound.Play(audio.CueCount)
	default:
		c.Sound.Play(audio.CueGo)
	}
	s.counted = number
}
