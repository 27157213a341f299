package learn

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/learn/drill"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// headRoom is what the play screen keeps for the title and the pause button.
const headRoom = 48

// ViewTools describes the keys at the foot, and keeps room for the task's panel: beside the board, or in portrait above it.
func (a *Activity) ViewTools(c *shell.Context, area canvas.Rect) (canvas.Rect, shell.Request) {
	if c.Device == widget.Touch {
		a.viewButtons(c, area.CutBottom(46).Centred(460, 46))
		area.CutBottom(6)
	} else {
		area = a.viewBar(c, area)
	}
	if c.Portrait() {
		area.CutTop(headRoom)
		if a.Desk.Task() != nil {
			a.panel = area.CutTop(a.stripHeight(c, area.W))
			area.CutTop(4)
		}
		return area, nil
	}
	a.panel, area = a.divide(c, area)
	return area, nil
}

// divide shares a wide area between the panel and the stage. Both may reach over the on-screen buttons at its sides.
func (a *Activity) divide(c *shell.Context, area canvas.Rect) (panel, board canvas.Rect) {
	const leastPanel, mostPanel, buttonsHeight, boxes = 270, 400, 140, 56
	whole, buttons := c.Margins(), a.hasButtons(c)
	if buttons {
		area.X, area.W = whole.X, area.Right()+boxes-whole.X
	}
	stageWidth := min(stage.BareWidth(a.game.Match().Rules(), area.H-12), area.W-leastPanel)
	area = area.Centred(min(mostPanel, area.W-stageWidth)+stageWidth, area.H)
	board = area.CutRight(stageWidth)
	board.CutTop(12)
	area.CutTop(headRoom + 4)
	if area.CutRight(10); buttons {
		area.H = min(area.H, whole.Bottom()-buttonsHeight-area.Y)
	}
	return area, board
}

// goOnKey returns the label of the key that goes on, or "" by touch.
func goOnKey(c *shell.Context) string {
	switch c.Device {
	case widget.Keyboard:
		return c.Labels.Of(ebiten.KeyEnter)
	case widget.Gamepad:
		return input.PadLabel(input.A)
	}
	return ""
}

// offers are the labels of what the player can do now. One that is empty is not on offer.
type offers struct{ goOn, retry, help, skip string }

func (a *Activity) offers(c *shell.Context) (o offers) {
	switch phase := a.Desk.Phase(); {
	case a.terms.MovesOn && phase == drill.Trying:
		o.skip = c.Say("learn.skip")
	case a.terms.MovesOn:
	case phase == drill.Trying:
		o.retry, o.skip = c.Say("learn.restart"), c.Say("learn.skip")
	case phase == drill.Passed:
		o.goOn, o.retry = c.Say("learn.next"), c.Say("learn.again")
	case phase == drill.Failed:
		o.goOn, o.skip = c.Say("learn.retry"), c.Say("learn.skip")
	case phase == drill.Showing:
		o.goOn = c.Say("learn.myTurn")
	}
	if help := a.Desk.NextHelp(); help != drill.NoHelp {
		o.help = c.Say([...]string{drill.ThePiece: "learn.help.piece", drill.ThePlace: "learn.help.place", drill.TheSolution: "learn.help.solution"}[help])
	}
	if costs := a.series.Caption(c).HelpCosts; o.help != "" && costs != "" && a.Desk.Hint().Help == drill.NoHelp && a.Desk.NextHelp() < drill.TheSolution {
		o.help = c.Dotted(o.help, costs)
	}
	return o
}

func (a *Activity) viewBar(c *shell.Context, area canvas.Rect) canvas.Rect {
	o, bar := a.offers(c), c.Bar(area)
	if o.goOn != "" {
		bar.Accept(o.goOn)
	}
	if press, ok := a.people.MenuPress(c.Device, store.Restart); ok && o.retry != "" {
		bar.Bound(press, o.retry)
	}
	retry := c.TakeIf(a.people.Means(store.Restart))
	help := o.help != "" && bar.Key(widget.Key(ebiten.KeyH, input.LT), o.help)
	skip := o.skip != "" && bar.Key(widget.Key(ebiten.KeyN, input.RT), o.skip)
	if c.Device == widget.Gamepad {
		bar.Note(c.Say("action.pause"), a.people.Label(c.Kit, 0, store.Pause))
	} else {
		bar.Bound(input.Event{Type: input.Key, Key: ebiten.KeyEscape, Down: true}, c.Say("action.pause"))
	}
	a.act(c, o.goOn != "" && (c.Take(widget.Accept) || c.Clicked(a.banner)), retry, help, skip)
	rest := bar.Rest()
	if c.Portrait() {
		rest.H = min(rest.H, area.H-62) // two lines, so that the board stands still as the keys change
	}
	return rest
}

// viewButtons keeps each button in its place, so that a second tap never lands on another.
func (a *Activity) viewButtons(c *shell.Context, row canvas.Rect) {
	const gap = 8
	o := a.offers(c)
	button := func(r canvas.Rect, label string, primary bool) bool {
		return label != "" && c.Action(r, label, primary)
	}
	skip := button(row.CutLeft(row.W*0.22), o.skip, false)
	row.CutLeft(gap)
	help := button(row.Column(0, 2, gap), o.help, false)
	goOn := button(row.Column(1, 2, gap), o.goOn, true) || o.goOn != "" && c.Clicked(a.banner)
	a.act(c, goOn, o.goOn == "" && button(row.Column(1, 2, gap), o.retry, false), help, skip)
}

func (a *Activity) act(c *shell.Context, goOn, retry, help, skip bool) {
	var err error
	switch {
	case goOn:
		err = a.Desk.GoOn(c.Now)
	case retry:
		err = a.Desk.Retry(c.Now)
	case help:
		err = a.Desk.AskForHelp(c.Now)
	case skip:
		a.Desk.Skip()
	}
	c.Failed(err, "notice.cannotStart")
}
