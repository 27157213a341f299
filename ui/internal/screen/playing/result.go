package playing

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/job"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/replay"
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

// result sums up a game that has ended.
type result struct {
	shell.Base
	*play.Ending
	plan     play.Plan
	people   controls.People
	host     screen.Host // or nil
	category store.Category
	best     int // before this game
	hadBest  bool

	summaries []play.Summary      // by seat
	graded    [2]*review.Progress // likewise; nil until begun
	goals     goals
	opened    time.Duration
}

func newResult(g *play.Game, book *history.Book, people controls.People, activity screen.Activity) *result {
	r := &result{Ending: g.Ending(), plan: g.Plan(), people: people, category: g.Category()}
	r.best, r.hadBest = g.Best()
	if host, ok := activity.(screen.Host); ok {
		r.host = host
		host.Ended(r.Ending)
	}
	switch {
	case book == nil || !g.Policy().Stored:
	case history.Counts(r.Replay):
		r.goals = goals{book: book, game: r.Replay, stats: r.Match.Player(0).Stats()}
	case len(people.Seats) == 1:
		r.goals = goals{book: book}
	}
	return r
}

func (r *result) Opened(c *shell.Context) {
	r.opened = c.Now
	for seat := range r.Match.Players() {
		summary, err := play.Summarise(r.Replay, seat)
		c.Failed(err, "notice.cannotOpen", c.Say("result.replay"))
		r.summaries = append(r.summaries, summary)
		job.Go(c.Jobs, func() (*review.Review, error) { return review.New(r.Replay, seat) }, func(v *review.Review, err error) {
			if err == nil { // otherwise the summary has failed too, and said so
				r.graded[seat] = v.Start(c.Jobs)
			}
		})
	}
	platform.KeepStorage() // now that there is something to keep, and a browser's question is in nobody's way
	if sounded := r.goals.open(c); r.Rank == 1 && !sounded {
		c.Sound.Play(audio.CueBest)
	}
}

func (r *result) Shown(c *shell.Context) { r.goals.resume(c) }

func (r *result) Covered(*shell.Context) { r.goals.pause() }

func (r *result) Closed() { r.goals.pause() }

func (r *result) Tick(c *shell.Context) shell.Request {
	r.goals.tick(c)
	for _, graded := range r.graded {
		if graded != nil {
			graded.Update()
		}
	}
	return nil
}

// accuracy is an ellipsis until the review has it.
func (r *result) accuracy(c *shell.Context, seat int) string {
	switch graded := r.graded[seat]; {
	case r.summaries[seat].Pieces == 0:
		return "–"
	case graded == nil || !graded.Done():
		return "…"
	default:
		return c.Percent(graded.Accuracy)
	}
}

// Intercept keeps Space, which drops pieces, from ever dismissing the result.
func (r *result) Intercept(_ *shell.Context, e input.Event) (shell.Request, bool) {
	return nil, e.Type == input.Key && e.Key == ebiten.KeySpace
}

func (r *result) Featured() (*game.Match, int) { return &r.Match, r.Replay.Own() }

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
	category := r.category
	detail := c.Category(category)
	if category.Custom.Exists() && r.Match.Players() > 1 {
		detail = c.Game(r.Replay.Setup)
	} else if r.Match.Players() > 1 {
		detail = c.Dotted(c.Goal(category.Mode, category.Goal), c.UnusualRules(category.Rules)) // the players are named below
	}
	headline := r.headline(c)
	if len(r.people.Seats) > 1 && c.Width(headline, widget.Strong(27))+c.Width(detail, widget.Body()) > c.Margins().W-60 {
		detail = "" // the winner has a long name
	}
	if r.host != nil {
		detail = r.goals.inBrief(c, detail)
	}
	bar := c.Page(headline, detail, 860, 710)
	sequel := r.sequel(c)
	again, offer := viewGoingOn(c, &bar, sequel)
	reviewing := bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("result.review"))
	watching := bar.Key(widget.Key(ebiten.KeyW, input.X), c.Say("result.replay"))
	var pursuit shell.Request
	if r.host == nil { // which says itself what comes next
		pursuit = r.goals.viewKey(c, &bar)
	}
	leaving := bar.Back(c.Say("key.back"))
	area := bar.Rest()
	if roomy := area.H >= 540 && !c.Portrait() || area.H >= 640; c.Device != widget.Touch && roomy { // the bar has the same
		buttons := area.CutBottom(46)
		area.CutBottom(widget.Gap)
		again = c.Action(buttons.Column(0, 3, 8), c.Say("result.again"), !sequel.Leads) || again
		reviewing = c.Action(buttons.Column(1, 3, 8), c.Say("result.review"), false) || reviewing
		watching = c.Action(buttons.Column(2, 3, 8), c.Say("result.replay"), false) || watching
	} else if !sequel.Leads {
		again = viewAgainInHead(c, bar.Head) || again
	}
	if offer = viewSequel(c, &area, sequel) || offer; r.host == nil || area.H >= 440 && !c.Portrait() {
		pursuit = cmp.Or(r.goals.viewStrip(c, &area), pursuit)
	}
	if r.Match.Players() > 1 {
		r.drawMatch(c, area)
	} else {
		r.drawSolo(c, area)
	}
	r.drawConfetti(c)
	switch {
	case offer:
		return r.host.TakeOffer()
	case again || c.Take(widget.Accept) || c.TakeIf(r.people.Means(store.Restart)):
		return r.playAgain()
	case reviewing:
		return screen.Review{Replay: r.Replay, Seat: r.Replay.Own()}
	case watching:
		if viewer, err := replay.NewViewer(r.Replay); !c.Failed(err, "notice.cannotOpen", c.Say("result.replay")) {
			return screen.Watch{Viewer: viewer}
		}
	case leaving:
		return shell.Back()
	}
	return pursuit
}

func (r *result) drawPace(c *shell.Context, panel canvas.Rect) {
	if r.goals.drawPrize(c, &panel); panel.W == 0 {
		return
	}
	inner, high := c.Card(panel, c.Say("result.pace")), float32(0.5)
	for _, sum := range r.summaries {
		for _, pace := range sum.Pace {
			high = max(high, float32(math.Ceil(float64(pace)*2.2))/2)
		}
	}
	area := c.Axes(inner, c.Ratio(float64(high), 1), "0", "0:00", c.Clock(r.summaries[0].Time, 0))
	for seat := range r.summaries {
		paces := r.summaries[seat].Pace
		c.Plot(widget.Chart{Area: area, Count: len(paces), High: high, Color: seatColours[seat]}, len(paces), func(i int) float32 { return paces[i] })
	}
}

// drawConfetti celebrates a new best, a medal or a won match.
func (r *result) drawConfetti(c *shell.Context) {
	const pieces, length = 90, 3.2
	t, bounds := float32((c.Now - r.opened).Seconds()), c.Bounds()
	if r.Rank != 1 && !r.won() && r.goals.prize.Medal == history.NoMedal || t > length || c.Look.ReducedMotion {
		return
	}
	for i := range pieces * c.Look.Effects / 100 {
		// Multiples of irrational numbers scatter evenly.
		_, across := math.Modf(float64(i) * math.Phi)
		_, speed := math.Modf(float64(i) * math.Sqrt2)
		sway := float32(math.Sin(float64(t)*4 + float64(i)))
		y := (t*(0.35+0.4*float32(speed)) - 0.4*float32(i)/pieces) * bounds.H
		scrap := canvas.Rect{X: float32(across)*bounds.W + 14*sway, Y: y, W: 9, H: 3 + 6*max(sway, -sway)}
		c.Fill(scrap, field.ColorOf(game.I+game.Kind(i%7)).Alpha(length-t))
	}
}

// won reports whether a person has won a match.
func (r *result) won() bool {
	return r.Match.Players() > 1 && slices.ContainsFunc(r.people.Seats, func(seat int) bool { return r.Match.Wins()[seat] == r.Match.Goal() })
}
