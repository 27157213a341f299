package friends

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/job"
	"linefall/internal/link"
	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// invitation is the link to give to others.
type invitation struct {
	link    invite.Link
	links   []invite.Link // a host has one for each of its networks
	text    string
	reach   link.Reach
	squares [][]bool

	keptFor   protocol.MemberID // whose seat the tab remembers
	lacksWeb  bool
	lookAgain time.Duration // for the web build
}

func (in *invitation) choose(l invite.Link) {
	in.link, in.text, in.reach, in.squares = l, l.String(), link.ReachOf(l), link.QR(l)
}

// invite is for when the room has its code.
func (v *visit) invite() {
	in := &v.invitation
	if in.links = []invite.Link{v.wire.Link()}; v.server != nil {
		in.links = v.server.Links(v.client.Room().Code)
	}
	in.choose(in.links[0])
	v.announce()
}

// announce lists a host's room on the network, or takes it off, as the settings say.
func (v *visit) announce() {
	if v.server == nil {
		return
	}
	if v.server.Withdraw(); v.lobby.Settings.Online.Announce && v.server.Announce(v.invitation.link.Code, v.lobby.Settings.Online.Name) != nil {
		v.c.Notify("invite.notListed")
	}
}

// lacksWeb reports whether the host has no game to give to a browser.
func (v *visit) lacksWeb() bool {
	if in := &v.invitation; v.server != nil && v.c.Now >= in.lookAgain {
		in.lacksWeb, in.lookAgain = !v.server.HasWeb(), v.c.Now+2*time.Second
	}
	return v.invitation.lacksWeb
}

func (in *invitation) copy(c *shell.Context) {
	text := in.text
	job.Go(c.Errands, func() (string, error) { return text, platform.WriteClipboard(text) }, func(_ string, err error) {
		if !c.Failed(err, "notice.cannotCopy") {
			c.Notify("invite.copied")
		}
	})
}

// reachKey names the text that says from where the link works.
func (in *invitation) reachKey() string {
	switch in.reach {
	case link.ThisMachine:
		return "invite.machine"
	case link.ThisNetwork:
		return "invite.network"
	}
	return "invite.anywhere"
}

// drawCode draws the QR code in whole pixels, as large as fits, and each run of dark squares as one bar.
func (in *invitation) drawCode(c *shell.Context, area canvas.Rect) {
	const margin = 3
	count := float32(len(in.squares) + 2*margin)
	size := c.Floor(min(area.W, area.H) / count)
	paper := area.Centred(size*count, size*count)
	paper.X, paper.Y = c.Snap(paper.X), c.Snap(paper.Y)
	c.Round(paper, size, canvas.White)
	for y, row := range in.squares {
		for x := 0; x < len(row); x++ {
			first := x
			for x < len(row) && row[x] {
				x++
			}
			if x > first {
				c.Fill(canvas.Rect{X: paper.X + size*float32(margin+first), Y: paper.Y + size*float32(margin+y), W: size * float32(x-first), H: size}, canvas.Black)
			}
		}
	}
}

// drawLink breaks a link that is too long for a line before its code.
func (in *invitation) drawLink(c *shell.Context, area canvas.Rect, style canvas.Style) {
	if c.Width(in.text, style) <= area.W {
		c.Text(in.text, area, style)
		return
	}
	cut := len(in.text) - len(in.link.Code) - len("/r/")
	c.Text(c.Shortened(in.text[:cut], area.W, style.Sized(style.Size*0.85)), area.Row(0, 2, 0), style)
	c.Text(in.text[cut:], area.Row(1, 2, 0), style)
}

// viewInvitation is the room's card. It reports whether the player has asked for more about inviting.
func (s *room) viewInvitation(c *shell.Context, card canvas.Rect) (more bool) {
	const linkHeight, button = 42, 38
	in, note := &s.invitation, widget.Small().Sized(13).Aligned(canvas.Centre)
	text := c.Say(in.reachKey())
	if s.lacksWeb() {
		text = c.Join(text, "\n", c.Say("invite.noWeb"))
	}
	if in.reach != link.Anywhere {
		note.Color = widget.Amber
	}
	c.Panel(card)
	inner := card.Inset(10, 10)
	var code canvas.Rect
	if c.Portrait() {
		code = inner.CutLeft(min(inner.H, inner.W*0.36))
		inner.CutLeft(8)
	}
	buttons := inner.CutBottom(button)
	words := inner.CutBottom(c.ParagraphHeight(text, inner.W, note) + 12)
	if c.Portrait() {
		in.drawLink(c, inner.Centred(inner.W, linkHeight), widget.Strong(15).Aligned(canvas.Centre))
	} else {
		c.Text(c.Say("invite.title"), inner.CutTop(24), widget.Heading().Aligned(canvas.Centre))
		in.drawLink(c, inner.CutBottom(linkHeight), widget.Strong(15).Aligned(canvas.Centre))
		code = inner.Inset(0, 4)
	}
	in.drawCode(c, code)
	drawMiddle(c, text, words, note)
	if c.Button(buttons.Column(0, 2, 6), c.Say("invite.copy")) {
		in.copy(c)
	}
	return c.Button(buttons.Column(1, 2, 6), c.Say("invite.help")) || c.Clicked(code)
}

// inviter shows the link large, says what may keep a friend out, and has the host's choices.
type inviter struct {
	inRoom
	visit *visit
}

func (s *inviter) drawAdvice(c *shell.Context, area canvas.Rect) {
	v, style := s.visit, widget.Small().In(widget.Ink)
	if area.H > 330 {
		style.Size = 15
	}
	say := func(key string) { area.CutTop(c.Paragraph(c.Say(key), area, style) + 8) }
	if say(c.Join(v.invitation.reachKey(), ".about")); v.invitation.reach != link.Anywhere {
		say("invite.elsewhere")
	}
	if v.server != nil && v.invitation.reach != link.ThisMachine {
		say("invite.firewall")
	}
	if v.lacksWeb() {
		say("invite.noWeb.about")
	}
}

func (s *inviter) View(c *shell.Context) shell.Request {
	v, in := s.visit, &s.visit.invitation
	bar := c.Page(c.Say("invite.title"), "", 900, 560)
	if v.server != nil {
		bar.Accept(c.Say("key.change"))
	}
	if bar.Key(widget.Shortcut{Key: ebiten.KeyC, Pad: input.X, Command: true}, c.Say("invite.copy")) {
		in.copy(c)
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	code, area := c.Split(bar.Rest(), 0.34)
	c.Panel(code)
	code = code.Inset(10, 8)
	in.drawLink(c, code.CutBottom(44), widget.Strong(15).Aligned(canvas.Centre))
	in.drawCode(c, code)
	c.Panel(area)
	area = area.Inset(widget.ListPadding, widget.ListPadding)
	if v.server != nil {
		s.viewHostsChoices(c, &area)
	}
	s.drawAdvice(c, area.Inset(14, 8))
	return nil
}

func (s *inviter) viewHostsChoices(c *shell.Context, area *canvas.Rect) {
	v, in, announces := s.visit, &s.visit.invitation, &s.visit.lobby.Settings.Online.Announce
	if on := c.Toggle(area.CutTop(widget.RowHeight), c.Say("invite.announce"), *announces); on != *announces {
		*announces = on
		v.announce()
	}
	if len(in.links) < 2 {
		return
	}
	if step := c.Choice(area.CutTop(widget.RowHeight), c.Say("invite.address"), c.Shortened(in.link.Host, 170, widget.Strong(14))); step != 0 {
		in.choose(widget.Cycle(in.links, in.link, step))
	}
}
