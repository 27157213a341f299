package study

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/play"
	"linefall/internal/practice"
	"linefall/internal/review"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Practice is the [screen.Activity] that gives a game the tools of a [practice.Bench].
type Practice struct {
	screen.Plain
	Bench *practice.Bench // nil until the screen has opened

	game     *play.Game
	settings *store.Settings
	people   controls.People
	origin   *Try           // nil unless the game is a detour from a review or a replay
	home     *shell.Context // the game's screen's, which outlives the toolbox
}

// NewPractice returns the tools for a game. A detour gives the request that it came from.
func NewPractice(g *play.Game, settings *store.Settings, bindings *controls.Bindings, origin *Try) *Practice {
	return &Practice{game: g, settings: settings, people: controls.People{Bindings: bindings, Seats: g.Plan().People()}, origin: origin}
}

// Begin is for [screen.Activity], as are the other exported methods.
func (p *Practice) Begin(c *shell.Context) {
	p.home, p.Bench = c, practice.NewBench(p.game, c.Jobs)
	if p.origin == nil {
		p.Bench.Train(p.settings.Trainer)
	} else if p.origin.Review != nil {
		p.Bench.Retry(p.origin.Review, p.origin.Piece)
	}
}

// Claim keeps the shortcuts from the game, and paints with the mouse: the right button erases.
func (p *Practice) Claim(c *shell.Context, board field.View, e input.Event) screen.Claim {
	var err error
	switch cell, over := board.CellAt(e.X, e.Y); {
	case e.Type == input.Key && e.Down && strings.ContainsRune("cvyz", e.Letter) && c.Reserved.Chorded(&c.Held):
		return screen.ForTheTools
	case e.Touch:
		return screen.ForTheGame
	case e.Type == input.Press && over:
		err = p.Bench.BeginStroke(cell, e.Second)
	case e.Type == input.Release && p.Bench.Stroking():
		p.Bench.EndStroke()
	case e.Type != input.Move || !p.Bench.Stroking():
		return screen.ForTheGame
	case over:
		err = p.Bench.StrokeTo(cell)
	}
	c.Failed(err, "notice.cannotChange")
	return screen.Handled
}

func (p *Practice) UndoesRestart() bool { return true }

func (p *Practice) Tick(c *shell.Context) shell.Request {
	switch news := p.Bench.Tick(c.Now); {
	case news.TookBack:
		c.Sound.Play(audio.CueFault)
	case news.Graded && p.Bench.Grade().Grade <= review.Good:
		c.Sound.Play(audio.CueSelect)
	}
	return nil
}

func (p *Practice) Pause() {
	if p.Bench.Stroking() {
		p.Bench.EndStroke()
	}
}

// ViewTools describes the bar of tools.
func (p *Practice) ViewTools(c *shell.Context, area canvas.Rect) (rest canvas.Rect, r shell.Request) {
	bar := c.Bar(area)
	if step := bar.Pair(widget.Key(ebiten.KeyU, input.LT), widget.Key(ebiten.KeyI, input.RT), c.Say("practice.undo")); step != 0 {
		p.travel(c, step)
	} else if c.Pressed(widget.WithCtrl(ebiten.KeyZ)) {
		p.travel(c, -1)
	} else if c.Pressed(widget.WithCtrl(ebiten.KeyY)) {
		p.travel(c, 1)
	}
	if bar.Key(widget.Key(ebiten.KeyH, input.RightStick), c.Say("practice.hint")) {
		p.Bench.AskForHint()
	}
	if c.Device != widget.Gamepad { // which has no button to spare, and uses the toolbox
		p.viewPerfectKey(c, &bar)
	}
	if bar.Key(widget.Key(ebiten.KeyT, input.LeftStick), c.Say("practice.tools")) {
		r = shell.Open(&toolbox{practice: p})
	}
	if open, count := p.Bench.Pages(); count > 1 && c.Device != widget.Gamepad {
		label := c.Say("practice.page", c.Number(open+1), c.Number(count))
		p.turnPage(c, bar.Pair(widget.Key(ebiten.KeyPageUp, input.NoButton), widget.Key(ebiten.KeyPageDown, input.NoButton), label))
	}
	if p.origin != nil && c.Device != widget.Gamepad && bar.Key(widget.Key(ebiten.KeyBackspace, input.NoButton), c.Say("key.back")) {
		r = shell.Back()
	}
	if c.Device == widget.Keyboard {
		p.viewKeyboardTools(c, &bar)
	}
	return bar.Rest(), r
}

func (p *Practice) viewKeyboardTools(c *shell.Context, bar *widget.Bar) {
	on := !p.game.Match().Player(0).NoGravity()
	if bar.Key(widget.Key(ebiten.KeyG, input.NoButton), c.Either(on, "practice.gravityOn", "practice.gravityOff")) {
		c.Failed(p.game.SetGravity(!on), "notice.cannotChange")
	}
	if bar.Key(widget.WithCtrl(ebiten.KeyV), c.Say("practice.paste")) {
		p.paste()
	}
	if bar.Key(widget.WithCtrl(ebiten.KeyC), c.Say("practice.copy")) {
		copyBoard(c, p.game.Match())
	}
}

func (p *Practice) travel(c *shell.Context, steps int) {
	if !p.Bench.Travel(steps, c.Now) {
		c.Feedback = widget.Silent
		c.Sound.Play(audio.CueFault)
	}
}

func (p *Practice) turnPage(c *shell.Context, step int) {
	if step != 0 {
		c.Failed(p.Bench.TurnPage(step, c.Now), "notice.cannotStart")
	}
}
