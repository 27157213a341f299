package friends

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/link"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// trouble says why there is no room, or no longer is, and what to do.
type trouble struct {
	shell.Base
	lobby  *Lobby
	err    error
	to     invite.Link    // the zero link hosts
	replay *replay.Replay // of the last match, or nil
}

// troubleID tells as one those failures that the player can only answer in one way.
func troubleID(err error) string {
	reason, _ := errors.AsType[protocol.Reason](err)
	switch reason {
	case protocol.Malformed, protocol.Oversized, protocol.Flooding, protocol.BadHost, protocol.BotFailed:
		err = protocol.Malformed
	case protocol.Silent, protocol.TooSlow, protocol.Left:
		err = protocol.HostGone
	case protocol.Unreachable:
		err = link.TimedOut
	}
	if errors.Is(err, link.InsecurePage) {
		err = link.OtherSite
	}
	return link.ID(err)
}

func headlineOf(c *shell.Context, err error) string { return c.Name("trouble.", troubleID(err)) }

func (t *trouble) Opened(c *shell.Context) { c.Sound.Play(audio.CueFault) }

// remedy returns the label of what the player can try from here, and that; or "" where nothing would help.
func (t *trouble) remedy() (key string, try func() shell.Request) {
	switch id := troubleID(t.err); {
	case id == link.OtherSite.String():
		return "trouble.visit", func() shell.Request {
			link.Visit(t.to)
			return nil
		}
	case id == link.CannotHost.String() || id == protocol.Removed.String() || id == protocol.HostClosed.String():
		return "", nil
	case t.to.Host == "":
		return "trouble.again", func() shell.Request { return shell.Instead(t.lobby.host()) }
	}
	return "trouble.again", func() shell.Request { return shell.Instead(t.lobby.enter(t.to)) }
}

func (t *trouble) View(c *shell.Context) shell.Request {
	const width, padding, button, icon = 540, 22, 46, 56
	c.Dimmed = true
	bar := c.Bar(c.Margins())
	bar.Accept(c.Say("key.choose"))
	reviewing := t.replay != nil && bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("result.review"))
	leaving := bar.Back(c.Say("key.back"))
	area, advice := bar.Rest(), c.About("trouble.", troubleID(t.err))
	if t.replay != nil && t.replay.Online.Own != replay.Nobody {
		advice = c.Join(advice, "\n", c.Say("trouble.kept"))
	}
	heading, detail := widget.Strong(22).Aligned(canvas.Centre), widget.Body().In(widget.Dim).Aligned(canvas.Centre)
	inside := min(width, area.W) - 2*padding
	panel := area.Centred(width, icon+c.ParagraphHeight(headlineOf(c, t.err), inside, heading)+c.ParagraphHeight(advice, inside, detail)+button+2*padding+26)
	c.Panel(panel)
	inner := panel.Inset(padding, padding)
	buttons, mark := inner.CutBottom(button), inner.CutTop(icon).Moved(0, -6).Centred(40, 40)
	c.Outline(mark, 20, 2.5, widget.Amber)
	c.Icon(widget.Cross, mark, 17, widget.Amber)
	inner.CutTop(c.Paragraph(headlineOf(c, t.err), inner, heading) + 6)
	c.Paragraph(advice, inner, detail)
	if key, try := t.remedy(); key != "" {
		if c.Button(buttons.Column(0, 2, widget.Gap), c.Say(key)) {
			return try()
		}
		buttons = buttons.Column(1, 2, widget.Gap)
	}
	switch {
	case c.Button(buttons, c.Say("key.back")) || leaving:
		return shell.Back()
	case reviewing:
		return screen.Review{Replay: t.replay}
	}
	return nil
}
