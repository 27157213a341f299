package settings

import (
	"strings"

	"linefall/internal/lang"
	"linefall/internal/platform"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// generalTab is the language, the window, how games start, and backups.
type generalTab struct {
	passive
	prefs         *prefs.Prefs
	porter        Porter
	canFullscreen bool
}

func (t *generalTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	rows := 8
	if !t.canFullscreen {
		rows--
	}
	if platform.Browser {
		rows-- // the browser sees to vsync
	}
	set, f := t.prefs, widget.BeginForm(c.Kit, area, rows)
	defer f.End()
	f.About = c.Say("settings.general.about")
	if step := c.Choice(f.Row(c.Say("option.language.about")), c.Say("option.language"), c.Name("language.", set.LanguageInUse())); step != 0 {
		set.SetLanguage(widget.Cycle(lang.Codes(), set.LanguageInUse(), step))
	}
	if t.canFullscreen {
		set.Window.Fullscreen = c.Toggle(f.Row(c.Say("option.fullscreen.about")), c.Say("action.fullscreen"), set.Window.Fullscreen)
	}
	if !platform.Browser {
		set.VSync = c.Toggle(f.Row(c.Say("option.vsync.about")), c.Say("option.vsync"), set.VSync)
	}
	set.TouchButtons = c.Toggle(f.Row(c.Say("option.touch.about")), c.Say("option.touch"), set.TouchButtons)
	step := c.Choice(f.Row(c.Say("option.countdown.about")), c.Say("option.countdown"), c.Name("countdown.", string(set.Countdown)))
	set.Countdown = widget.Cycle(store.Countdowns(), set.Countdown, step)
	set.InstantRestart = c.Toggle(f.Row(c.Say("option.instantRestart.about")), c.Say("option.instantRestart"), set.InstantRestart)
	if c.Link(f.Row(c.Say("option.backUp.about")), c.Say("option.backUp"), "") {
		t.porter.BackUp()
	}
	if c.Link(f.Row(c.Say("option.restore.about")), c.Say("option.restore"), "") {
		t.porter.Choose(c.Say("option.restore"), strings.TrimPrefix(store.BackupSuffix, "."))
	}
	return nil
}
