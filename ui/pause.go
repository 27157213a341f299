package ui

import (
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// pauseMenu stands in place of the board, which stays hidden.
type pauseMenu struct {
	screen
	game       *playScene
	confirming bool // the restart key has been pressed once
}

func (m *pauseMenu) quiet() bool { return true }

func (m *pauseMenu) hear(e input.Event) bool {
	action, bound := m.keymaps.solo.action(e)
	_, _, steers := m.game.controls.route(e)
	switch {
	case !e.Down || !bound || steers || widget.CommandOf(e) != widget.None:
		return false
	case action == store.Pause:
		m.pop()
	case action == store.Restart && m.confirming:
		m.game.restart()
	case action == store.Restart:
		m.confirming = true
	default:
		return false
	}
	return true
}

func (m *pauseMenu) view() {
	const width, button, gap = 340, 46, 8
	m.backdrop.dim = 0.35
	bar := m.Bar(m.margins())
	bar.Accept(m.say("key.choose"))
	resume := bar.Back(m.say("pause.resume"))
	m.noteKeys(&bar, store.Restart, store.Mute, store.Fullscreen)

	// A game that never ends by itself can be ended here, once there is something to sum up.
	match := m.game.stage.match
	canFinish := match.Mode().Relaxed() && !m.game.detour && match.Player(0).Stats().Pieces > 0
	rows := float32(4 + index(canFinish))
	panel := bar.Rest().Centred(width, 124+rows*(button+gap))
	m.Panel(panel)
	m.viewBothKeys(panel)
	inner := panel.Inset(22, 16)
	m.Text(m.say("pause.title"), inner.CutTop(46), widget.Strong(30).Aligned(canvas.Centre))
	line, style := m.matchUp(m.game.category, m.game.stage.players), widget.Small().Aligned(canvas.Centre)
	if m.confirming {
		line = m.say("pause.confirm", m.label(&m.keymaps.solo, store.Restart, m.Device == widget.Gamepad))
		style.Color = widget.Accent
	}
	m.Paragraph(line, inner.CutTop(46), style)
	next := func(key string) bool {
		inner.CutTop(gap)
		return m.Button(inner.CutTop(button).Moved(0, -4), m.say(key))
	}
	if next("pause.resume") || resume {
		m.pop()
	} else if next("action.restart") {
		m.game.restart()
	} else if canFinish && next("pause.finish") {
		m.game.finish()
		m.game.showResult()
	} else if next("title.settings") {
		m.push(m.newSettings())
	} else if next([...]string{"pause.quit", "key.back"}[index(m.game.detour)]) {
		m.game.quit()
	}
}

// viewBothKeys reminds two players of their keys, on either side of the menu.
func (m *pauseMenu) viewBothKeys(menu canvas.Rect) {
	width := min(220, menu.X-m.margins().X-8)
	if m.game.controls.people < 2 || width < 130 {
		return
	}
	for board, x := range [2]float32{menu.X - 8 - width, menu.Right() + 8} {
		inner := m.card(canvas.Rect{X: x, Y: menu.Y, W: width, H: menu.H}, m.side(replay.Lineup{}, board))
		m.game.controls.viewLegend(board, m.game.stage.match.Rules(), inner, false)
	}
}
