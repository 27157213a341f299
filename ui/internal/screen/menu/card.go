package menu

import (
	"time"

	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/award"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// card is a way to play at a glance: a small moving board, a line of explanation and how the player stands.
type card struct {
	key    string                        // of its name; KEY.line is that of its line
	mode   game.Mode                     // if it is a mode's
	lookUp func(*shell.Context) standing // nil if there is none to show
	open   func() shell.Request

	frames   []modes.Frame
	poster   int
	standing standing
}

// standing is what a card says of the player.
type standing struct {
	best   string
	hasAny bool // whether the player has a result there

	medal history.Medal
	next  string // medal, and how far it is
	rival string // the best's replay, if it can be raced
}

func newCard(key string, clip modes.Clip) card {
	frames, poster, _ := clip.Frames(store.DefaultRules()) // a test plays every clip
	return card{key: key, frames: frames, poster: poster}
}

func (k *card) refresh(c *shell.Context) {
	if k.lookUp != nil {
		k.standing = k.lookUp(c)
	}
}

func (k *card) line(c *shell.Context) string { return c.Say(c.Join(k.key, ".line")) }

// standingIn goes by the options that a mode would be played with.
func standingIn(c *shell.Context, mode game.Mode, chooser Chooser, book RecordBook) (s standing) {
	plan := chooser.ChosenIn(mode)
	category := store.CategoryFor(&plan.Setup, plan.Players)
	wins, losses := book.Standing(category)
	records := book.Best(category)
	switch s.hasAny = len(records) > 0 || wins+losses > 0; {
	case category.Ranking() == modes.Unranked || plan.Players.Watched(mode.Players()):
		return standing{}
	case !s.hasAny:
		s.best = c.Say("card.noBest")
	case len(records) > 0:
		s.best = c.Say("hud.best", c.Record(category, records[0].Value))
		if play.CanRace(mode) {
			s.rival = records[0].Replay
		}
	default:
		s.best = c.Join(c.Seat(plan.Players, 0), " ", c.Rounds([2]int{wins, losses}), " ", c.Seat(plan.Players, 1))
	}
	if aim, earns := history.AimIn(book, category); earns {
		s.medal, s.next = aim.Held, award.Brief(c, aim)
	}
	return s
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

// draw leaves out the line if terse.
func (k *card) draw(c *shell.Context, r canvas.Rect, lit, terse bool, clock *clipClock) {
	const nameHeight, lineHeight, standingHeight = 24, 18, 34
	c.Panel(r)
	name := widget.Strong(19)
	if lit {
		name.Color = c.Accent
		c.Round(r, widget.Radius, widget.Raised)
		c.Outline(r, widget.Radius, 2, c.Accent)
	}
	inner, align := r.Inset(10, 7), canvas.Left
	var title, picture, foot canvas.Rect
	switch {
	case terse:
		foot, align = inner.CutBottom(standingHeight), canvas.Centre
		title, name = inner.CutBottom(nameHeight), name.Sized(17)
		picture = inner
	case r.W > 2*r.H:
		picture = inner.CutLeft(inner.H * 1.1)
		inner.CutLeft(widget.Gap)
		inner = inner.Centred(inner.W, nameHeight+lineHeight+standingHeight+4)
		title, foot = inner.CutTop(nameHeight), inner.CutBottom(standingHeight)
	default:
		inner = inner.Inset(3, 0)
		title, foot = inner.CutTop(nameHeight+6), inner.CutBottom(standingHeight)
		inner.CutBottom(5)
		picture = inner.CutLeft(min(inner.H*1.1, inner.W*0.48))
		inner.CutLeft(10)
	}
	k.drawBoard(c, picture, clock)
	c.Text(c.Say(k.key), title, name.Aligned(align))
	if !terse {
		c.Paragraph(k.line(c), inner, widget.Small().Sized(13))
	}
	k.standing.draw(c, foot, align)
	if side := min(36, r.H*0.32); k.standing.medal != history.NoMedal {
		award.DrawMedal(c, canvas.Rect{X: r.Right() - side - 4, Y: r.Y + 1, W: side, H: side}, k.standing.medal, award.Earned)
	}
}

// draw has room for two lines.
func (s *standing) draw(c *shell.Context, r canvas.Rect, align canvas.Align) {
	best := widget.Figure(14).In(field.Gold)
	if !s.hasAny {
		best = widget.Small().Sized(13).In(widget.Dim.Alpha(0.7))
	}
	c.Text(s.best, r.CutTop(18), best.Aligned(align))
	c.Text(s.next, r, widget.Small().Sized(12.5).Aligned(align))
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
