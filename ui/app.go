package ui

import (
	"fmt"
	"slices"
	"time"

	"linefall/audio"
	"linefall/internal/custom"
	"linefall/internal/history"
	"linefall/internal/job"
	"linefall/internal/learn/insights"
	"linefall/internal/learn/progress"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/media"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/scenery"
	"linefall/ui/internal/screen"
	customscreen "linefall/ui/internal/screen/custom"
	"linefall/ui/internal/screen/friends"
	"linefall/ui/internal/screen/learn"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/screen/settings"
	"linefall/ui/internal/screen/study"
	"linefall/ui/internal/screen/versus"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/text"
)

// app makes the game's parts, and keeps them in step. It needs no window, and no screen can reach it.
type app struct {
	shell    *shell.Shell
	store    *store.Store
	progress *progress.Progress
	prefs    *prefs.Prefs
	bindings controls.Bindings
	launcher *play.Launcher
	history  *history.Book
	workshop *customscreen.Workshop
	school   *learn.School
	club     *versus.Club
	lobby    *friends.Lobby
	media    *media.Loader
	sound    *audio.Sound
	backdrop *scenery.Backdrop

	saved         store.Settings
	silent        bool // as last told
	toldOfNoSound bool
	framed        bool // the first frame has been described
	unfocused     bool
	dozing        bool          // nobody is looking, here or across the network
	lookAgainAt   time.Duration // or 0
	reviewKept    bool          // the top screen is a review that Learn has been given
}

func newApp(options Options, withoutSound bool, network friends.Network) (*app, error) {
	a := &app{store: store.Open(options.DataDir, input.IsKeyName), sound: audio.New(withoutSound)}
	a.progress = progress.New(a.store)
	shelf := new(custom.Shelf)
	shelf.File = a.store.Keep("custom", shelf)
	a.prefs = prefs.New(a.store.Settings(), options.Lang, options.Mute)
	a.saved, a.silent = a.prefs.Settings, a.prefs.Silent()
	a.bindings.Load(&a.prefs.Settings)

	jobs := job.NewScheduler(job.Native())
	a.shell = shell.New(canvas.New(platform.SystemFonts), text.NewWords(a.prefs.LanguageInUse()), a.sound, jobs, a.route)
	a.shell.Shortcut = a.shortcut
	a.shell.Resize(a.prefs.Window.Width, a.prefs.Window.Height, 1)
	a.launcher = &play.Launcher{Keeper: a.store, Settings: &a.prefs.Settings, Jobs: jobs, BotCommand: options.Opponent}
	a.workshop = &customscreen.Workshop{Shelf: shelf, Planner: a.launcher, Records: a.store, Settings: &a.prefs.Settings}
	a.shell.Customs = shelf
	a.history = history.New(a.store, a.launcher)
	a.lobby = &friends.Lobby{Settings: &a.prefs.Settings, Launcher: a.launcher, Network: network}
	a.school = &learn.School{Bindings: &a.bindings, Settings: &a.prefs.Settings, Progress: a.progress, Now: time.Now}
	a.school.Grader = &insights.Grader{Shelf: a.store, Progress: a.progress, Jobs: jobs}
	a.club = &versus.Club{Settings: &a.prefs.Settings, Bindings: &a.bindings, Chooser: a.launcher, Book: a.store}
	a.media = &media.Loader{
		Settings: &a.prefs.Settings, Files: a.store, Sound: a.sound, Notices: a.shell.Notices, Jobs: a.shell.Errands,
		Restored: a.shell.StoreChanged, Watch: func(v *replay.Viewer) { a.shell.Do(screen.Watch{Viewer: v}) },
	}
	a.backdrop = scenery.New(a.shell.Errands, a.media)
	a.media.Backdrop = a.backdrop
	a.media.FollowSettings()
	a.shell.Do(shell.Open(menu.NewTitle(a.prefs, &a.bindings, a.launcher, a.store, a.progress)))
	a.followSettings()
	if err := a.openFirst(options); err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

// openFirst skips the title if the command line, or a restart, says so.
func (a *app) openFirst(options Options) error {
	switch doing := restartedAfter(); {
	case doing != "":
		a.shell.Notify("notice.soundLost")
		if unfinished := a.store.Unfinished(); doing == wasPlaying && unfinished != nil {
			a.shell.Do(menu.Continue{Replay: unfinished})
			a.shell.Interrupt(shell.LookedAway)
		}
	case options.Replay != "":
		r, err := replay.ReadFile(options.Replay)
		if err != nil {
			return err
		}
		viewer, err := replay.NewViewer(r)
		if err != nil {
			return fmt.Errorf("%s: %w", options.Replay, err)
		}
		a.media.Show(viewer)
	case options.Link != "":
		a.shell.Do(screen.OpenRoom{Text: options.Link})
	case options.Puzzle != "":
		a.shell.Do(screen.OpenPuzzle{Text: options.Puzzle})
	case options.Game != "":
		a.shell.Do(screen.OpenGame{Text: options.Game})
	case options.Setup != nil:
		plan := a.launcher.PlanFor(*options.Setup)
		plan.Policy.Aside = true // the player has not been shown the unfinished game
		a.shell.Do(screen.Introduce{Plan: plan})
	}
	return nil
}

func (a *app) close() {
	defer a.store.Close()
	a.store.SaveSettings(a.prefs.Settings)
	a.shell.Close()
	a.lobby.Wait()
}

// step handles a frame's input, and describes what to draw.
func (a *app) step(f *input.Frame) {
	if unplugged := a.bindings.Pads.Follow(f.Pads); unplugged || f.Dropped != nil {
		a.shell.Interrupt(shell.LookedAway)
	}
	if f.Dropped != nil {
		a.media.Take(f.Dropped)
	}
	a.followFocus(f)
	a.shell.Step(f)
	a.shell.Impose(a.lobby.Follow(a.shell.Top()))
	a.store.UpdateSettings(&a.prefs.Settings)
	a.followSettings()
	a.keepReview()
	a.collectNotices()
	a.shell.Compose()
	a.framed = true
}

// followFocus looks twice, since a tab that is being closed hands over the focus before it lets go of its game.
func (a *app) followFocus(f *input.Frame) {
	const closing = 1500 * time.Millisecond
	switch {
	case a.unfocused && !f.Unfocused:
		a.lookAgainAt = f.Now + closing
		a.refresh()
	case a.lookAgainAt > 0 && f.Now >= a.lookAgainAt:
		a.lookAgainAt = 0
		a.refresh()
	}
	a.unfocused, a.dozing = f.Unfocused, f.Minimised && !a.lobby.InRoom()
}

// refresh takes in what another copy of the game may have done while the player was there.
func (a *app) refresh() { job.Do(a.shell.Errands, a.store.Refresh, a.shell.StoreChanged) }

// keepReview hands a review to Learn as soon as it is done.
func (a *app) keepReview() {
	r, seat, graded := study.Graded(a.shell.Top())
	if graded != nil && !a.reviewKept {
		job.Do(a.shell.Errands, func() { insights.Reviewed(a.store, a.progress, r, seat, graded) }, func() {})
	}
	a.reviewKept = graded != nil
}

// shortcut takes the keys that work on every screen.
func (a *app) shortcut(e input.Event) {
	switch action, bound := a.bindings.Solo.Action(e); {
	case bound && action == store.Mute:
		a.prefs.SetSilent(!a.prefs.Silent())
	case bound && action == store.Fullscreen:
		a.prefs.Window.Fullscreen = !a.prefs.Window.Fullscreen
	}
}

// followSettings saves changed settings, and brings keys, language, picture and sound in line with them.
func (a *app) followSettings() {
	p := a.prefs
	if p.Settings != a.saved {
		a.saved = p.Settings
		a.bindings.Load(&p.Settings)
		a.store.SaveSettings(p.Settings)
	}
	a.shell.SetLanguage(p.LanguageInUse())
	a.shell.Look, a.shell.Figures = p.Look(), p.Figures
	a.followScene()
	a.media.FollowSettings()
	a.sound.SetVolumes(p.MusicVolume, p.EffectsVolume)
	a.sound.SetTrack(p.Track)
	a.sound.SetMuted(p.Silent() || a.dozing)
	match, seat, covered := a.shell.Featured()
	a.sound.Follow(match, seat)
	a.sound.Muffle(covered && !match.Over() && !settings.Listening(a.shell.Top()))
	if a.framed { // opening the device would compete with opening the window
		a.sound.Update()
	}
}

// followScene moves the backdrop on, and hands its accent to the screens.
func (a *app) followScene() {
	s := scenery.Situation{Now: a.shell.Now, Chosen: a.prefs.Background, Changes: a.prefs.ScenesChange, Look: a.shell.Look}
	s.Match, s.Seat, s.Covered = a.shell.Featured()
	a.backdrop.Follow(s)
	a.shell.Look.Accent = a.backdrop.Accent()
	a.shell.Accent = a.shell.Look.Accent
}

// playing reports whether a stored game is open, running or paused.
func (a *app) playing() bool {
	return slices.ContainsFunc(a.shell.Screens(), func(s shell.Screen) bool {
		p, ok := s.(*playing.Screen)
		return ok && p.Game.Ending() == nil && p.Game.Policy().Stored
	})
}
