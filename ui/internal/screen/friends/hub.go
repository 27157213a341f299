package friends

import (
	"cmp"
	"errors"

	"linefall/game"
	"linefall/internal/host"
	"linefall/internal/online/invite"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// hub offers the ways to play with friends. It opens no socket.
type hub struct {
	shell.Base
	lobby *Lobby
}

// NewHub returns the screen that the title's Friends opens.
func NewHub(lobby *Lobby) shell.Screen { return &hub{lobby: lobby} }

func (h *hub) View(c *shell.Context) shell.Request {
	const cards, cardGap = 3, 10
	bar, rows := c.Page(c.Say("title.friends"), "", 900, 560), 1
	bar.Accept(c.Say("key.choose"))
	pasteKey(c, &bar, h.lobby.enter)
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	if host.Possible {
		rows++
	}
	area := bar.Rest()
	area.H = min(area.H, 620)
	list := area.CutBottom(widget.FormHeight(rows))
	area.CutBottom(widget.Gap)
	card := func(i int, id string, picture func(*shell.Context, canvas.Rect)) bool {
		if c.Portrait() {
			return viewCard(c, area.Row(i, cards, cardGap), id, picture)
		}
		return viewCard(c, area.Column(i, cards, cardGap), id, picture)
	}
	hosting, joining, sharing := card(0, "host", drawHosting), card(1, "join", drawJoining), card(2, "two", drawSharing)
	form, online := widget.BeginForm(c.Kit, list, rows), &h.lobby.Settings.Online
	defer form.End()
	form.About = c.Say("friends.about")
	switch {
	case c.Link(form.Row(c.Say("friends.name.about")), c.Say("friends.name"), c.Shortened(cmp.Or(online.Name, c.Say("friends.noName")), 220, widget.Strong(16))):
		return h.lobby.askName(c)
	case host.Possible && c.Link(form.Row(c.Say("friends.server.about")), c.Say("friends.server"), ""):
		return h.askServer(c)
	case hosting:
		return h.lobby.host()
	case joining:
		return shell.Open(&join{lobby: h.lobby})
	case sharing:
		return screen.TwoPlayers{}
	}
	return nil
}

func viewCard(c *shell.Context, r canvas.Rect, id string, picture func(*shell.Context, canvas.Rect)) bool {
	c.Panel(r)
	focused, inner := c.Row(r), r.Inset(12, 10)
	name, line := widget.Strong(21), widget.Small()
	if c.Portrait() {
		picture(c, inner.CutLeft(130))
		inner.CutLeft(widget.Gap)
		inner = inner.Centred(inner.W, 90)
	} else {
		picture(c, inner.CutTop(inner.H-92).Inset(0, 4))
		name.Align, line.Align = canvas.Centre, canvas.Centre
	}
	if focused {
		name.Color = c.Accent
	}
	c.Text(c.Name("friends.", id), inner.CutTop(30), name)
	c.Paragraph(c.About("friends.", id), inner, line)
	return c.Clicked(r) || focused && c.Take(widget.Accept)
}

// drawDevice draws a screen of a given width and height, in tiles, with a piece on it.
func drawDevice(c *shell.Context, x, y, across, down, tile float32, kind game.Kind) {
	r := canvas.Rect{X: x - across*tile/2, Y: y - down*tile/2, W: across * tile, H: down * tile}
	c.Round(r, tile/2, widget.Dark)
	c.Outline(r, tile/2, 1.5, widget.Dim)
	c.Painter(min(across/4.2, 1.5)*tile).Shape(store.DefaultRules(), game.Shape{Kind: kind}, r, canvas.White)
}

// pictureTile is the unit of a card's picture, which is 16 by 10 of them.
func pictureTile(r canvas.Rect) float32 { return min(r.W/16, r.H/10, 15) }

func drawHosting(c *shell.Context, r canvas.Rect) {
	tile, x, y := pictureTile(r), r.MidX(), r.MidY()
	for i, kind := range [...]game.Kind{game.S, game.L, game.J, game.Z} {
		toX, toY := x+6.4*tile*float32(i%2*2-1), y+2.6*tile*float32(i/2*2-1)
		c.Line(x, y, toX, toY, 2, c.Accent.Alpha(0.8))
		drawDevice(c, toX, toY, 3, 4.2, tile, kind)
	}
	drawDevice(c, x, y, 6.6, 5, tile, game.T)
}

func drawJoining(c *shell.Context, r canvas.Rect) {
	tile, x, y := pictureTile(r), r.MidX(), r.MidY()
	drawDevice(c, x-5.6*tile, y, 4, 6.6, tile, game.L)
	drawDevice(c, x+4.4*tile, y, 6.6, 5, tile, game.T)
	for i := range 3 {
		c.Icon(widget.ChevronRight, canvas.Rect{X: x + tile*(1.1*float32(i)-2.9), Y: y, W: tile}, 1.7*tile, c.Accent.Alpha(0.4+0.3*float32(i)))
	}
}

func drawSharing(c *shell.Context, r canvas.Rect) {
	const columns, rows = 10, 2
	tile, x, y := pictureTile(r), r.MidX(), r.MidY()
	drawDevice(c, x-3*tile, y-1.8*tile, 5.4, 5.8, tile, game.S)
	drawDevice(c, x+3*tile, y-1.8*tile, 5.4, 5.8, tile, game.Z)
	keys := canvas.Rect{X: x - 6.5*tile, Y: y + 1.9*tile, W: 13 * tile, H: 2.6 * tile}
	for i := range columns * rows {
		colour := widget.Edge
		if column := i % columns; column == 1 || column == 8 || i >= columns && (column < 3 || column > 6) {
			colour = c.Accent
		}
		c.Round(keys.Row(i/columns, rows, tile/5).Column(i%columns, columns, tile/5), tile/4, colour)
	}
}

// askName also tells the room, if the player is in one.
func (l *Lobby) askName(c *shell.Context) shell.Request {
	name := &l.Settings.Online.Name
	return screen.AskText(screen.Entry{Title: c.Say("friends.name"), Text: *name, Longest: replay.LongestName, Then: func(typed string) shell.Request {
		if *name = replay.CleanName(typed); l.visit != nil {
			l.visit.client.Rename(*name)
			l.visit.announce()
		}
		return shell.Back()
	}})
}

func (h *hub) askServer(c *shell.Context) shell.Request {
	server := &h.lobby.Settings.Online.Server
	return screen.AskText(screen.Entry{Title: c.Say("friends.address"), Text: *server, Longest: store.LongestServer, Then: func(typed string) shell.Request {
		to, err := invite.Parse(typed)
		if err != nil && !errors.Is(err, invite.ErrPort) && !errors.Is(err, invite.ErrScheme) || err == nil && to.Host == "" {
			c.Notify("friends.notServer")
			return nil
		}
		if c.Failed(err, "join.cannot") {
			return nil
		}
		to.Code, *server = "", typed
		return shell.Instead(h.lobby.enter(to))
	}})
}
