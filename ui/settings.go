package ui

import (
	"slices"

	"linefall/assets"
	"linefall/audio"
	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

const allTracks = "all"

var (
	settingsTabs = []string{"settings.general", "settings.handling", "settings.keys", "settings.look", "settings.sound"}
	tileStyles   = []string{"bevel", "solid", "console"}
)

// settingsScreen holds every setting, in tabs. Each takes effect at once.
type settingsScreen struct {
	screen
	tab     int
	profile int // whose handling and keys: solo, left or right
	trial   trial
	capture *slot // the binding that waits for a key

	backgrounds, tracks []string
	sample              game.Board
}

func (a *app) newSettings() *settingsScreen {
	s := &settingsScreen{screen: screen{app: a}, backgrounds: assets.Backgrounds(), tracks: append([]string{allTracks}, audio.Tracks()...)}
	s.sample, _ = game.ParseBoard([]string{"I.........", "I.......OO", "IJ.....SOO", "IJJJZZ.SSL", "XXXX.ZZ.SL"}, 10)
	a.later(func() func() {
		picture, music := a.store.HasFile(ownBackground), a.store.HasFile(ownMusic)
		return func() { s.offerOwn(picture, music) }
	})
	return s
}

func (s *settingsScreen) offerOwn(picture, music bool) {
	if picture && s.backgrounds[len(s.backgrounds)-1] != own {
		s.backgrounds = append(s.backgrounds, own)
	}
	if music && s.tracks[len(s.tracks)-1] != own {
		s.tracks = append(s.tracks, own)
	}
}

func (s *settingsScreen) hear(e input.Event) bool { return s.hearBinding(e) || s.hearTrial(e) }

func (s *settingsScreen) tick() {
	s.offerOwn(s.settings.Background == own, s.settings.Track == own)
	s.tickTrial()
}

func (s *settingsScreen) view() {
	bar := s.page(s.say("title.settings"), "", 820, 600)
	switch {
	case s.capture != nil:
		if bar.Back(s.say("keys.cancel")) {
			s.capture = nil
		}
	case s.trial.active:
		if bar.Back(s.say("handling.done")) {
			s.stopTrial()
		}
	default:
		bar.Note(s.say("key.change"), "←", "→")
		bar.Accept(s.say("key.choose"))
		if s.Device == widget.Gamepad {
			bar.Note(s.say("key.section"), "LB", "RB")
		} else {
			bar.Note(s.say("key.section"), "Tab")
		}
		if bar.Back(s.say("key.back")) {
			s.pop()
			return
		}
	}
	area := bar.Rest()
	if tab := s.Tabs(area.CutTop(40), len(settingsTabs), len(settingsTabs), s.tab, func(i int) string { return s.say(settingsTabs[i]) }); tab != s.tab {
		s.stopTrial()
		s.tab, s.capture = tab, nil
		s.cursor.Set(0)
		return
	}
	area.CutTop(widget.Gap)
	switch s.tab {
	case 0:
		s.viewGeneral(area)
	case 1:
		s.viewHandling(area)
	case 2:
		s.viewKeys(area)
	case 3:
		s.viewLook(area)
	default:
		s.viewSound(area)
	}
}

func (s *settingsScreen) viewGeneral(area canvas.Rect) {
	set, f := &s.settings, s.beginForm(area, 4-index(platform.Browser))
	defer f.end()
	f.about = s.say("settings.general.about")
	if step := s.Choice(f.row("option.language.about"), s.say("option.language"), s.name("language.", s.table.Code())); step != 0 {
		s.setLanguage(cycle(lang.Codes(), s.table.Code(), step))
	}
	set.Window.Fullscreen = s.Toggle(f.row("option.fullscreen.about"), s.say("action.fullscreen"), set.Window.Fullscreen)
	if !platform.Browser {
		set.VSync = s.Toggle(f.row("option.vsync.about"), s.say("option.vsync"), set.VSync)
	}
	set.TouchButtons = s.Toggle(f.row("option.touch.about"), s.say("option.touch"), set.TouchButtons)
}

// besideBoard takes room for a small board from an area: at its right, or in portrait at its foot.
func (s *settingsScreen) besideBoard(area canvas.Rect, rows int) (rest canvas.Rect, board field.View) {
	var room canvas.Rect
	if s.portrait() {
		room = area.CutBottom(max(150, area.H-formHeight(rows)))
		room.CutTop(4)
	} else {
		room = area.CutRight(min(area.W*0.26, area.H/2.1))
		area.CutRight(widget.Gap)
	}
	return area, field.Fit(s.Canvas, s.look(), game.RulesByID(defaultRules), room)
}

func (s *settingsScreen) viewLook(area canvas.Rect) {
	const rows = 7
	area, sample := s.besideBoard(area, rows)
	sample.Empty()
	sample.Stack(&s.sample, canvas.White)
	piece, grid := game.Piece{Shape: game.Shape{Kind: game.T}, X: 3, Y: 12}, s.sample.Grid()
	if s.settings.Ghost {
		sample.Ghost(&grid, piece)
	}
	sample.Blocks(game.T, sample.Rules.Cells(piece), canvas.White)

	set, f := &s.settings, s.beginForm(area, rows)
	defer f.end()
	f.about = s.say("option.background.about")
	set.Tiles = cycle(tileStyles, set.Tiles, s.Choice(f.row("option.tiles.about"), s.say("option.tiles"), s.name("tiles.", set.Tiles)))
	set.Background = cycle(s.backgrounds, set.Background, s.Choice(f.row("option.background.about"), s.say("option.background"), s.name("background.", set.Background)))
	set.Marks = s.Toggle(f.row("option.marks.about"), s.say("option.marks"), set.Marks)
	set.ReducedMotion = s.Toggle(f.row("option.calm.about"), s.say("option.calm"), set.ReducedMotion)
	set.Ghost = s.Toggle(f.row("option.ghost.about"), s.say("option.ghost"), set.Ghost)
	set.Grid = s.Toggle(f.row("option.grid.about"), s.say("option.grid"), set.Grid)
	set.Legend = s.Toggle(f.row("option.legend.about"), s.say("option.legend"), set.Legend)
}

func (s *settingsScreen) viewSound(area canvas.Rect) {
	const loudest, step = 100, 5
	set, f := &s.settings, s.beginForm(area, 4)
	defer f.end()
	f.about = s.say("option.track.about")
	set.MusicVolume = s.Slider(f.row("option.music.about"), s.say("option.music"), s.join(s.count(set.MusicVolume), "%"), set.MusicVolume, loudest, step)
	set.EffectsVolume = s.Slider(f.row("option.effects.about"), s.say("option.effects"), s.join(s.count(set.EffectsVolume), "%"), set.EffectsVolume, loudest, step)
	track := s.tracks[max(0, slices.Index(s.tracks, set.Track))] // an unknown id plays them all
	if step := s.Choice(f.row("option.track.about"), s.say("option.track"), s.name("track.", track)); step != 0 {
		set.Track = cycle(s.tracks, track, step)
	}
	if muted := s.Toggle(f.row("option.mute.about"), s.say("action.mute"), s.muted()); muted != s.muted() {
		s.setMuted(muted)
	}
}
