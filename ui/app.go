package ui

import (
	"cmp"
	"math"
	"slices"
	"time"

	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/lang"
	"linefall/internal/platform"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// A gap between frames longer than this pauses the game instead of being played through.
const longestStall = time.Second

// app is what all screens share. It needs no window.
type app struct {
	*widget.Kit
	words
	store    *store.Store
	settings store.Settings
	saved    store.Settings
	keymaps  keymaps
	sound    *audio.Sound
	backdrop backdrop
	notices  []notice
	tasks    chan func()
	jobs     *job.Scheduler

	stack    []scene
	repeater widget.Repeater
	pads     pads
	now      time.Duration

	width, height int
	scale         float32
	unfocused     bool
	stalled       bool // this frame came long after the last
	quitting      bool

	language     string   // from the command line, until the player picks one
	systemLang   string   // looked up once
	muteFlag     bool     // from the command line, until the player unmutes
	opponent     []string // an outside bot's command
	musicAsked   bool
	toldOfSilent bool
}

func newApp(options Options, silent bool) (*app, error) {
	a := &app{
		Kit: &widget.Kit{Canvas: canvas.New(platform.SystemFonts)},
		store: store.Open(options.DataDir, func(name string) bool {
			_, ok := input.ParseKey(name)
			return ok
		}),
		sound: audio.New(silent), tasks: make(chan func(), 16), jobs: job.NewScheduler(job.Native()),
		language: options.Lang, systemLang: platform.Language(), muteFlag: options.Mute, opponent: options.Opponent,
	}
	a.settings = a.store.Settings()
	a.saved, a.keymaps = a.settings, newKeymaps(&a.settings)
	a.resize(a.settings.Window.Width, a.settings.Window.Height, 1)
	a.followSettings()
	a.push(&title{screen: screen{app: a}})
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
		a.notify("notice.soundLost")
		if unfinished := a.store.Unfinished(); doing == wasPlaying && unfinished != nil {
			a.continueGame(unfinished, true)
		}
	case options.Replay != "":
		return a.watchFile(options.Replay)
	case options.Setup != nil:
		a.startGame(*options.Setup)
	}
	return nil
}

func (a *app) close() {
	defer a.store.Close()
	a.store.SaveSettings(a.settings)
	a.popTo(0)
}

func (a *app) resize(width, height int, density float32) {
	a.width, a.height = width, height
	a.scale = density * widget.Scale(float32(width)/density, float32(height)/density)
}

// step handles a frame's input, and describes what to draw.
func (a *app) step(f *input.Frame) {
	first := a.now == 0
	if first {
		if a.unfocused = f.Unfocused; f.ByTouch {
			a.Device = widget.Touch
		}
		a.Begin(a.width, a.height, a.scale)
	}
	if first || f.Unfocused != a.unfocused {
		a.Labels.Forget()
	}
	a.stalled = first || f.Slept || f.Now-a.now > longestStall
	a.now = f.Now
	if unplugged := a.pads.follow(f.Pads); a.stalled || unplugged || f.Unfocused && !a.unfocused {
		a.top().interrupt()
	}
	a.unfocused = f.Unfocused
	if f.Dropped != nil {
		a.openDropped(f.Dropped)
	}
	for len(a.tasks) > 0 {
		(<-a.tasks)()
	}
	if !f.Ordered {
		slices.SortStableFunc(f.Events, func(x, y input.Event) int { return cmp.Compare(a.rankInFrame(x), a.rankInFrame(y)) })
	}
	for _, e := range f.Events {
		a.dispatch(a.Hear(e))
	}
	if e, due := a.repeater.Due(a.now, &a.Held); due {
		a.pass(e)
	}
	a.top().tick()
	a.jobs.Frame()
	a.collectNotices()
	a.followSettings()
	a.compose()
}

// compose describes the frame to draw. A first pass may only find out how much room things need.
func (a *app) compose() {
	const mostPasses = 5
	for range mostPasses {
		if a.pass(input.Event{}); a.Settled() {
			return
		}
	}
}

// rankInFrame keeps Ctrl down around the other keys of a frame, so that a quick Ctrl+C is still one.
func (a *app) rankInFrame(e input.Event) int {
	switch {
	case e.Type != input.Key || !input.IsCommand(e.Key):
		return a.top().rank(e)
	case e.Down:
		return math.MinInt
	}
	return math.MaxInt
}

func (a *app) dispatch(e input.Event) {
	if a.top().hear(e) {
		return
	}
	if action, ok := a.keymaps.solo.action(e); ok && e.Down && widget.CommandOf(e) == widget.None {
		switch action {
		case store.Mute:
			a.setMuted(!a.muted())
			return
		case store.Fullscreen:
			a.settings.Window.Fullscreen = !a.settings.Window.Fullscreen
			return
		}
	}
	if e.Down || e.Type != input.Key && e.Type != input.Pad {
		a.repeater.Start(e)
		a.pass(e)
	}
}

// pass has the top screen describe itself, with at most one event for its controls.
func (a *app) pass(e input.Event) {
	top := a.top()
	a.Begin(a.width, a.height, a.scale)
	a.arena = a.arena[:0]
	a.backdrop.dim = 0
	a.BeginPass(top.focus(), e)
	top.view()
	a.EndPass()
	a.drawNotices()
	switch a.Feedback {
	case widget.Moved:
		a.sound.Play(audio.CueMove)
	case widget.Chose:
		a.sound.Play(audio.CueSelect)
	case widget.WentBack:
		a.sound.Play(audio.CueBack)
	}
}

// followSettings saves changed settings, and brings language, picture and sound in line with them.
func (a *app) followSettings() {
	s := &a.settings
	if *s != a.saved {
		a.saved, a.keymaps = *s, newKeymaps(s)
		a.store.SaveSettings(*s)
	}
	if code := cmp.Or(a.language, s.Language, a.systemLang); a.table == nil || a.table.Code() != code {
		a.table = lang.Load(code)
	}
	a.followBackground()
	a.followMusic()
	a.sound.SetVolumes(s.MusicVolume, s.EffectsVolume)
	a.sound.SetTrack(s.Track)
	a.sound.SetMuted(a.muted())
	a.sound.PauseMusic(len(a.stack) > 0 && a.top().quiet())
	a.sound.Update()
}

func (a *app) muted() bool { return a.settings.Muted || a.muteFlag }

func (a *app) setMuted(muted bool) {
	a.settings.Muted, a.muteFlag = muted, false
	if muted {
		a.notify("notice.muted")
	} else {
		a.notify("notice.unmuted")
	}
}

func (a *app) setLanguage(code string) { a.settings.Language, a.language = code, "" }

func (a *app) look() field.Look {
	s := &a.settings
	return field.Look{Tiles: s.Tiles, Marks: s.Marks, Ghost: s.Ghost, Grid: s.Grid, Calm: s.ReducedMotion}
}

// later runs slow work off the frame. What the work returns then runs on it.
func (a *app) later(work func() (then func())) {
	go func() { a.tasks <- work() }()
}
