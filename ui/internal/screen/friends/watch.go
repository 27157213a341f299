package friends

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// endingShown is how long a board that is out, or the end of a match, stays on show.
const endingShown = 2200 * time.Millisecond

// watch shows a round to a spectator, or to a player whose board is out of it.
type watch struct {
	inRoom
	round  *round
	picked bool // the player has chosen the large board
}

func (r *round) watch() shell.Request { return shell.Open(&watch{round: r}) }

func (w *watch) Shown(*shell.Context)   { w.round.watched = true }
func (w *watch) Covered(*shell.Context) { w.round.watched = false }
func (w *watch) Closed()                { w.round.watched = false }

func (w *watch) Featured() (*game.Match, int) { return w.round.featured() }

// Plays keeps a last hard drop from asking for a rematch.
func (w *watch) Plays(e input.Event) bool { return e.Type == input.Key && e.Key == ebiten.KeySpace }

func (w *watch) Tick(c *shell.Context) shell.Request {
	r := w.round
	switch {
	case r != r.visit.round && r.visit.failure == nil:
		return shell.Instead(r.visit.round.watch()) // it began while another screen was on top
	case r.endedAt > 0 && c.Now-r.endedAt > endingShown:
		return shell.Instead(r.result())
	case r.endedAt == 0 && (r.visit.failure != nil || r.visit.client.Match() != r.match):
		return shell.Back()
	}
	if out := r.outSince[r.arena.Featured]; out > 0 && c.Now-out > endingShown && !w.picked && !r.Over() {
		for seat, since := range r.outSince {
			if since == 0 {
				r.arena.Featured = seat
			}
		}
	}
	return nil
}

func (w *watch) View(c *shell.Context) shell.Request {
	r, bar := w.round, c.Bar(c.Margins())
	if step := bar.Pair(widget.Key(ebiten.KeyArrowLeft, input.PadLeft), widget.Key(ebiten.KeyArrowRight, input.PadRight), c.Say("round.player")); step != 0 {
		r.arena.Featured, w.picked = widget.Wrap(r.arena.Featured, step, 0, len(r.Boards)-1), true
	}
	greeting := greetKey(c, &bar)
	leaving := bar.Back(c.Say("room.title"))
	area := bar.Rest()
	story := area.CutBottom(46).Centred(720, 46)
	area.CutBottom(6)
	r.draw(c, area)
	w.drawStory(c, story) // over the boards' light
	if seat, clicked := r.arena.SeatAt(c); clicked {
		r.arena.Featured, w.picked = seat, true
	}
	switch {
	case greeting:
		return r.visit.greet()
	case leaving && r.endedAt > 0:
		return shell.Instead(r.result())
	case leaving:
		return shell.Back()
	}
	return nil
}

func (w *watch) drawStory(c *shell.Context, panel canvas.Rect) {
	r, style := w.round, widget.Body().Sized(15).Aligned(canvas.Centre)
	story := r.story(c)
	switch own := r.match.Own; {
	case r.Over():
		style.Color = c.Accent
	case r.onlyCPUsStand():
		story = c.Say("round.onlyCPUs")
	case own != replay.Nobody && r.fate(own) != replay.Standing:
		story = c.Dotted(r.why(c, own), c.Say("round.waiting"))
	case own == replay.Nobody && r.visit.client.Me().Seated:
		story = c.Say("round.late")
	case story == "":
		story = c.Say("round.watching")
	}
	c.Panel(panel)
	drawMiddle(c, story, panel.Inset(12, 1), style)
}

// drawMiddle draws a paragraph midway between the top and the bottom of an area.
func drawMiddle(c *shell.Context, text string, area canvas.Rect, style canvas.Style) {
	c.Paragraph(text, area.Centred(area.W, c.ParagraphHeight(text, area.W, style)), style)
}
