package settings

import (
	"slices"

	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Album draws small pictures of backgrounds. [scenery.Backdrop] describes the method.
type Album interface {
	Thumbnail(c *canvas.Canvas, id string, r canvas.Rect, radius float32)
}

// scenes picks the background by its picture.
type scenes struct {
	shell.Base
	settings *store.Settings
	picker   screen.Picker
	album    Album
	choices
}

func (s *scenes) View(c *shell.Context) shell.Request {
	const rows = 2
	bar := c.Page(c.Say("option.background"), "", 820, 640)
	bar.Note(c.Say("key.change"), "←", "→")
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	set, area, perRow := s.settings, bar.Rest(), 4
	if c.Portrait() {
		perRow = 3
	}
	s.offerOwn(set.Background == store.Own)
	below := area.CutBottom(widget.FormHeight(rows))
	area.CutBottom(widget.Gap)
	c.Panel(area)
	if c.NextHasFocus() && c.Take(widget.Accept) {
		return shell.Back()
	}
	set.Background = s.list[c.Pictures(area.Inset(4, 4), len(s.list), perRow, slices.Index(s.list, set.Background), func(i int, place canvas.Rect) string {
		s.album.Thumbnail(c.Canvas, s.list[i], place, 5)
		return c.Name("background.", s.list[i])
	})]
	f := widget.BeginForm(c.Kit, below, rows)
	defer f.End()
	f.About = c.Say("option.background.about")
	set.ScenesChange = c.Toggle(f.Row(c.Say("option.scenesChange.about")), c.Say("option.scenesChange"), set.ScenesChange)
	if c.Link(f.Row(c.Say("option.ownPicture.about")), c.Say("option.ownPicture"), "") {
		s.picker.Choose(c.Say("option.ownPicture"), "png", "jpg", "jpeg", "webp")
	}
	return nil
}
