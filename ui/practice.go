package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/finesse"
	"linefall/internal/fumen"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// practice is the tools that Practice adds to a game.
type practice struct {
	*playScene
	tools canvas.Rect // where fingers press tools and make no gestures

	brush    game.Kind
	painting bool
	stroke   game.Kind // what the present drag paints
	tip      game.Cell // where it has got to

	hint     *cpu.Hinter
	hinted   bool
	lesson   *finesse.Result // the fault to put right
	message  string
	tone     canvas.Color
	pages    []fumen.Page
	page     int
	retrying *retry
}

// retry is a piece of a reviewed game, being played again.
type retry struct {
	review  *reviewJob
	index   int
	attempt *review.Attempt
}

// inherit keeps the tools' state when the position starts over.
func (p *practice) inherit(old *practice) {
	p.brush, p.pages, p.page, p.retrying = old.brush, old.pages, old.page, old.retrying
	p.forget()
}

// forget drops what was said of a position that is no longer on the board.
func (p *practice) forget() {
	p.hint, p.hinted, p.lesson, p.message = nil, false, nil, ""
	if p.retrying != nil {
		p.retrying.attempt = nil
	}
}

func (p *practice) isShortcut(e input.Event) bool {
	return e.Type == input.Key && e.Down && p.Held.Command() && (e.Key == ebiten.KeyC || e.Key == ebiten.KeyV || e.Key == ebiten.KeyZ)
}

func (p *practice) edit(e game.Edit) {
	p.forget()
	p.retrying = nil // the position is no longer the reviewed one
	if err := p.session.Edit(e); err != nil {
		p.refuse(err, "notice.cannotChange")
	}
}

func (p *practice) afterLock(e game.Event) {
	p.forget()
	if r := p.retrying; r != nil && p.session.Step() == 1 {
		r.review.use(func(v *review.Review) { r.attempt = v.Retry(r.index, e.Piece, e.Clear.Spin) })
	}
}

func (p *practice) tick() {
	const nodesInSlice = 200
	if fault := p.session.TakeBackFault(p.now); fault != nil {
		p.forget()
		p.lesson = fault
		p.stage.calm()
		p.sound.Play(audio.CueFault)
	}
	if p.hint != nil && !p.hinted {
		p.hinted = workBriefly(func() bool { return p.hint.Work(nodesInSlice) })
	}
	if r := p.retrying; r != nil && r.attempt != nil && workBriefly(func() bool { return r.attempt.Work(nodesInSlice) }) {
		graded := r.attempt.Placement()
		r.attempt, p.tone = nil, gradeColors[graded.Grade]
		p.message = strings.TrimSpace(p.table.Format("practice.graded", p.name("grade.", graded.Grade.String()), graded.Sentence(p.table)))
		if graded.Grade <= review.Good {
			p.sound.Play(audio.CueBest)
		} else {
			p.message = p.table.Format("practice.again", p.message)
		}
	}
}

func (p *practice) travel(steps int) {
	if !p.session.Travel(steps, p.now) {
		p.Feedback = widget.Silent
		p.sound.Play(audio.CueFault)
		return
	}
	p.forget()
	p.stage.calm()
}

func key(k ebiten.Key, pad input.PadButton) widget.Shortcut { return widget.Shortcut{Key: k, Pad: pad} }

func withCtrl(k ebiten.Key) widget.Shortcut {
	return widget.Shortcut{Key: k, Pad: input.NoButton, Command: true}
}

// viewTools draws the tools and the line of advice at the foot of an area, and returns the room above.
func (p *practice) viewTools(area canvas.Rect) canvas.Rect {
	bar, player := p.Bar(area), p.stage.match.Player(0)
	if step := bar.Pair(key(ebiten.KeyU, input.LT), key(ebiten.KeyI, input.RT), p.say("practice.undo")); step != 0 {
		p.travel(step)
	} else if p.Pressed(withCtrl(ebiten.KeyZ)) {
		p.travel(-1)
	}
	if bar.Key(key(ebiten.KeyH, input.RightStick), p.say("practice.hint")) {
		p.session.Assist()
		p.hint, p.hinted = cpu.Hint(p.stage.match), false
	}
	if bar.Key(key(ebiten.KeyT, input.LeftStick), p.say("practice.tools")) {
		p.suspend()
		p.push(&toolbox{screen: screen{app: p.app}, practice: p})
	}
	if len(p.pages) > 1 {
		label := p.say("practice.page", p.count(p.page+1), p.count(len(p.pages)))
		if step := bar.Pair(key(ebiten.KeyPageUp, input.NoButton), key(ebiten.KeyPageDown, input.NoButton), label); step != 0 {
			p.openPage(p.pages, wrap(p.page, step, 0, len(p.pages)-1))
		}
	}
	if p.detour && bar.Key(key(ebiten.KeyBackspace, input.NoButton), p.say("key.back")) {
		p.quit()
	}
	if p.Device == widget.Keyboard {
		if bar.Key(key(ebiten.KeyG, input.NoButton), p.say([...]string{"practice.gravityOn", "practice.gravityOff"}[index(player.NoGravity())])) {
			p.setGravity(player.NoGravity())
		}
		if bar.Key(withCtrl(ebiten.KeyV), p.say("practice.paste")) {
			p.paste()
		}
		if bar.Key(withCtrl(ebiten.KeyC), p.say("practice.copy")) {
			p.copyFumen(fumen.FromMatch(p.stage.match))
		}
	}
	rest := bar.Rest()
	p.tools = canvas.Rect{X: area.X, Y: rest.Bottom(), W: area.W, H: area.Bottom() - rest.Bottom()}
	p.viewAdvice(rest.CutBottom(48).Centred(720, 48))
	if p.stage.wide(rest) {
		rest.H += clockRoom - 6 // Practice has no clock
	}
	return rest
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (p *practice) setGravity(on bool) {
	if err := p.session.SetGravity(on); err != nil {
		p.refuse(err, "notice.cannotChange")
	}
}

func (p *practice) advice() (string, canvas.Color) {
	switch {
	case p.lesson != nil:
		return p.say("practice.fault", p.count(p.lesson.Extra), p.steps(p.lesson.Shortest)), widget.Accent
	case p.hinted:
		move, ok := p.hint.Move()
		if !ok {
			return p.say("practice.noHint"), widget.Dim
		}
		return p.say([...]string{"practice.hinted", "practice.hintedHold"}[index(move.Hold)]), widget.Green
	case p.message != "":
		return p.message, p.tone
	case p.retrying != nil && p.session.Step() == 0:
		return p.say("practice.retry"), widget.Ink
	case len(p.pages) > 0 && p.pages[p.page].Comment() != "":
		return p.pages[p.page].Comment(), widget.Ink
	case p.session.Training():
		return p.say("practice.training"), widget.Dim
	case p.Device == widget.Keyboard:
		return p.say("practice.paint"), widget.Dim
	}
	return p.say("mode.practice.about"), widget.Dim
}

func (p *practice) viewAdvice(r canvas.Rect) {
	text, colour := p.advice()
	style := widget.Body().Sized(15).In(colour).Aligned(canvas.Centre)
	p.Panel(r)
	r = r.Inset(12, 2)
	p.Paragraph(text, r.Centred(r.W, p.ParagraphHeight(text, r.W, style)), style)
}

// steps spells out a shortest way with the player's own keys.
func (p *practice) steps(steps []finesse.Step) (text string) {
	for _, step := range steps {
		label := p.label(&p.keymaps.solo, actionOf(step.Button), p.controls.usesPad(0))
		if step.ToWall {
			label = p.say("practice.toWall", label)
		}
		text = p.join(text, label, p.say("practice.then"), " ")
	}
	return p.join(text, p.say("practice.drop"))
}

func (p *practice) viewTraces() {
	view, rules := p.stage.boards[0].view, p.stage.match.Rules()
	if len(p.pages) > 0 && p.session.Step() == 0 {
		if kind, cells := p.pages[p.page].Piece(); kind != game.None {
			view.Blocks(kind, cells, canvas.White.Alpha(0.4))
			view.Trace(cells, field.ColorOf(kind))
		}
	}
	if p.lesson != nil {
		view.Target(rules.Cells(p.lesson.Piece), widget.Accent)
	}
	if p.hinted {
		if move, ok := p.hint.Move(); ok {
			view.Target(rules.Cells(move.Piece), widget.Green)
		}
	}
}
