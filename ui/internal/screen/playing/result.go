package playing

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// result sums up a game that has ended.
type result struct {
	shell.Base
	*play.Ending
	plan      play.Plan
	people    controls.People
	summaries []play.Summary // by seat
	shown     int            // whose summary
	opened    time.Duration
}

func (r *result) Opened(c *shell.Context) {
	r.opened, r.shown = c.Now, r.Replay.Own()
	for seat := range r.Match.Players() {
		summary, err := play.Summarise(r.Replay, seat)
		c.Failed(err, "notice.cannotOpen", c.Say("result.replay"))
		r.summaries = append(r.summaries, summary)
	}
	platform.KeepStorage() // now that there is something to keep, and a browser's question is in nobody's way
	if r.Rank == 1 {
		c.Sound.Play(audio.CueBest)
	}
}

// Intercept keeps Space, which drops pieces, from ever dismissing the result.
func (r *result) Intercept(_ *shell.Context, e input.Event) (shell.Request, bool) {
	return nil, e.Type == input.Key && e.Key == ebiten.KeySpace
}

func (r *result) playAgain() shell.Request { return shell.Instead(screen.Play{Plan: r.plan.Again()}) }

func (r *result) headline(c *shell.Context) string {
	wins, own := r.Match.Wins(), r.Replay.Own()
	switch {
	case r.Forfeit != nil:
		return c.Say("result.forfeit")
	case !r.Match.Over():
		return c.Say("result.ended")
	case r.Match.Players() == 1:
		return c.Either(r.Match.Player(0).Lost(), "result.over", "result.complete")
	case len(r.people.Seats) == 1:
		return c.Either(wins[own] > wins[1-own], "result.win", "result.lose")
	}
	return c.Say("result.wins", c.Seat(r.plan.Players, slices.Index(wins[:], slices.Max(wins[:]))))
}

func (r *result) View(c *shell.Context) shell.Request {
	category := store.CategoryOf(r.Replay)
	detail := c.Category(category)
	if r.Match.Players() > 1 {
		detail = c.Dotted(c.Goal(category.Mode, category.Goal), c.UnusualRules(category.Rules)) // the players are named below
	}
	bar := c.Page(r.headline(c), detail, 860, 640)
	again := bar.Key(widget.Key(ebiten.KeyEnter, input.A), c.Say("result.again"))
	reviewing := bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("result.review"))
	watching := bar.Key(widget.Key(ebiten.KeyW, input.X), c.Say("result.replay"))
	leaving := bar.Back(c.Say("key.back"))
	area := bar.Rest()
	if c.Device != widget.Touch {
		buttons := area.CutBottom(46)
		area.CutBottom(widget.Gap)
		again = c.Action(buttons.Column(0, 3, 8), c.Say("result.again"), true) || again
		reviewing = c.Action(buttons.Column(1, 3, 8), c.Say("result.review"), false) || reviewing
		watching = c.Action(buttons.Column(2, 3, 8), c.Say("result.replay"), false) || watching
	}
	if len(r.summaries) == 2 {
		r.shown = c.Tabs(area.CutTop(34), 2, 2, r.shown, func(i int) string { return c.Seat(r.Replay.Meta.Players, i) })
		area.CutTop(8)
	}
	first, second := c.Split(area, 0.48)
	r.drawFigures(c, first, category)
	r.drawClears(c, second.CutTop(min(190, second.H*0.52)))
	second.CutTop(widget.Gap)
	r.drawPace(c, second)
	r.drawConfetti(c)
	switch {
	case again || c.Take(widget.Accept) || c.TakeIf(r.people.Means(store.Restart)):
		return r.playAgain()
	case reviewing:
		return screen.Review{Replay: r.Replay, Seat: r.shown}
	case watching:
		if viewer, err := replay.NewViewer(r.Replay); !c.Failed(err, "notice.cannotOpen", c.Say("result.replay")) {
			return screen.Watch{Viewer: viewer}
		}
	case leaving:
		return shell.Back()
	}
	return nil
}
