package versus

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// sides comes before two people's first round. It takes their names and handicaps, shows their keys, and lets gamepads pick a side.
type sides struct {
	shell.Base
	club   *Club
	plan   play.Plan
	people controls.People
}

// NewSides returns the screen that leads to a planned match between two people.
func (k *Club) NewSides(plan play.Plan) shell.Screen {
	return &sides{club: k, plan: plan, people: controls.People{Bindings: k.Bindings, Seats: plan.People()}}
}

// NewTwoPlayers is [Club.NewSides] for an ordinary match.
func (k *Club) NewTwoPlayers() shell.Screen { return k.NewSides(k.match(replay.Lineup{})) }

// onStart is the focus on the first control.
const onStart = 0

// Intercept leaves left and right to the controls, once the focus is on those.
func (s *sides) Intercept(c *shell.Context, e input.Event) (shell.Request, bool) {
	seat := slices.Index([]widget.Command{widget.Left, widget.Right}, widget.CommandOf(e))
	if e.Type != input.Pad || seat < 0 || c.Focus.Index != onStart {
		return nil, false
	}
	s.people.Pads.Assign(e.ID, seat)
	return nil, true
}

func (s *sides) View(c *shell.Context) shell.Request {
	setup := &s.plan.Setup
	for seat, chosen := range s.club.Settings.Seats {
		s.plan.Players[seat], setup.Overrides.Handicaps[seat] = replay.Player{Name: chosen.Name}, chosen.Handicap
	}
	tally := s.club.tallyFor(s.plan.Players)
	bar := c.Page(c.Game(*setup), c.Dotted(c.Goal(setup.Mode, setup.Goal), sayTally(c, tally)), 760, 600)
	bar.Note(c.Say("key.move"), "↑", "↓")
	bar.Accept(c.Either(c.Focus.Index == onStart || s.onHandicap(c), "setup.start", "key.choose"))
	if !setup.Overrides.Custom {
		setup.Goal = s.club.viewGoal(c, &bar, setup.Goal)
	}
	if tally.Wins != [2]int{} && bar.Key(widget.Key(ebiten.KeyBackspace, input.Y), c.Say("tally.reset")) {
		*tally = handicap.Tally{}
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	area.H = min(area.H, 700)
	if c.Button(area.CutBottom(48), c.Say("setup.start")) || s.onHandicap(c) && c.Take(widget.Accept) {
		return shell.Instead(screen.Play{Plan: s.plan})
	}
	c.Text(c.Say("versus.pads"), area.CutBottom(30), widget.Small().In(widget.Ink).Aligned(canvas.Centre))
	var panels [2]canvas.Rect
	panels[0], panels[1] = c.Split(area, 0.5)
	for seat, panel := range panels {
		if request := s.viewSide(c, seat, panel); request != nil {
			return request
		}
	}
	return nil
}

// onHandicap reports whether the focus is on the second of a side's three controls, from which Enter starts the match too.
func (s *sides) onHandicap(c *shell.Context) bool { return c.Focus.Index%3 == 2 }

func (s *sides) viewSide(c *shell.Context, seat int, panel canvas.Rect) shell.Request {
	chosen, rules := &s.club.Settings.Seats[seat], game.RulesByID(s.plan.Setup.Rules)
	name := c.Seat(s.plan.Players, seat)
	c.Panel(panel)
	inner := panel.Inset(6, 6)
	if viewName(c, inner.CutTop(widget.RowHeight), name) {
		return askName(c, seat, chosen)
	}
	if step := c.Stepper(inner.CutTop(widget.RowHeight), stepName(c, chosen.Handicap)); step != 0 {
		chosen.Handicap = (handicap.Near(chosen.Handicap) + handicap.Step(step)).Handicap()
	}
	effects := inner.CutTop(min(92, max(62, inner.H*0.32)))
	focused := c.Row(effects)
	if drawEffects(c, effects.Inset(14, 3), chosen.Handicap, rules); c.Clicked(effects) || focused && c.Take(widget.Accept) {
		return shell.Open(&tuning{name: name, handicap: &chosen.Handicap})
	}
	c.Fill(canvas.Rect{X: panel.X + 1, Y: inner.Y + 2, W: panel.W - 2, H: c.Pixel()}, widget.Edge)
	columns := 1
	if c.Portrait() {
		columns = 2
	}
	inner.CutTop(5)
	s.people.DrawLegendColumns(c, seat, rules, inner.Inset(14, 0), columns)
	return nil
}

func viewName(c *shell.Context, row canvas.Rect, name string) (chosen bool) {
	focused, inner, action := c.Row(row), row.Inset(14, 0), c.Say("sides.rename")
	c.Icon(widget.ChevronRight, inner.CutRight(16), 16, widget.Dim)
	c.Text(action, inner.CutRight(c.Width(action, widget.Small())+4), widget.Small())
	inner.CutRight(6)
	c.Text(name, inner, widget.Strong(min(21, max(15, 21*inner.W/c.Width(name, widget.Strong(21))))))
	return c.Clicked(row) || focused && c.Take(widget.Accept)
}

func askName(c *shell.Context, seat int, chosen *store.Seat) shell.Request {
	return screen.AskText(screen.Entry{
		Title: c.Seat(replay.Lineup{}, seat), Text: chosen.Name, Longest: replay.LongestName,
		Then: func(typed string) shell.Request {
			chosen.Name = replay.CleanName(typed)
			return shell.Back()
		},
	})
}

// drawEffects shows a handicap as the board that a round starts with, beside its three parts in words.
func drawEffects(c *shell.Context, area canvas.Rect, h game.Handicap, rules *game.Rules) {
	tile := c.Floor(area.H / float32(rules.Height()))
	width, height := tile*float32(rules.Width()), tile*float32(rules.Height())
	well := area.CutLeft(width).Centred(width, height)
	c.Fill(well, widget.Dark)
	c.Outline(well.Inset(-2, -2), 3, 1, widget.Edge)
	piece := canvas.Rect{X: well.X + 3*tile, Y: well.Y + tile*float32(2+max(0, min(h.Gravity, 8))/2), W: 4 * tile, H: tile}
	c.Shade(canvas.Rect{X: piece.X, Y: well.Y, W: piece.W, H: piece.Y - well.Y}, 0, field.ColorOf(game.I).Alpha(0.1*float32(max(0, h.Gravity))))
	c.Fill(piece, field.ColorOf(game.I))
	for y := range h.Rows(rules) {
		row := well.CutBottom(tile)
		c.Fill(row.CutLeft(tile*float32((7*y+3)%rules.Width())), field.ColorOf(game.Grey))
		row.CutLeft(tile)
		c.Fill(row, field.ColorOf(game.Grey))
	}
	area.CutLeft(16)
	c.Icon(widget.ChevronRight, area.CutRight(16), 16, widget.Dim)
	area = area.Centred(area.W, 66)
	for i, harder := range [...]int{-h.Attack, h.Garbage, h.Gravity} {
		style := widget.Small()
		if harder > 0 {
			style.Color = 0xffa3b0ff
		} else if harder < 0 {
			style.Color = widget.Green
		}
		c.Text(c.Effects(h)[i], area.Row(i, 3, 0), style)
	}
}
