package controls

import (
	"linefall/game"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// legendEntry is a line of the legend: one or two actions under one name.
type legendEntry struct {
	key     string
	actions []store.Action
}

var legendEntries = []legendEntry{
	{"legend.move", []store.Action{store.Action(game.Left), store.Action(game.Right)}},
	{"legend.turn", []store.Action{store.Action(game.CCW), store.Action(game.CW)}},
	{"action.half", []store.Action{store.Action(game.Half)}},
	{"action.soft", []store.Action{store.Action(game.Soft)}},
	{"legend.drop", []store.Action{store.Action(game.Hard)}},
	{"action.hold", []store.Action{store.Action(game.Hold)}},
	{"action.pause", []store.Action{store.Pause}},
}

// shows leaves out buttons that the rules lack, and Pause where two people share it.
func (p People) shows(e legendEntry, rules *game.Rules) bool {
	if e.actions[0] >= store.Pause {
		return len(p.Seats) < 2
	}
	return rules.Has(game.Button(e.actions[0]))
}

func (p People) name(c *shell.Context, e legendEntry) string {
	return c.Either(p.Live && e.actions[0] == store.Pause, "round.menu", e.key)
}

// LegendRows returns the number of rows that [People.DrawLegend] draws.
func (p People) LegendRows(rules *game.Rules) (rows int) {
	for _, entry := range legendEntries {
		if p.shows(entry, rules) {
			rows++
		}
	}
	return rows
}

// DrawLegend lists a seat's keys, one action a row.
func (p People) DrawLegend(c *shell.Context, seat int, rules *game.Rules, area canvas.Rect) {
	p.DrawLegendColumns(c, seat, rules, area, 1)
}

// DrawLegendColumns is [People.DrawLegend] in several columns.
func (p People) DrawLegendColumns(c *shell.Context, seat int, rules *game.Rules, area canvas.Rect, columns int) {
	rows, drawn := (p.LegendRows(rules)+columns-1)/columns, 0
	for _, entry := range legendEntries {
		if !p.shows(entry, rules) {
			continue
		}
		row := area.Column(drawn/rows, columns, 18).Row(drawn%rows, rows, 0)
		drawn++
		for i := len(entry.actions) - 1; i >= 0; i-- {
			label := p.Label(c.Kit, seat, entry.actions[i])
			c.Cap(row.CutRight(min(c.CapWidth(label), area.W*0.6/float32(columns*len(entry.actions)))), label, false)
			row.CutRight(4)
		}
		c.Text(p.name(c, entry), row, widget.Small())
	}
}

// DrawLegendBar lists one person's keys along the foot of an area, and returns the room above them.
func (p People) DrawLegendBar(c *shell.Context, rules *game.Rules, area canvas.Rect) canvas.Rect {
	bar := c.Bar(area)
	for _, entry := range legendEntries {
		if !p.shows(entry, rules) {
			continue
		}
		var labels [2]string
		for i, action := range entry.actions {
			labels[i] = p.Label(c.Kit, p.Seats[0], action)
		}
		bar.Note(p.name(c, entry), labels[:len(entry.actions)]...)
	}
	return bar.Rest()
}

// MenuPress returns a press that does an action in a menu, on the device in use.
// There is none by touch, or where menus have another use for what is bound.
func (b *Bindings) MenuPress(device widget.Device, action store.Action) (input.Event, bool) {
	for slot := range 2 {
		key := input.Event{Type: input.Key, Key: b.Solo.Keys[action][slot], Down: true}
		button := input.Event{Type: input.Pad, Button: b.Solo.Pad[action][slot], Down: true}
		switch {
		case device == widget.Keyboard && key.Key != input.NoKey && !widget.SteersMenus(key):
			return key, true
		case device == widget.Gamepad && button.Button != input.NoButton && !widget.SteersMenus(button):
			return button, true
		}
	}
	return input.Event{}, false
}

// NoteKeys adds to a bar, after the screen's own keys, those that work on many screens.
func (b *Bindings) NoteKeys(c *shell.Context, bar *widget.Bar, actions ...store.Action) {
	for _, action := range actions {
		if press, ok := b.MenuPress(c.Device, action); ok && (action != store.Fullscreen || b.canFullscreen) {
			bar.Bound(press, c.Name("action.", action.String()))
		}
	}
}
