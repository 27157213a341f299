package settings

import (
	"slices"

	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// soundTab is the volumes and the music.
type soundTab struct {
	passive
	prefs  *prefs.Prefs
	picker screen.Picker
	tracks choices
}

func (t *soundTab) view(c *shell.Context, area canvas.Rect) shell.Request {
	const loudest, step = 100, 5
	set, f := t.prefs, widget.BeginForm(c.Kit, area, 5)
	defer f.End()
	f.About = c.Say("option.track.about")
	set.MusicVolume = c.Slider(f.Row(c.Say("option.music.about")), c.Say("option.music"), c.Percent(set.MusicVolume), set.MusicVolume, loudest, step)
	set.EffectsVolume = c.Slider(f.Row(c.Say("option.effects.about")), c.Say("option.effects"), c.Percent(set.EffectsVolume), set.EffectsVolume, loudest, step)
	t.tracks.offerOwn(set.Track == store.Own)
	track := t.tracks.list[max(0, slices.Index(t.tracks.list, set.Track))] // an unknown id plays them all
	if step := c.Choice(f.Row(c.Say("option.track.about")), c.Say("option.track"), c.Name("track.", track)); step != 0 {
		set.Track = widget.Cycle(t.tracks.list, track, step)
	}
	if c.Link(f.Row(c.Say("option.ownMusic.about")), c.Say("option.ownMusic"), "") {
		t.picker.Choose(c.Say("option.ownMusic"), "mp3", "ogg", "wav")
	}
	if muted := c.Toggle(f.Row(c.Say("option.mute.about")), c.Say("action.mute"), set.Silent()); muted != set.Silent() {
		set.SetSilent(muted)
	}
	return nil
}
