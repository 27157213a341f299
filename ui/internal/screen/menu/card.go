package menu

import (
	"time"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// card is a mode at a glance: a small moving board, a line of explanation and the player's best.
type card struct {
	mode   game.Mode
	frames []modes.Frame
	poster int
	best   string
	hasAny bool // whether the player has a result there
}

func newCard(mode game.Mode) card {
	frames, poster, _ := modes.Of(mode).Clip.Frames(store.DefaultRules()) // a test plays every clip
	return card{mode: mode, frames: frames, poster: poster}
}

// lookUpBest goes by the options that the mode would be played with.
func (k *card) lookUpBest(c *shell.Context, chooser Chooser, book RecordBook) {
	plan := chooser.ChosenIn(k.mode)
	category := store.CategoryFor(&plan.Setup, plan.Players)
	wins, losses := book.Standing(category)
	records := book.Best(category)
	switch k.hasAny = len(records) > 0 || wins+losses > 0; {
	case category.Ranking() == modes.Unranked || plan.Players.Watched(k.mode.Players()):
		k.best, k.hasAny = "", false
	case !k.hasAny:
		k.best = c.Say("card.noBest")
	case len(records) > 0:
		k.best = c.Say("hud.best", c.Record(category, records[0].Value))
	default:
		k.best = c.Join(c.Seat(plan.Players, 0), " ", c.Rounds([2]int{wins, losses}), " ", c.Seat(plan.Players, 1))
	}
}

// clipClock runs for a while after each sign of life, so that a menu that is left alone costs nothing.
type clipClock struct{ began, until time.Duration }

func (t *clipClock) wake(now time.Duration) {
	const awake = 6 * time.Second
	if now >= t.until {
		t.began = now
	}
	t.until = now + awake
}

// frame begins at the poster, and once the clock has run out plays on to it.
func (k *card) frame(c *shell.Context, clock *clipClock) *modes.Frame {
	const frameTime = 110 * time.Millisecond
	count := len(k.frames)
	played, allowed := int((c.Now-clock.began)/frameTime), int((clock.until-clock.began)/frameTime)/count*count
	if c.Look.ReducedMotion || played >= max(allowed, count) {
		played = 0
	}
	return &k.frames[(k.poster+played)%count]
}

func (k *card) draw(c *shell.Context, r canvas.Rect, lit bool, clock *clipClock) {
	c.Panel(r)
	name := widget.Strong(19)
	if lit {
		name.Color = c.Accent
		c.Round(r, widget.Radius, widget.Raised)
		c.Outline(r, widget.Radius, 2, c.Accent)
	}
	const wordsHeight = 84
	inner := r.Inset(10, 8)
	var picture canvas.Rect
	if r.W > 1.6*r.H {
		picture = inner.CutLeft(inner.H * 1.1)
		inner.CutLeft(widget.Gap)
		inner = inner.Centred(inner.W, wordsHeight-18)
	} else {
		picture = inner.CutTop(inner.H - wordsHeight)
		inner = inner.Inset(2, 0)
	}
	k.drawBoard(c, picture, clock)
	c.Text(c.Mode(k.mode), inner.CutTop(min(28, inner.H*0.38)), name)
	best := widget.Figure(14).In(field.Gold)
	if !k.hasAny {
		best = widget.Small().Sized(13).In(widget.Dim.Alpha(0.7))
	}
	c.Text(k.best, inner.CutBottom(19), best)
	c.Paragraph(c.Say(c.Join("mode.", string(k.mode), ".line")), inner, widget.Small().Sized(13))
}

func (k *card) drawBoard(c *shell.Context, area canvas.Rect, clock *clipClock) {
	frame, view := k.frame(c, clock), field.Crop(c.Canvas, c.Look, store.DefaultRules(), modes.ClipRows, area)
	view.Empty()
	view.Stack(&frame.Board, canvas.White)
	view.FullRows(frame.Full, 0.6)
	if piece := frame.Piece; piece.Kind != game.None {
		view.Blocks(piece.Kind, view.Rules.Cells(piece), canvas.White)
	}
}
