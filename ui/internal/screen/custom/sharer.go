package custom

import (
	"linefall/internal/custom"
	"linefall/internal/platform"
	"linefall/internal/sharecode"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// sharer shows a game's code and copies it. A game that has new pieces each time can be given a seed here, to compete on.
type sharer struct {
	shell.Base
	sheet *sheet
	base  custom.Game
	seed  uint64
	fixed bool
	code  string
}

func newSharer(from *sheet) *sharer {
	s := &sharer{sheet: from, base: from.named(), seed: custom.NewSeed(), fixed: true}
	s.code = s.game().Code()
	return s
}

func (s *sharer) game() custom.Game {
	g := s.base
	if s.fixed && !g.Overrides.SameSeed {
		g.Recipe = g.WithSeed(s.seed)
	}
	return g
}

func (s *sharer) View(c *shell.Context) shell.Request {
	const button, codeHeight = 48, 128
	bar := c.Page(c.Say("custom.share"), "", 640, 420)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	s.drawCode(c, area.CutTop(codeHeight))
	area.CutTop(widget.Gap)
	area.H = min(area.H, widget.FormHeight(1)+widget.Gap+button)
	buttons := area.CutBottom(button)
	if c.Button(buttons.Column(0, 2, 8), c.Either(platform.PageAddress() == "", "custom.copyCode", "custom.copyLink")) {
		s.copy(c)
	}
	if c.Button(buttons.Column(1, 2, 8), c.Say("title.play")) {
		s.adopt(c)
		return shell.Instead(screen.Introduce{Plan: s.sheet.plan(s.sheet.game.Recipe)})
	}
	area.CutBottom(widget.Gap)
	f := widget.BeginForm(c.Kit, area, 1)
	defer f.End()
	if f.About = c.Either(s.fixed, "custom.share.same", "custom.share.fresh"); s.base.Overrides.SameSeed {
		c.Text(c.Say("custom.share.seeded"), f.Row(f.About).Inset(14, 0), widget.Body())
	} else if fixed := c.Toggle(f.Row(f.About), c.Say("custom.share.seeded"), s.fixed); fixed != s.fixed {
		s.fixed = fixed
		s.code = s.game().Code()
	}
	return nil
}

// drawCode breaks the code into even lines.
func (s *sharer) drawCode(c *shell.Context, panel canvas.Rect) {
	c.Panel(panel)
	area := panel.Inset(16, 10)
	c.Text(c.Custom(s.game()), area.CutTop(30), widget.Strong(19).In(c.Accent).Aligned(canvas.Centre))
	lines := min(4, 1+int(c.Width(s.code, widget.Body())/(area.W-20)))
	area = area.Centred(area.W, min(area.H, 24*float32(lines)))
	for i := range lines {
		c.Text(s.code[i*len(s.code)/lines:(i+1)*len(s.code)/lines], area.Row(i, lines, 0), widget.Body().Aligned(canvas.Centre))
	}
}

// adopt turns the sheet to the game in the code, and keeps it, so that the player has the friend's pieces.
func (s *sharer) adopt(c *shell.Context) {
	s.sheet.game = s.game()
	s.sheet.keep(c)
}

func (s *sharer) copy(c *shell.Context) {
	s.adopt(c)
	text := sharecode.Game.Link(platform.PageAddress(), s.code)
	shell.Later(c, func() (string, error) { return text, platform.WriteClipboard(text) }, func(_ string, err error) shell.Request {
		if c.Failed(err, "notice.cannotCopy") {
			return nil
		}
		c.Notify("custom.copied")
		return shell.Back()
	})
}
