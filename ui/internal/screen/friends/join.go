package friends

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/host"
	"linefall/internal/online/invite"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// longestLink leaves room for the message that a link was pasted with.
const longestLink = 300

// join takes a link or a code, and lists the games on the same network.
type join struct {
	shell.Base
	lobby  *Lobby
	finder Finder      // nil where there is no looking
	wanted invite.Code // which came without its host, and is entered once it is found
}

func (j *join) Opened(*shell.Context) {
	j.finder, _ = j.lobby.Network.Find() // the screen says that there is no list
}

func (j *join) Closed() {
	if j.finder != nil {
		j.finder.Close()
	}
}

func (j *join) games() []host.Game {
	if j.finder == nil {
		return nil
	}
	return j.finder.Games()
}

func (j *join) Tick(*shell.Context) shell.Request {
	for _, g := range j.games() {
		if g.Link.Code == j.wanted {
			return j.enter(g.Link)
		}
	}
	return nil
}

// enter takes this screen's place, so that the looking stops.
func (j *join) enter(to invite.Link) shell.Request { return shell.Instead(j.lobby.enter(to)) }

// paste follows the link on the clipboard, or says why it cannot.
func paste(c *shell.Context, enter func(invite.Link) shell.Request) {
	shell.Later(c, platform.ReadClipboard, func(text string, err error) shell.Request {
		if c.Failed(err, "entry.cannotPaste") {
			return nil
		}
		to, err := invite.Parse(text)
		if c.Failed(err, "join.cannot") {
			return nil
		}
		return enter(to)
	})
}

func pasteKey(c *shell.Context, bar *widget.Bar, enter func(invite.Link) shell.Request) {
	if c.Device == widget.Keyboard && bar.Key(widget.WithCtrl(ebiten.KeyV), c.Say("join.paste")) {
		paste(c, enter)
	}
}

func (j *join) askLink(c *shell.Context) shell.Request {
	return screen.AskText(screen.Entry{Title: c.Say("join.linkOrCode"), Longest: longestLink, Then: func(typed string) shell.Request {
		to, err := invite.Parse(typed)
		if c.Failed(err, "join.cannot") {
			return nil
		}
		return shell.InTurn(shell.BackTo(j), j.enter(to))
	}})
}

func (j *join) View(c *shell.Context) shell.Request {
	bar := c.Page(c.Say("friends.join"), "", 680, 480)
	bar.Accept(c.Say("key.choose"))
	pasteKey(c, &bar, j.enter)
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	area := bar.Rest()
	area.H = min(area.H, 480)
	buttons := area.CutTop(54)
	if c.Button(buttons.Column(0, 2, 8), c.Say("join.paste")) {
		paste(c, j.enter)
	}
	typing := c.Button(buttons.Column(1, 2, 8), c.Say("join.type"))
	if area.CutTop(widget.Gap); j.wanted != "" {
		drawMiddle(c, c.Say("join.wanted", string(j.wanted)), area.CutTop(68).Moved(0, -6), widget.Body().Sized(15).In(widget.Amber).Aligned(canvas.Centre))
	}
	request := j.viewGames(c, c.Card(area, c.Say("join.nearby")))
	if typing {
		return j.askLink(c)
	}
	return request
}

func (j *join) viewGames(c *shell.Context, area canvas.Rect) (request shell.Request) {
	games, style := j.games(), widget.Body().In(widget.Dim).Aligned(canvas.Centre)
	switch {
	case j.finder == nil:
		drawMiddle(c, c.Either(platform.Browser, "join.noListHere", "join.noList"), area, style)
		return nil
	case len(games) == 0:
		drawSpinner(c, area.CutTop(area.H*0.5))
		c.Paragraph(c.Say("join.looking"), area, style)
		return nil
	}
	list := c.BeginList(area.Inset(-7, 2), widget.RowHeight*float32(len(games)))
	defer c.EndList()
	for _, g := range games {
		name := c.Shortened(cmp.Or(g.Name, string(g.Link.Code)), list.W*0.4, widget.Body())
		if c.Link(list.CutTop(widget.RowHeight), name, c.Shortened(g.Link.Host, list.W*0.42, widget.Strong(16))) {
			request = j.enter(g.Link)
		}
	}
	return request
}
