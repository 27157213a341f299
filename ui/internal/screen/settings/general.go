package settings

import (
	"linefall/internal/lang"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// generalTab is the language and the window.
type generalTab struct {
	passive
	prefs *prefs.Prefs
}

func (t *generalTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	rows := 4
	if platform.Browser {
		rows-- // the browser sees to vsync
	}
	set, f := t.prefs, widget.BeginForm(c.Kit, area, rows)
	defer f.End()
	f.About = c.Say("settings.general.about")
	if step := c.Choice(f.Row(c.Say("option.language.about")), c.Say("option.language"), c.Name("language.", set.LanguageInUse())); step != 0 {
		set.SetLanguage(widget.Cycle(lang.Codes(), set.LanguageInUse(), step))
	}
	set.Window.Fullscreen = c.Toggle(f.Row(c.Say("option.fullscreen.about")), c.Say("action.fullscreen"), set.Window.Fullscreen)
	if !platform.Browser {
		set.VSync = c.Toggle(f.Row(c.Say("option.vsync.about")), c.Say("option.vsync"), set.VSync)
	}
	set.TouchButtons = c.Toggle(f.Row(c.Say("option.touch.about")), c.Say("option.touch"), set.TouchButtons)
	return nil
}
