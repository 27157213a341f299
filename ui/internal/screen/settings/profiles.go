package settings

import (
	"linefall/internal/store"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var profileKeys = []string{"profile.solo", "player.left", "player.right"}

// profiles is whose handling and keys are being set: a lone player's, or one side's of two.
type profiles struct {
	settings *store.Settings
	bindings *controls.Bindings
	index    int // in profileKeys
}

func (p *profiles) solo() bool { return p.index == 0 }

// seat returns the side, unless the profile is solo.
func (p *profiles) seat() int { return p.index - 1 }

func (p *profiles) chosen() *store.Profile {
	if p.solo() {
		return &p.settings.Solo
	}
	return p.settings.Side(p.seat())
}

func (p *profiles) keymap() *controls.Keymap {
	if p.solo() {
		return &p.bindings.Solo
	}
	return &p.bindings.Sides[p.seat()]
}

func (p *profiles) viewPicker(c *shell.Context, f *widget.Form) {
	step := c.Choice(f.Row(c.Say("option.profile.about")), c.Say("option.profile"), c.Say(profileKeys[p.index]))
	p.index = widget.Wrap(p.index, step, 0, len(profileKeys)-1)
}
