package ui

import (
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

const legendRow = 30

// legendEntry is a line of the legend: one or two actions under one name.
type legendEntry struct {
	key     string
	actions []store.Action
}

var legendEntries = []legendEntry{
	{"legend.move", []store.Action{store.Action(game.Left), store.Action(game.Right)}},
	{"legend.turn", []store.Action{store.Action(game.CCW), store.Action(game.CW)}},
	{"action.half", []store.Action{store.Action(game.Half)}},
	{"action.soft", []store.Action{store.Action(game.Soft)}},
	{"legend.drop", []store.Action{store.Action(game.Hard)}},
	{"action.hold", []store.Action{store.Action(game.Hold)}},
	{"action.pause", []store.Action{store.Pause}},
}

func (e legendEntry) appliesTo(rules *game.Rules) bool {
	return e.actions[0] >= store.Pause || rules.Has(game.Button(e.actions[0]))
}

func (p *playScene) view() {
	area := p.margins()
	whole, rules := area, p.stage.match.Rules()
	area = p.layOutTouchButtons(area)
	legend := p.settings.Legend && p.controls.people == 1 && !p.settings.TouchButtons
	switch {
	case p.practice != nil:
		area = p.practice.viewTools(area)
	case legend && p.Device == widget.Touch:
		p.Paragraph(p.say([...]string{"touch.hintNoHold", "touch.hint"}[index(rules.Has(game.Hold))]), area.CutBottom(46).Moved(0, 6), widget.Small().Aligned(canvas.Centre))
	case legend && !p.stage.wide(area):
		area = p.viewLegendBar(area)
	}
	var legendHeight float32
	for _, entry := range legendEntries {
		if legend && p.Device != widget.Touch && entry.appliesTo(rules) {
			legendHeight = max(legendHeight, 14) + legendRow
		}
	}
	if panel := p.stage.draw(area, legendHeight); panel.H > 0 {
		p.Panel(panel)
		p.controls.viewLegend(0, rules, panel.Inset(13, 7), true)
	}
	if p.practice != nil {
		p.practice.viewTraces()
	}
	p.stage.drawVerdicts()
	if p.counted > 0 {
		p.stage.drawCountdown(p.counted)
	}
	p.viewHead(whole)
}

func (p *playScene) viewHead(area canvas.Rect) {
	detail, colour := "", widget.Dim
	if p.hasBest {
		detail = p.say("hud.best", p.record(p.category, p.toBeat.Value))
	}
	switch stats := p.stage.match.Player(0).Stats(); {
	case p.racing && p.lead > 0:
		detail, colour = p.dotted(detail, p.say("hud.behind", p.ratio(float64(p.lead), float64(game.Second)))), 0xffa3b0ff
	case p.racing:
		detail, colour = p.dotted(detail, p.say("hud.ahead", p.ratio(float64(-p.lead), float64(game.Second)))), widget.Green
	case p.category.Mode == game.Versus:
		detail = p.say("hud.round", p.count(p.stage.match.Round()+1))
	case !p.hasBest || (p.category.Ranking() == modes.ByTime):
	case p.category.Mode == game.Zen && stats.Lines > p.toBeat.Value, p.category.Mode != game.Zen && stats.Score > p.toBeat.Value:
		detail, colour = p.say("result.newBest"), widget.Accent
	}
	head := p.stage.drawHead(area, detail, colour)
	p.touch.pauseButton = head.CutRight(head.H)
	if p.IconButton(p.touch.pauseButton, widget.Pause, widget.Ink) && p.ending == nil {
		p.pause()
	}
	if p.muted() {
		p.Icon(widget.Muted, head.CutRight(40), 18, widget.Dim)
	}
}

// viewLegend lists a board's keys, one action a row.
func (c controls) viewLegend(board int, rules *game.Rules, area canvas.Rect, withPause bool) {
	shown := func(e legendEntry) bool { return e.appliesTo(rules) && (withPause || e.actions[0] != store.Pause) }
	rows := 0
	for _, entry := range legendEntries {
		if shown(entry) {
			rows++
		}
	}
	height := area.H / float32(rows)
	for _, entry := range legendEntries {
		if !shown(entry) {
			continue
		}
		row := area.CutTop(height)
		for i := len(entry.actions) - 1; i >= 0; i-- {
			label := c.app.label(c.keymap(board), entry.actions[i], c.usesPad(board))
			c.Cap(row.CutRight(min(c.CapWidth(label), area.W*0.6/float32(len(entry.actions)))), label, false)
			row.CutRight(4)
		}
		c.Text(c.say(entry.key), row, widget.Small())
	}
}

// viewLegendBar lists the keys along the foot, and returns the room above them.
func (p *playScene) viewLegendBar(area canvas.Rect) canvas.Rect {
	bar := p.Bar(area)
	for _, entry := range legendEntries {
		if !entry.appliesTo(p.stage.match.Rules()) {
			continue
		}
		var labels [2]string
		for i, action := range entry.actions {
			labels[i] = p.label(&p.keymaps.solo, action, p.controls.usesPad(0))
		}
		bar.Note(p.say(entry.key), labels[:len(entry.actions)]...)
	}
	return bar.Rest()
}

var buttonIcons = map[game.Button]widget.Icon{
	game.Left: widget.ChevronLeft, game.Right: widget.ChevronRight, game.Soft: widget.ArrowDown,
	game.Hard: widget.Drop, game.CW: widget.TurnRight, game.CCW: widget.TurnLeft,
}

// drawButton draws one of the game's buttons, for a finger or to show what a replay presses.
func (a *app) drawButton(b game.Button, r canvas.Rect, down bool) {
	fill, ink, radius := widget.Glass, widget.Ink, min(12, r.H/4)
	if down {
		fill, ink = widget.Accent, widget.Dark
	}
	a.Round(r, radius, fill)
	a.Outline(r, radius, 1, widget.Edge)
	style := widget.Strong(min(16, r.H*0.45)).In(ink).Aligned(canvas.Centre)
	switch b {
	case game.Half:
		a.Text("180°", r.Inset(1, 0), style)
	case game.Hold:
		a.Text(a.say("action.hold"), r.Inset(1, 0), style)
	default:
		a.Icon(buttonIcons[b], r, min(28, r.H*0.55), ink)
	}
}
