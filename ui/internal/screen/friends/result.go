package friends

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// result sums up a match. The player is still in the room.
type result struct {
	inRoom
	round  *round // the last
	replay *replay.Replay
	places []place // the best first
}

// place is one seat's line in the result.
type place struct{ seat, wins, pieces, attack int }

func (r *round) result() shell.Request { return shell.Open(&result{round: r}) }

func (s *result) Opened(c *shell.Context) {
	r := s.round
	s.replay, r.summedUp = r.match.Replay(), true
	for seat, wins := range r.match.Wins() {
		p := place{seat: seat, wins: wins}
		if s.replay != nil {
			p.pieces, p.attack = s.replay.Online.Totals(seat)
		}
		s.places = append(s.places, p)
	}
	lasted := func(seat int) game.Time {
		if seat == r.match.Winner() {
			return 1 << 60
		}
		return r.Boards[seat].Match().Now()
	}
	slices.SortStableFunc(s.places, func(a, b place) int {
		return cmp.Or(cmp.Compare(b.wins, a.wins), cmp.Compare(lasted(b.seat), lasted(a.seat)))
	})
	if s.won() {
		c.Sound.Hear([]game.Event{{Type: game.RoundEnded}, {Type: game.Finished}})
	}
}

func (s *result) won() bool {
	return s.round.match.Own != replay.Nobody && s.round.match.Own == s.round.match.Winner()
}

// Intercept keeps Space, which drops pieces, from ever asking for a rematch.
func (s *result) Intercept(_ *shell.Context, e input.Event) (shell.Request, bool) {
	return nil, e.Type == input.Key && e.Key == ebiten.KeySpace
}

func (s *result) headline(c *shell.Context) string {
	switch winner := s.round.match.Winner(); {
	case s.won():
		return c.Say("result.win")
	case winner == replay.Nobody:
		return c.Say("round.noWinner")
	default:
		return c.Say("result.wins", c.Shortened(s.round.name(winner), 200, widget.Strong(27)))
	}
}

// story says why the match has ended, which is mostly by its last round.
func (s *result) story(c *shell.Context) string {
	m := s.round.match
	if winner := m.Winner(); winner != replay.Nobody && m.Wins()[winner] < m.Goal && s.othersHaveGone() {
		return c.Say("round.lastLeft", s.round.name(winner))
	}
	return s.round.story(c)
}

func (s *result) othersHaveGone() bool {
	for seat, id := range s.round.match.Members {
		if member, present := s.round.visit.client.Room().Member(id); present && !member.Away && seat != s.round.match.Winner() {
			return false
		}
	}
	return true
}

func (s *result) View(c *shell.Context) shell.Request {
	const button, status = 46, 44
	v := s.round.visit
	bar := c.Page(s.headline(c), "", 760, 300+float32(len(s.places))*44)
	again := v.readyLabel(c, "round.rematch")
	var rematch, reviewing, watching bool
	if c.Device != widget.Touch {
		rematch = bar.Key(widget.Key(ebiten.KeyEnter, input.A), again) || c.Take(widget.Accept) || c.Pressed(widget.Key(ebiten.KeyR, input.NoButton))
		reviewing = bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("result.review"))
		watching = bar.Key(widget.Key(ebiten.KeyW, input.X), c.Say("replays.watch"))
	}
	greeting := greetKey(c, &bar)
	leaving := bar.Back(c.Say("room.title"))
	area := bar.Rest()
	buttons := area.CutBottom(button)
	rematch = c.Action(buttons.Column(0, 3, 8), again, !v.client.Me().Ready) || rematch
	reviewing = c.Action(buttons.Column(1, 3, 8), c.Say("result.review"), false) || reviewing
	watching = c.Action(buttons.Column(2, 3, 8), c.Say("replays.watch"), false) || watching
	drawMiddle(c, v.prospect(c), area.CutBottom(status), widget.Small().Aligned(canvas.Centre))
	s.drawPlaces(c, area)
	switch {
	case rematch && v.failure == nil:
		v.toggleReady()
	case rematch || leaving:
		return shell.Back()
	case greeting:
		return v.greet()
	case (reviewing || watching) && s.replay == nil:
		c.Failed(replay.ErrMismatch, "notice.cannotOpen", c.Say("result.replay"))
	case reviewing:
		return screen.Review{Replay: s.replay}
	case watching:
		if viewer, err := replay.NewViewer(s.replay); !c.Failed(err, "notice.cannotOpen", c.Say("result.replay")) {
			return screen.Watch{Viewer: viewer}
		}
	}
	return nil
}

func (s *result) drawPlaces(c *shell.Context, area canvas.Rect) {
	const story, head, tallestRow = 44, 22, 56
	area.H = min(area.H, story+head+16+tallestRow*float32(len(s.places)))
	c.Panel(area)
	inner := area.Inset(widget.ListPadding, 8)
	drawMiddle(c, s.story(c), inner.CutTop(story), widget.Body().Sized(15).In(c.Accent).Aligned(canvas.Centre))
	columns := [...]string{"room.tally", "figure.attack", "figure.pieces", "round.rounds"}
	var widths [len(columns)]float32
	heads, heading := inner.CutTop(head).Inset(10, 0), widget.Heading().Sized(11.5).Aligned(canvas.Right)
	for i, key := range columns {
		widths[i] = max(c.Width(c.Say(key), heading)+8, min(96, (inner.W-190)/4))
		c.Text(c.Say(key), heads.CutRight(widths[i]), heading)
	}
	width := widths[len(widths)-1]
	for i, p := range s.places {
		row, colour := inner.Row(i, len(s.places), 0), widget.Ink
		if p.seat == s.round.match.Own {
			c.Round(row, 9, widget.Raised)
		}
		if p.seat == s.round.match.Winner() {
			colour = field.Gold
		}
		row = row.Inset(10, 0)
		member, present := s.round.visit.client.Room().Member(s.round.match.Members[p.seat])
		tally := "–"
		if present {
			tally = c.Number(member.Tally)
		}
		for column, figure := range [...]string{tally, c.Number(p.attack), c.Number(p.pieces)} {
			c.Text(figure, row.CutRight(widths[column]), widget.Figure(16).Aligned(canvas.Right))
		}
		c.Text(c.Number(p.wins), row.CutRight(width), widget.Figure(min(26, row.H*0.8)).In(colour).Aligned(canvas.Right))
		drawReadiness(c, member, row.CutLeft(30))
		style := widget.Strong(17).In(colour)
		c.Text(c.Shortened(s.round.name(p.seat), row.W+width/2, style), canvas.Rect{X: row.X, Y: row.Y, W: row.W + width/2, H: row.H}, style)
	}
}
