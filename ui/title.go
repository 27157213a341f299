package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/lang"
	"linefall/internal/platform"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// title is the first screen, and the bottom of the stack.
type title struct {
	screen
	unfinished *replay.Replay
	chosen     store.Category
	players    replay.Lineup
}

func (t *title) enter() {
	t.unfinished, t.chosen, t.players = t.store.Unfinished(), t.chosenCategory(), t.chosenPlayers(t.settings.Mode)
	if t.unfinished != nil {
		t.cursor.Set(0)
	}
}

// chosenCategory returns what the Play screen's choice would be compared within.
func (a *app) chosenCategory() store.Category {
	s := &a.settings
	goal := s.Goals.Get(s.Mode, game.RulesByID(s.Rules))
	return store.Category{Mode: s.Mode, Rules: s.Rules, Goal: goal, Opponent: a.chosenPlayers(s.Mode)[1]}
}

func (t *title) view() {
	const width, tall, short, gap = 340, 58, 44, 8
	bar := t.Bar(t.margins())
	bar.Note(t.say("key.move"), "↑", "↓")
	bar.Accept(t.say("key.choose"))
	other := cycle(lang.Codes(), t.table.Code(), 1)
	if bar.Key(key(ebiten.KeyL, input.Y), t.name("language.", other)) {
		t.setLanguage(other)
	}
	leaving := !platform.Browser && bar.Back(t.say("title.exit"))
	t.noteKeys(&bar, store.Mute, store.Fullscreen)

	area := bar.Rest()
	menuHeight := float32(tall + 3*(short+gap) + index(t.unfinished != nil)*(tall+gap))
	logoHeight := min(250, area.H-menuHeight-24)
	area = area.Centred(area.W, logoHeight+menuHeight+12)
	t.drawLogo(area.CutTop(logoHeight))
	menu := area.CutBottom(menuHeight).Centred(width, menuHeight)
	next := func(height float32) canvas.Rect {
		defer menu.CutTop(gap)
		return menu.CutTop(height)
	}
	if r := t.unfinished; r != nil {
		if t.TallButton(next(tall), t.say("title.continue"), t.progress(r)) {
			t.continueGame(r, false)
			return
		}
	}
	if t.TallButton(next(tall), t.say("title.play"), t.matchUp(t.chosen, t.players)) {
		t.startGame(t.chosenSetup())
	}
	if t.Button(next(short), t.say("title.modes")) {
		t.push(&setupScreen{screen: screen{app: t.app}})
	}
	pair := next(short)
	if t.Button(pair.Column(0, 2, gap), t.say("title.records")) {
		t.push(t.newRecords())
	}
	if t.Button(pair.Column(1, 2, gap), t.say("title.replays")) {
		t.push(&replayList{screen: screen{app: t.app}})
	}
	pair = next(short)
	if t.Button(pair.Column(0, 2-index(platform.Browser), gap), t.say("title.settings")) {
		t.push(t.newSettings())
	}
	if platform.Browser {
		return
	}
	// Esc first goes to Exit, so that one press too many on the way back does not close the game.
	onExit := t.NextHasFocus()
	if t.Button(pair.Column(1, 2, gap), t.say("title.exit")) || leaving && onExit {
		t.quitting = true
	} else if leaving {
		t.cursor.Set(widget.LastControl)
	}
}

// progress says how far an unfinished game has come.
func (t *title) progress(r *replay.Replay) string {
	mode, players := t.name("mode.", string(r.Setup.Mode)), &r.Result.Players
	if r.Setup.Mode == game.Versus {
		return t.dotted(mode, t.rounds([2]int{players[0].Wins, players[1].Wins}))
	}
	return t.dotted(mode, t.counted("goal.lines", players[0].Lines), t.clock(r.Result.Clock, 0))
}

// logoRows is a T about to drop into its slot.
var logoRows = [...]string{
	"...TTT....",
	"....T.....",
	"J.........",
	"JJJ...SS.L",
	"IIII.SSLLL",
}

func (t *title) drawLogo(area canvas.Rect) {
	t.Text(t.say("title.tagline"), area.CutBottom(34), widget.Body().Sized(17).In(0xe4e2ffff).Aligned(canvas.Centre))
	name := area.CutBottom(min(84, area.H*0.5))
	style := widget.Strong(name.H * 0.88).Aligned(canvas.Centre)
	t.Text("Linefall", name, style)
	painter := field.Painter{Canvas: t.Canvas, Look: t.look(), Tile: t.Floor(min(24, area.H/float32(len(logoRows))))}
	left := t.Snap(area.MidX() - 5*painter.Tile)
	top := t.Snap(area.Bottom()) - float32(len(logoRows))*painter.Tile
	for y, row := range logoRows {
		for x, letter := range row {
			if kind, _ := game.ParseKind(letter); kind != game.None {
				painter.Block(kind, left+float32(x)*painter.Tile, top+float32(y)*painter.Tile)
			}
		}
	}
}
