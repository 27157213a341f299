package friends

import (
	"time"

	"linefall/internal/cpu"
	"linefall/internal/handicap"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

const (
	memberRow, groupRow   = 38, 28
	pingWidth, tallyWidth = 64, 54
)

// viewMembers lists the rules, the players and the spectators.
func (s *room) viewMembers(c *shell.Context, panel canvas.Rect) (request shell.Request) {
	room, owns := s.client.Room(), s.client.Owns()
	seated, rows, groups := room.Seated(), len(room.Members)+1, 1
	if owns {
		rows++
	}
	if seated < len(room.Members) {
		groups++
	}
	c.Panel(panel)
	list := c.BeginList(panel.Inset(widget.ListPadding, widget.ListPadding), float32(rows*memberRow+groups*groupRow))
	defer c.EndList()
	if c.Link(list.CutTop(memberRow), c.Say("room.rules"), rulesLine(c, room)) {
		request = shell.Open(&rules{visit: s.visit})
	}
	if owns {
		s.viewAddCPU(c, list.CutTop(memberRow))
	}
	group := func(heading string, isSeated bool) {
		head := list.CutTop(groupRow).Inset(14, 0)
		if isSeated {
			c.Text(c.Say("room.ping"), head.CutRight(pingWidth), widget.Heading().Aligned(canvas.Right))
			c.Text(c.Say("room.tally"), head.CutRight(tallyWidth), widget.Heading().Aligned(canvas.Right))
		}
		c.Text(heading, head, widget.Heading())
		for _, m := range room.Members {
			if m.Seated == isSeated && s.viewMember(c, m, list.CutTop(memberRow)) {
				request = s.choose(c, m)
			}
		}
	}
	group(c.Say("room.players", c.Number(seated), c.Number(protocol.MaxPlayers)), true)
	if groups > 1 {
		group(c.Say("room.spectators", c.Number(len(room.Members)-seated)), false)
	}
	return request
}

func (s *room) choose(c *shell.Context, m protocol.Member) shell.Request {
	switch {
	case s.client.Owns():
		return shell.Open(&member{visit: s.visit, id: m.ID})
	case m.ID == s.client.Me().ID:
		return s.lobby.askName(c)
	}
	c.Notify("room.ownerOnly")
	return nil
}

func (s *room) viewMember(c *shell.Context, m protocol.Member, row canvas.Rect) (chosen bool) {
	focused, inner := c.Row(row), row.Inset(14, 0)
	drawPing(c, m, inner.CutRight(pingWidth))
	if tally := inner.CutRight(tallyWidth); m.Seated || m.Tally > 0 {
		c.Text(c.Number(m.Tally), tally, widget.Figure(16).Aligned(canvas.Right))
	}
	if m.Seated {
		drawReadiness(c, m, inner.CutLeft(30))
	}
	if m.Player.BuiltIn() {
		stage.DrawPortrait(c, m.Player, inner.CutLeft(34).Inset(2, 4).Moved(-3, 0))
	}
	if m.Seated && m.Handicap != handicap.None {
		style := widget.Small().Sized(13).In(widget.Amber).Aligned(canvas.Right)
		inner.CutRight(c.Text(c.Name("handicap.", m.Handicap.ID()), inner, style) + 6)
	}
	style := widget.Strong(16)
	if m.ID == s.client.Me().ID {
		style.Color = c.Accent
	}
	inner.CutLeft(c.Text(c.Shortened(s.nameOf(m), inner.W-22, style), inner, style))
	if m.ID == s.client.Room().Owner {
		c.Icon(widget.Star, inner.CutLeft(24), 13, field.Gold)
	}
	return c.Clicked(row) || focused && c.Take(widget.Accept)
}

// drawReadiness is a tick, or an empty ring.
func drawReadiness(c *shell.Context, m protocol.Member, place canvas.Rect) {
	const size = 20
	ring := place.CutLeft(size).Centred(size, size)
	if m.Ready {
		c.Round(ring, size/2, widget.Green)
		c.Icon(widget.Tick, ring, 12, widget.Dark)
	} else if m.Seated {
		c.Outline(ring, size/2, 1.5, widget.Dim)
	}
}

func drawPing(c *shell.Context, m protocol.Member, place canvas.Rect) {
	const slow = 200 * time.Millisecond
	text, style := c.Say("room.ms", c.Number(int(m.Ping.Milliseconds()))), widget.Small().Aligned(canvas.Right)
	switch {
	case m.Hosted:
		text = c.Say("room.cpu", c.Number(m.Player.Level))
	case m.Away:
		text, style.Color = c.Say("room.away"), widget.Red
	case m.Ping > slow:
		style.Color = widget.Amber
	}
	c.Text(text, place, style)
}

func (s *room) viewAddCPU(c *shell.Context, row canvas.Rect) {
	focused, inner, step := c.Row(row), row.Inset(14, 4), 0
	if c.IconButton(inner.CutRight(34), widget.ChevronRight, widget.Ink) {
		step = 1
	}
	c.Text(c.Dotted(c.Number(s.cpuLevel), c.Player(replay.CPUAt(s.cpuLevel))), inner.CutRight(120), widget.Strong(15).Aligned(canvas.Centre))
	if c.IconButton(inner.CutRight(34), widget.ChevronLeft, widget.Ink) {
		step = -1
	}
	c.Text("+", inner.CutLeft(30).Moved(-5, 0), widget.Strong(20).In(widget.Blue).Aligned(canvas.Centre))
	c.Text(c.Say("room.addCPU"), inner, widget.Body().In(widget.Blue))
	if focused {
		step += c.Sideways()
	}
	s.cpuLevel = widget.Wrap(s.cpuLevel, step, 1, cpu.Levels)
	switch chosen := c.Clicked(row) || focused && c.Take(widget.Accept); {
	case chosen && s.client.Room().Seated() == protocol.MaxPlayers:
		c.Notify("room.noSeat")
	case chosen:
		s.client.AddCPU(s.cpuLevel)
	}
}
