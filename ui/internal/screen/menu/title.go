// Package menu is the title, and the screens on which a game is chosen.
package menu

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/lang"
	"linefall/internal/learn/progress"
	"linefall/internal/platform"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/prefs"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Progress asks for the medals, records, statistics and replays, starting with a category.
type Progress struct {
	shell.Destination
	Category store.Category
}

// Learn asks for the lessons, puzzles and all that goes with them.
type Learn struct {
	shell.Destination
	FirstLesson bool // and nothing else for now
}

// Friends asks for the ways to play with other people.
type Friends struct{ shell.Destination }

// Continue takes up an unfinished game.
type Continue struct {
	shell.Destination
	Replay *replay.Replay
}

// Chooser turns the settings into a game. [play.Launcher] describes the methods.
type Chooser interface {
	Chosen() play.Plan
	ChosenIn(game.Mode) play.Plan
	HasBot() bool
}

// Shelf holds the unfinished game, if there is one, and the records.
type Shelf interface {
	Refresh()
	UnfinishedAfter(passed int) (r *replay.Replay, games int)
	RecordBook
}

// Intro knows whether the first lesson has been offered. [progress.Progress] describes the methods.
type Intro interface {
	Intro() progress.Intro
	Introduce(progress.Intro)
}

// title is the first screen, and the bottom of the stack.
type title struct {
	shell.Base
	prefs    *prefs.Prefs
	bindings *controls.Bindings
	chooser  Chooser
	shelf    Shelf
	intro    Intro

	exitsUntil   time.Duration // a second Esc closes the game
	wasCovered   bool
	backingUntil time.Duration // Esc is still taken for the way back
	offering     bool          // the first lesson
	unfinished   *replay.Replay
	passed, of   int // unfinished games that the player has passed over, and how many there are
	chosen       store.Category
	players      replay.Lineup
	chosenBy     store.Settings // those that chosen and players come from
}

// NewTitle returns the first screen.
func NewTitle(p *prefs.Prefs, bindings *controls.Bindings, chooser Chooser, shelf Shelf, intro Intro) shell.Screen {
	return &title{prefs: p, bindings: bindings, chooser: chooser, shelf: shelf, intro: intro, offering: intro.Intro() == progress.NotOffered}
}

// Covered notes that the offer has been seen. It stays until it is taken, or the game is closed.
func (t *title) Covered(c *shell.Context) {
	if t.exitsUntil > 0 {
		t.exitsUntil = 0
		c.Withdraw("title.exitAgain")
	}
	if t.wasCovered = true; t.offering {
		t.intro.Introduce(progress.Offered)
	}
}

func (t *title) Shown(c *shell.Context) {
	if t.unfinished, t.passed = nil, 0; t.wasCovered {
		t.backingUntil = c.Now + runOfPresses
	}
	job.Do(c.Jobs, t.shelf.Refresh, func() {})
}

// update is for View alone, since the store takes a game that it is asked for as offered to the player.
func (t *title) update(c *shell.Context) {
	offered, games := t.shelf.UnfinishedAfter(t.passed)
	if t.of = games; (offered == nil) != (t.unfinished == nil) {
		c.Focus.Set(0)
	}
	if t.unfinished = offered; t.chosenBy != t.prefs.Settings {
		plan := t.chooser.Chosen()
		t.chosen, t.players, t.chosenBy = store.CategoryFor(&plan.Setup, plan.Players), plan.Players, t.prefs.Settings
	}
}

// play starts the chosen game. That ends the unfinished one, so it asks first if much has gone into that.
func (t *title) play(c *shell.Context) shell.Request {
	const worthAsking = 60 * game.Second
	start := func() shell.Request { return shell.FromTitle(screen.Introduce{Plan: t.chooser.Chosen()}) }
	if r := t.unfinished; r != nil && (r.End >= worthAsking || r.Painted()) && !r.Meta.Players.Watched(r.Setup.Mode.Players()) {
		return screen.Ask(screen.Question{
			Text: c.Say("ask.newGame"), Detail: c.Join(howFar(c, r), "\n", c.Say("ask.givenUp")), Yes: c.Say("ask.newGame.yes"), Then: start,
		})
	}
	return start()
}

const runOfPresses = 600 * time.Millisecond

const tallButton, shortButton, buttonGap = 58, 44, 8

func (t *title) View(c *shell.Context) shell.Request {
	const width = 340
	t.update(c)
	bar := c.Bar(c.Margins())
	bar.Note(c.Say("key.move"), "↑", "↓")
	bar.Accept(c.Say("key.choose"))
	if t.of > 1 && bar.Key(widget.Key(ebiten.KeyO, input.X), c.Say("title.otherGame")) {
		t.passed++
		c.Focus.Set(0)
		t.update(c)
	}
	if c.Pressed(widget.WithCtrl(ebiten.KeyV)) {
		screen.PasteGame(c, true)
	}
	other := widget.Cycle(lang.Codes(), t.prefs.LanguageInUse(), 1)
	if bar.Key(widget.Key(ebiten.KeyL, input.Y), c.Name("language.", other)) {
		t.prefs.SetLanguage(other)
	}
	if !platform.Browser && t.viewExit(c, &bar) {
		return shell.Exit()
	}
	t.bindings.NoteKeys(c, &bar, store.Mute, store.Fullscreen)

	area, menuHeight := bar.Rest(), float32(tallButton+3*(shortButton+buttonGap))
	if t.unfinished != nil {
		menuHeight += tallButton + buttonGap
	}
	if t.offering {
		menuHeight += tallButton + buttonGap
	}
	logoHeight := min(250, area.H-menuHeight-24)
	area = area.Centred(area.W, logoHeight+menuHeight+12)
	drawLogo(c, area.CutTop(logoHeight))
	return t.viewMenu(c, area.CutBottom(menuHeight).Centred(width, menuHeight))
}

func (t *title) viewMenu(c *shell.Context, menu canvas.Rect) shell.Request {
	next := func(height float32) canvas.Rect {
		defer menu.CutTop(buttonGap)
		return menu.CutTop(height)
	}
	resume := c.Say("title.continue")
	if t.of > 1 {
		resume = c.Dotted(resume, c.Join(c.Number(t.passed%t.of+1), "/", c.Number(t.of)))
	}
	if r := t.unfinished; r != nil && c.TallButton(next(tallButton), resume, howFar(c, r)) {
		return Continue{Replay: r}
	}
	if c.TallButton(next(tallButton), c.Say("title.play"), c.MatchUp(t.chosen, t.players)) {
		return t.play(c)
	}
	pair := next(shortButton)
	modes := pair.Column(0, 2, buttonGap)
	if t.offering {
		modes = pair
	}
	if c.Button(modes, c.Say("title.modes")) {
		return shell.Open(&gallery{settings: &t.prefs.Settings, chooser: t.chooser, book: t.shelf, play: t.play})
	}
	if t.offering && t.viewOffer(c, next(tallButton)) {
		t.intro.Introduce(progress.Begun)
		t.offering = false
		return Learn{FirstLesson: true}
	} else if !t.offering && c.Button(pair.Column(1, 2, buttonGap), c.Say("title.learn")) {
		return Learn{}
	}
	if c.Button(next(shortButton), c.Say("title.friends")) {
		return Friends{}
	}
	pair = next(shortButton)
	if c.Button(pair.Column(0, 2, buttonGap), c.Say("title.progress")) {
		return Progress{Category: t.chosen}
	}
	if c.Button(pair.Column(1, 2, buttonGap), c.Say("title.settings")) {
		return screen.Settings{}
	}
	return nil
}

// viewExit takes a click at once, but Esc only twice, and never in the same run of presses that led back here.
func (t *title) viewExit(c *shell.Context, bar *widget.Bar) bool {
	const patience = 3 * time.Second
	pressed := c.Take(widget.Back)
	if pressed && c.Now < t.backingUntil {
		t.backingUntil, pressed = c.Now+runOfPresses, false
	}
	if bar.Back(c.Say("title.exit")) || pressed && c.Now < t.exitsUntil {
		return true
	}
	if pressed {
		t.exitsUntil = c.Now + patience
		c.Notify("title.exitAgain")
	}
	return false
}

func (t *title) viewOffer(c *shell.Context, r canvas.Rect) bool {
	defer c.Outline(r, 10, 1.5, c.Accent)
	return c.TallButton(r, c.Say("title.learn"), c.Say("title.firstLesson"))
}

// howFar says how far an unfinished game has come.
func howFar(c *shell.Context, r *replay.Replay) string {
	mode, players := c.Game(r.Setup), &r.Result.Players
	if r.Setup.Mode.Players() > 1 {
		return c.Join(c.Seat(r.Meta.Players, 0), " ", c.Rounds([2]int{players[0].Wins, players[1].Wins}), " ", c.Seat(r.Meta.Players, 1))
	}
	return c.Dotted(mode, c.Counted("goal.lines", players[0].Lines), c.Clock(r.Result.Clock, 0))
}
