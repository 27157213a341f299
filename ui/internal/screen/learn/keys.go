package learn

import (
	"strings"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (s *School) people() controls.People {
	return controls.People{Bindings: s.Bindings, Seats: soleSeat[:]}
}

var soleSeat = [1]int{0}

// keyName returns what the player does to press one of the game's buttons: a key, a pad's button, a gesture or a button on the screen.
func (s *School) keyName(c *shell.Context, b game.Button, onScreen bool) string {
	switch action := store.Action(b); {
	case c.Device != widget.Touch:
		return s.people().Label(c.Kit, 0, action)
	case onScreen:
		return c.Name("learn.button.", action.String())
	default:
		return c.Name("learn.gesture.", action.String())
	}
}

// withKeys fills in a text's {left}, {hard} and the like.
func (s *School) withKeys(c *shell.Context, text string, onScreen bool) string {
	for b := range game.Buttons {
		for mark := c.Join("{", store.Action(b).String(), "}"); strings.Contains(text, mark); {
			before, after, _ := strings.Cut(text, mark)
			text = c.Join(before, s.keyName(c, b, onScreen), after)
		}
	}
	return text
}

const keysHeight = 28

// drawKeys draws presses in their order, along one row. If they do not all fit, it keeps to those around the one that is lit.
func (s *School) drawKeys(c *shell.Context, row canvas.Rect, keys []finesse.Step, lit int, align canvas.Align) {
	const gap = 4
	width := float32(-gap)
	for _, key := range keys {
		width += s.keyWidth(c, key) + gap
	}
	squeeze := max(0.88, min(1, row.W/width))
	for width*squeeze > row.W+0.5 && len(keys) > 1 {
		if last := len(keys) - 1; lit > last/2 {
			width, keys, lit = width-s.keyWidth(c, keys[0])-gap, keys[1:], lit-1
		} else {
			width, keys = width-s.keyWidth(c, keys[last])-gap, keys[:last]
		}
	}
	row.CutLeft((row.W - width*squeeze) * float32(align) / 2)
	for i, key := range keys {
		place := row.CutLeft(s.keyWidth(c, key) * squeeze)
		row.CutLeft(gap * squeeze)
		if c.Device != widget.Touch {
			c.Cap(place, s.keyLabel(c, key), i == lit)
			continue
		}
		if isHeld(key) {
			c.Text(c.Say("learn.held", ""), place.CutRight(place.W-iconKey*squeeze), widget.Small().Sized(13).Aligned(canvas.Centre))
		}
		controls.DrawButton(c, key.Button, place.Centred(place.W, 26), i == lit)
	}
}

const iconKey = 28

// isHeld reports whether a step's key stays down until the piece can go no further.
func isHeld(key finesse.Step) bool { return key.ToWall || key.Button == game.Soft }

func (s *School) keyLabel(c *shell.Context, key finesse.Step) string {
	label := s.people().Label(c.Kit, 0, store.Action(key.Button))
	if isHeld(key) {
		return c.Say("learn.held", label)
	}
	return label
}

func (s *School) keyWidth(c *shell.Context, key finesse.Step) float32 {
	switch {
	case c.Device != widget.Touch:
		return c.CapWidth(s.keyLabel(c, key))
	case isHeld(key):
		return iconKey + c.CapWidth(c.Say("learn.held", ""))
	case key.Button == game.Hold || key.Button == game.Half:
		return 1.5 * iconKey
	}
	return iconKey
}
