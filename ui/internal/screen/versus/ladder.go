package versus

import (
	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/ladder"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// ladderScreen shows the opponents as rising steps, over a card for the one that is chosen.
type ladderScreen struct {
	shell.Base
	club     *Club
	ladder   ladder.Ladder
	strength int // of the one that adapts
	chosen   int
}

// NewLadder returns the screen of the CPU opponents.
func (k *Club) NewLadder() shell.Screen { return &ladderScreen{club: k} }

func (s *ladderScreen) rules() *game.Rules { return s.club.Settings.RulesFor(game.Versus) }

// Shown moves on to whoever is next, at first and whenever that has changed.
func (s *ladderScreen) Shown(c *shell.Context) {
	before := s.ladder
	if s.Reload(c); before.Next() != s.ladder.Next() {
		s.chosen = ladder.Place(s.ladder.Next())
	}
}

func (s *ladderScreen) Reload(*shell.Context) {
	s.ladder, s.strength = ladder.Read(s.club.Book), ladder.Strength(s.club.Book, s.rules().ID())
}

func (s *ladderScreen) View(c *shell.Context) shell.Request {
	const button = 50
	count, _ := s.ladder.Beaten()
	bar := c.Page(c.Say("ladder.card"), c.Dotted(sayBeaten(c, count), c.UnusualRules(s.rules().ID())), 900, 620)
	bar.Note(c.Say("key.move"), "←", "→")
	bar.Accept(c.Say("setup.start"))
	s.club.viewGoal(c, &bar, s.club.Settings.Goals.Get(game.Versus, s.rules()))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	start := area.CutBottom(button)
	area.CutBottom(widget.Gap)
	card := area.CutBottom(max(132, min(area.H*0.34, 170)))
	area.CutBottom(widget.Gap)
	again := s.viewSteps(c, area)
	rung := s.ladder[s.chosen]
	s.drawCard(c, card, rung)
	if c.Action(start, c.Say("ladder.play", c.Player(rung.Opponent)), true) || c.Take(widget.Accept) || again {
		s.club.choose(rung.Opponent)
		return screen.Play{Plan: s.club.match(replay.Lineup{1: rung.Opponent})}
	}
	return nil
}

// viewSteps lays the rungs out as stairs, or in portrait as rows of three. It reports whether the chosen one was clicked.
func (s *ladderScreen) viewSteps(c *shell.Context, area canvas.Rect) (again bool) {
	const gap, inARow = 6, 3
	rungs, across := len(s.ladder), 1
	if c.Portrait() {
		across = inARow
	}
	step := c.Sideways()
	if c.Take(widget.Down) {
		step = across
	} else if c.Take(widget.Up) {
		step = -across
	}
	s.chosen = widget.Wrap(s.chosen, step, 0, rungs-1)
	for i, rung := range s.ladder {
		place := area.Row(i/inARow, rungs/inARow, gap).Column(i%inARow, inARow, gap)
		if !c.Portrait() {
			place = area.Column(i, rungs, gap)
			height := float32(s.level(rung)-cpu.PerLevel) / (cpu.Strongest - cpu.PerLevel)
			place.CutTop((area.H - place.W - 44) * (1 - max(0, height)))
		}
		if s.drawStep(c, place, rung, i == s.chosen); c.Clicked(place) {
			again, s.chosen = i == s.chosen && c.Device != widget.Touch, i
		}
	}
	return again
}

// level returns how well a rung plays, as a strength.
func (s *ladderScreen) level(rung ladder.Rung) int {
	if rung.Opponent.Kind == replay.Adaptive {
		return s.strength
	}
	return rung.Opponent.Level * cpu.PerLevel
}

func (s *ladderScreen) drawStep(c *shell.Context, r canvas.Rect, rung ladder.Rung, chosen bool) {
	beaten, name := rung.Wins > 0 && rung.Opponent.Kind == replay.CPU, widget.Strong(15).Aligned(canvas.Centre)
	c.Panel(r)
	if beaten {
		c.Round(r, widget.Radius, field.Gold.Alpha(0.16))
	}
	if chosen || c.Device != widget.Gamepad && c.Hovered(r) {
		c.Round(r, widget.Radius, widget.Raised)
	}
	if chosen {
		name.Color = c.Accent
		c.Outline(r, widget.Radius, 2, c.Accent)
	}
	inner := r.Inset(4, 8)
	stage.DrawPortrait(c, rung.Opponent, inner.CutTop(min(inner.W-10, inner.H-42)))
	inner.CutTop(3)
	c.Text(c.Player(rung.Opponent), inner.CutTop(21), name)
	mark, small := inner.CutTop(18), widget.Small().Sized(13).Aligned(canvas.Centre)
	switch {
	case beaten:
		c.Icon(widget.Star, mark, 16, field.Gold)
	case rung.Opponent == s.ladder.Next():
		c.Round(mark.Centred(52, 18), 9, c.Accent)
		c.Text(c.Say("ladder.isNext"), mark.Centred(46, 18), widget.Strong(12.5).In(widget.Dark).Aligned(canvas.Centre))
	case rung.Opponent.Kind == replay.Adaptive:
		c.Text(c.Strength(s.strength), mark, small)
	default:
		c.Text(c.Number(rung.Opponent.Level), mark, small)
	}
}

func (s *ladderScreen) drawCard(c *shell.Context, r canvas.Rect, rung ladder.Rung) {
	who := rung.Opponent
	c.Panel(r)
	inner := r.Inset(16, 10)
	stage.DrawPortrait(c, who, inner.CutLeft(min(inner.H, inner.W*0.22)))
	inner.CutLeft(16)
	line, lineStyle := c.Character(who, "line"), widget.Body().Sized(15)
	inner = inner.Centred(inner.W, 32+22+c.ParagraphHeight(line, inner.W, lineStyle))
	top := inner.CutTop(32)
	top.CutLeft(c.Text(c.Player(who), top, widget.Strong(26)))
	if rung.Wins+rung.Losses > 0 {
		c.Text(c.Say("ladder.standing", c.Number(rung.Wins), c.Number(rung.Losses)), top, widget.Figure(14).In(field.Gold).Aligned(canvas.Right))
	}
	level := c.Number(who.Level)
	if who.Kind == replay.Adaptive {
		level = c.Strength(s.strength)
	}
	c.Text(c.Dotted(c.Say("ladder.level", level), c.Character(who, "style")), inner.CutTop(22), widget.Strong(14).In(c.Accent))
	c.Paragraph(line, inner, lineStyle)
}
