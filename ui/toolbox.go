package ui

import (
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// toolbox is the rest of Practice's tools, in a menu that any device can work.
type toolbox struct {
	screen
	practice *practice
}

var brushes = []game.Kind{game.Grey, game.I, game.O, game.T, game.S, game.Z, game.J, game.L}

func (t *toolbox) view() {
	p := t.practice
	bar := t.page(t.say("practice.tools"), t.say("mode.practice"), 640, 552)
	bar.Accept(t.say("key.choose"))
	if bar.Back(t.say("key.back")) {
		t.pop()
		return
	}
	f := t.beginForm(bar.Rest(), 8+index(len(p.pages) > 1))
	defer f.end()
	if t.Link(f.row("tools.queue.about"), t.say("tools.queue"), "") {
		t.replace(&queueEditor{screen: screen{app: t.app}, practice: p})
	}
	gravity := !p.stage.match.Player(0).NoGravity()
	p.setGravity(t.Toggle(f.row("option.gravity.about"), t.say("option.gravity"), gravity))
	if training := t.Toggle(f.row("option.trainer.about"), t.say("option.trainer"), p.session.Training()); training != p.session.Training() {
		t.settings.Trainer = training
		p.session.Train(training)
	}
	brush := t.say("tools.grey")
	if p.brush != game.Grey {
		brush = p.brush.String()
	}
	if t.Device == widget.Keyboard { // painting needs a mouse
		p.brush = cycle(brushes, p.brush, t.Choice(f.row("practice.paint"), t.say("tools.brush"), brush))
	}
	if t.Link(f.row("tools.empty.about"), t.say("tools.empty"), "") {
		p.emptyBoard()
		t.pop()
	}
	if t.Link(f.row("tools.paste.about"), t.say("tools.paste"), "") {
		t.pop()
		p.paste()
	}
	if t.Link(f.row("tools.copy.about"), t.say("tools.copyBoard"), "") {
		t.copyFumen(fumen.FromMatch(p.stage.match))
	}
	if t.Link(f.row("tools.copy.about"), t.say("tools.copyGame"), "") {
		t.copyFumen(fumen.FromReplay(p.session.Replay(), 0))
	}
	if len(p.pages) > 1 {
		value := t.join(t.count(p.page+1), " / ", t.count(len(p.pages)))
		if step := t.Choice(f.row("tools.paste.about"), t.say("tools.page"), value); step != 0 {
			p.openPage(p.pages, wrap(p.page, step, 0, len(p.pages)-1))
		}
	}
}

// queueEditor takes the coming pieces, typed or picked.
type queueEditor struct {
	screen
	practice *practice
	queue    []game.Shape
	typed    bool // Enter then means done, whatever has the focus
}

func (q *queueEditor) add(kind game.Kind) {
	const longest = 200
	if q.practice.stage.match.Rules().Facings(kind) > 0 && len(q.queue) < longest {
		q.queue = append(q.queue, game.Shape{Kind: kind})
	}
}

func (q *queueEditor) hear(e input.Event) bool {
	if kind, err := game.ParseKind(unicode.ToUpper(e.Rune)); e.Type == input.Character && err == nil {
		q.add(kind)
		q.typed = true
	}
	if widget.CommandOf(e) >= widget.Up && widget.CommandOf(e) <= widget.Right {
		q.typed = false
	}
	// Letters are typing here, not shortcuts.
	return e.Type == input.Key && e.Key >= ebiten.KeyA && e.Key <= ebiten.KeyZ
}

func (q *queueEditor) view() {
	const slot = 56
	rules := q.practice.stage.match.Rules()
	bar := q.page(q.say("tools.queue"), "", 640, 410)
	bar.Accept(q.say("key.choose"))
	if bar.Key(key(ebiten.KeyBackspace, input.X), q.say("queue.erase")) && len(q.queue) > 0 {
		q.queue = q.queue[:len(q.queue)-1]
	}
	if bar.Back(q.say("key.back")) {
		q.pop()
		return
	}
	done := q.typed && q.Take(widget.Accept)
	area := bar.Rest()
	panel := area.CutTop(170)
	inner := q.card(panel, q.say("queue.count", q.count(len(q.queue))))
	q.Paragraph(q.say("tools.queue.about"), inner.CutBottom(44), widget.Small())
	painter := field.Painter{Canvas: q.Canvas, Look: q.look(), Tile: q.Floor(12)}
	for _, shape := range q.queue[max(0, len(q.queue)-int(inner.W/slot)):] {
		painter.Shape(rules, shape, inner.CutLeft(slot), canvas.White)
	}
	area.CutTop(widget.Gap)
	letters := area.CutTop(52)
	for kind := game.I; kind <= game.L; kind++ {
		if rules.Facings(kind) > 0 && q.Button(letters.Column(int(kind-game.I), 7, 6), kind.String()) {
			q.add(kind)
		}
	}
	area.CutTop(widget.Gap)
	if q.Button(area.CutTop(48), q.say("queue.use")) || done {
		if p := q.practice; len(q.queue) > 0 {
			hold, _ := p.stage.match.Player(0).Hold()
			p.edit(game.Edit{Op: game.SetQueue, Queue: q.queue, Kind: hold})
			p.session.Checkpoint()
		}
		q.pop()
	} else if q.typed {
		q.cursor.Set(widget.LastControl)
	}
}
