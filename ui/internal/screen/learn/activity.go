package learn

import (
	"time"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// Activity is the [screen.Activity] that plays a series. It shows the state of a [drill.Desk], and has no rules of its own.
type Activity struct {
	screen.Plain
	Desk *drill.Desk // nil until the screen has opened

	series Series
	terms  drill.Terms
	school *School
	game   *play.Game
	people controls.People
	home   *shell.Context

	over      bool // the series has no more tasks
	number    int  // of the present task, from 1
	verdictAt time.Duration
	checks    []drill.Check // reused
	panel     canvas.Rect   // the room for it
	banner    canvas.Rect   // as last drawn
}

// NewActivity returns the activity for a game that was started from [Plan].
func NewActivity(g *play.Game, series Series, school *School) *Activity {
	return &Activity{series: series, terms: series.Terms(), school: school, game: g, people: school.people()}
}

// Begin is for [screen.Activity], as are the other exported methods.
func (a *Activity) Begin(c *shell.Context) {
	a.home, a.Desk = c, drill.NewDesk(a.game, c.Jobs, a.terms)
	a.setNext(c)
}

func (a *Activity) setNext(c *shell.Context) {
	if a.over || a.Desk.Phase() != drill.Vacant {
		return
	}
	item, more := a.series.Next(c)
	if a.over = !more; more && item.Task != nil {
		a.number++
		a.over = c.Failed(a.Desk.Set(item, c.Now), "notice.cannotStart")
	}
}

func (a *Activity) Tick(c *shell.Context) shell.Request {
	a.noteCommitment()
	ended, err := a.Desk.Tick(c.Now)
	c.Failed(err, "notice.cannotStart")
	for _, o := range ended {
		a.series.Heard(c, o)
		if a.verdictAt = c.Now; o.Passed {
			c.Sound.Play(audio.CueBest)
		} else if o.Fault != drill.GaveUp {
			c.Sound.Play(audio.CueFault)
		}
	}
	if a.setNext(c); a.over || a.Desk.TimeIsUp() {
		return a.series.End(c, a.Desk.Results())
	}
	return nil
}

func (a *Activity) Pause() {
	a.noteCommitment()
	a.Desk.Pause()
}

func (a *Activity) noteCommitment() {
	if s, ok := a.series.(staked); ok && a.Desk.Committed() {
		s.Committed()
	}
}

func (a *Activity) Admits(b game.Button, at time.Duration) bool { return a.Desk.Admits(b, at) }

func (a *Activity) Restart(c *shell.Context) bool {
	c.Failed(a.Desk.Retry(c.Now), "notice.cannotStart")
	return true
}

// Claim hands the keys that say "go on" to the tools while the player does not have the pieces, unless they were meant for the last one.
func (a *Activity) Claim(c *shell.Context, _ field.View, e input.Event) screen.Claim {
	if a.Desk.Phase() == drill.Trying {
		return screen.ForTheGame
	}
	_, _, plays := a.people.Route(e)
	switch action, bound := a.people.Solo.Action(e); {
	case e.Type == input.Press && e.Touch && a.banner.Contains(e.X, e.Y), plays && e.Down:
		if !a.Desk.Answers(e.At) {
			return screen.Handled
		}
		return screen.ForTheTools
	case e.Type == input.Press, widget.CommandOf(e) == widget.Accept && !(bound && action == store.Pause):
		return screen.ForTheTools
	}
	return screen.ForTheGame
}

func (a *Activity) Staging(c *shell.Context) screen.Staging {
	caption, t, phase := a.series.Caption(c), a.Desk.Task(), a.Desk.Phase()
	s := screen.Staging{Title: caption.Heading, Detail: caption.Detail, Trim: stage.Trim{Bare: true, NoPiece: true}}
	if t == nil {
		return s
	}
	state := a.Desk.State()
	s.Buttons = t.Goal.Finesse && c.Device == widget.Touch // a drag has no way to hold a key
	s.Trim.Places, s.Trim.Coming, s.Trim.Meter = len(t.Queue)-1, len(state.Position.Next), t.Waiting > 0
	s.Trim.NoPiece = phase != drill.Trying && (phase != drill.Showing || a.Desk.ShownAll())
	s.Trim.Cheers = phase == drill.Passed && !a.terms.MovesOn
	return s
}

// hasButtons reports whether the on-screen buttons are up.
func (a *Activity) hasButtons(c *shell.Context) bool {
	return a.school.Settings.TouchButtons || a.Staging(c).Buttons
}
