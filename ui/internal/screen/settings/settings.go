// Package settings is the screen that holds every setting, in tabs. Each takes effect at once.
package settings

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Files says whether the player has brought a picture or music. It may block.
type Files interface{ HasFile(name string) bool }

// Porter takes the player's data in and out. [media.Loader] describes the methods.
type Porter interface {
	screen.Picker
	BackUp()
}

// Starter begins the game on which handling is tried.
type Starter interface {
	Start(plan play.Plan, now time.Duration) (*play.Game, error)
}

// tab is one section of the screen.
type tab interface {
	view(c *shell.Context, area canvas.Rect) shell.Request
	intercept(c *shell.Context, e input.Event) (taken bool)
	tick(c *shell.Context)
	// wayOut returns, while the tab has taken over the keys, the text key and the gamepad button of the way out, which is stop.
	wayOut() (key string, button input.PadButton)
	stop()
}

// passive is a tab that never takes over the keys.
type passive struct{}

func (passive) intercept(*shell.Context, input.Event) bool { return false }
func (passive) tick(*shell.Context)                        {}
func (passive) wayOut() (string, input.PadButton)          { return "", input.NoButton }
func (passive) stop()                                      {}

type namedTab struct {
	key string
	tab
}

type settings struct {
	shell.Base
	files Files
	tabs  []namedTab
	open  int

	handling *handlingTab
	keys     *keysTab
	look     *lookTab
	sound    *soundTab
}

// New returns the screen, on its first tab.
func New(p *prefs.Prefs, bindings *controls.Bindings, files Files, porter Porter, album Album, starter Starter) shell.Screen {
	shared := &profiles{settings: &p.Settings, bindings: bindings}
	s := &settings{
		files: files, handling: &handlingTab{profiles: shared, starter: starter}, keys: &keysTab{profiles: shared}, look: newLookTab(&p.Settings, porter, album),
		sound: &soundTab{prefs: p, picker: porter, tracks: choices{append([]string{store.AllTracks}, audio.Tracks()...)}},
	}
	s.tabs = []namedTab{
		{"settings.general", &generalTab{prefs: p, porter: porter, canFullscreen: platform.CanFullscreen()}},
		{"settings.handling", s.handling},
		{"settings.keys", s.keys},
		{"settings.look", s.look},
		{"settings.sound", s.sound},
	}
	return s
}

// Listening reports whether a screen is the one on which the sound is set, and so has to be heard as it is.
func Listening(top shell.Screen) bool {
	s, ok := top.(*settings)
	return ok && s.tabs[s.open].tab == s.sound
}

func (s *settings) Opened(c *shell.Context) {
	s.keys.onPad = c.Device == widget.Gamepad
	s.Reload(c)
}

func (s *settings) Reload(c *shell.Context) {
	for name, list := range map[string]*choices{store.OwnBackground: &s.look.scenes.choices, store.OwnMusic: &s.sound.tracks} {
		job.Go(c.Jobs, func() (bool, error) { return s.files.HasFile(name), nil }, func(kept bool, _ error) { list.offerOwn(kept) })
	}
}

func (s *settings) Closed() {
	if trial := s.handling.trial; trial != nil {
		trial.Close()
	}
}

func (s *settings) Intercept(c *shell.Context, e input.Event) (shell.Request, bool) {
	return nil, s.tabs[s.open].intercept(c, e)
}

func (s *settings) Tick(c *shell.Context) shell.Request {
	s.tabs[s.open].tick(c)
	return nil
}

func (s *settings) View(c *shell.Context) shell.Request {
	bar, open := c.Page(c.Say("title.settings"), "", 820, 600), s.tabs[s.open]
	if wayOut, button := open.wayOut(); wayOut == "" {
		noteKeys(c, &bar)
		if bar.Back(c.Say("key.back")) {
			return shell.Back()
		}
	} else if c.Take(widget.Back) || bar.Key(widget.Key(ebiten.KeyEscape, button), c.Say(wayOut)) {
		open.stop()
	}
	area := bar.Rest()
	if chosen := c.Tabs(area.CutTop(40), len(s.tabs), len(s.tabs), s.open, func(i int) string { return c.Say(s.tabs[i].key) }); chosen != s.open {
		open.stop()
		s.open = chosen
		c.Focus.Set(0)
		return nil
	}
	area.CutTop(widget.Gap)
	return open.view(c, area)
}

func noteKeys(c *shell.Context, bar *widget.Bar) {
	bar.Note(c.Say("key.change"), "←", "→")
	bar.Accept(c.Say("key.choose"))
	bar.Tabs(c.Say("key.section"))
}

// choices is the built-in backgrounds or tracks, and after them the player's own once there is one.
type choices struct{ list []string }

func (c *choices) offerOwn(exists bool) {
	if exists && !slices.Contains(c.list, store.Own) {
		c.list = append(c.list, store.Own)
	}
}
