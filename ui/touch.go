package ui

import (
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
)

// touch turns fingers into the first player's buttons.
type touch struct {
	fingers     [4]finger
	buttons     [game.Buttons]canvas.Rect // on screen, if the player wants them
	pauseButton canvas.Rect
	sinking     bool // a flick holds soft drop
}

// finger is one press, on a button or making a gesture.
type finger struct {
	active bool
	id     int
	holds  game.Button // or game.Buttons for none
	fixed  bool        // it is on an on-screen button
	spent  bool        // its piece has locked, so it must not act on the next

	start    sample
	column   float32 // the x at which the piece last shifted
	depth    float32 // the y from which a pull downward counts
	recent   [2]sample
	wandered bool
}

type sample struct {
	x, y float32
	at   time.Duration
}

// Distances in layout units, and speeds in units a second.
const (
	tapSlack      = 12
	softDropPull  = 34
	flickDistance = 44
	flickSpeed    = 650
	sampleEvery   = 50 * time.Millisecond
	longestTap    = 400 * time.Millisecond
	mouse         = -1
)

// hearTouch reports whether it took the event.
func (p *playScene) hearTouch(e input.Event) bool {
	if e.Type != input.Press && e.Type != input.Move && e.Type != input.Release || p.controls.people == 0 {
		return false
	}
	id, at := e.ID, sample{e.X, e.Y, e.At}
	if !e.Touch {
		id = mouse
	}
	for i := range p.touch.fingers {
		switch f := &p.touch.fingers[i]; {
		case e.Type == input.Press && !f.active:
			return p.fingerDown(f, id, at)
		case e.Type == input.Press || !f.active || f.id != id:
		case e.Type == input.Move:
			p.fingerMoved(f, at)
			return true
		default:
			p.fingerUp(f, at)
			return true
		}
	}
	return false
}

func (p *playScene) fingerDown(f *finger, id int, at sample) bool {
	*f = finger{id: id, holds: game.Buttons, start: at, column: at.x, depth: at.y, recent: [2]sample{at, at}}
	for b, place := range p.touch.buttons {
		if place.Inset(-3, -3).Contains(at.x, at.y) && place.W > 0 {
			f.active, f.fixed = true, true
			p.holdButton(f, game.Button(b), at.at)
			return true
		}
	}
	onTool := p.touch.pauseButton.Contains(at.x, at.y) || p.practice != nil && p.practice.tools.Contains(at.x, at.y)
	f.active = id != mouse && !onTool
	return f.active
}

// holdButton makes a finger hold another button, or none.
func (p *playScene) holdButton(f *finger, b game.Button, at time.Duration) {
	if f.holds == b {
		return
	}
	if f.holds != game.Buttons {
		p.session.Press(at, 0, f.holds, false)
	}
	if f.holds = b; b != game.Buttons {
		p.session.Press(at, 0, b, true)
	}
}

func (p *playScene) tap(b game.Button, at time.Duration) {
	p.session.Press(at, 0, b, true)
	p.session.Press(at, 0, b, false)
}

func (p *playScene) fingerMoved(f *finger, to sample) {
	if f.fixed || f.spent {
		return
	}
	if to.at-f.recent[1].at >= sampleEvery {
		f.recent = [2]sample{f.recent[1], to}
	}
	f.wandered = f.wandered || max(abs(to.x-f.start.x), abs(to.y-f.start.y)) > tapSlack
	if from := f.recent[0]; abs(to.y-from.y) > 2*abs(to.x-from.x) && abs(to.y-from.y) > tapSlack {
		// A thumb drifts sideways as it flicks, which must not move the piece.
		f.column = to.x
	}
	step := max(18, min(p.stage.boards[0].view.Tile, 34))
	for abs(to.x-f.column) >= step {
		b, dx := game.Right, step
		if to.x < f.column {
			b, dx = game.Left, -step
		}
		p.holdButton(f, game.Buttons, to.at)
		p.tap(b, to.at)
		f.column, f.depth = f.column+dx, to.y
	}
	if f.depth = min(f.depth, to.y); to.y-f.depth > softDropPull {
		p.holdButton(f, game.Soft, to.at)
	} else {
		p.holdButton(f, game.Buttons, to.at)
	}
}

func (p *playScene) fingerUp(f *finger, at sample) {
	p.fingerMoved(f, at)
	p.holdButton(f, game.Buttons, at.at)
	f.active = false
	speed := (at.y - f.recent[0].y) / float32(max(at.at-f.recent[0].at, time.Millisecond).Seconds())
	well := p.stage.boards[0].view.Well
	switch tapped := !f.wandered && at.at-f.start.at < longestTap; {
	case f.fixed || f.spent:
	case tapped && p.stage.boards[0].hold.Contains(at.x, at.y):
		p.tap(game.Hold, at.at)
	case tapped && at.x < well.X+well.W/3:
		p.tap(game.CCW, at.at)
	case tapped:
		p.tap(game.CW, at.at)
	case speed > flickSpeed && at.y-f.depth > flickDistance && p.stage.match.Rules().Has(game.Hard):
		p.tap(game.Hard, at.at)
	case speed > flickSpeed && at.y-f.depth > flickDistance:
		// Without a hard drop, a flick holds soft drop until the piece locks.
		p.session.Press(at.at, 0, game.Soft, true)
		p.touch.sinking = true
	case speed < -flickSpeed && f.start.y-at.y > flickDistance:
		p.tap(game.Hold, at.at)
	}
}

// endGestures keeps a gesture that was meant for one piece from acting on the next.
func (p *playScene) endGestures() {
	for i := range p.touch.fingers {
		if f := &p.touch.fingers[i]; f.active && !f.fixed && f.wandered {
			f.spent = true
			p.holdButton(f, game.Buttons, p.now)
		}
	}
	if p.touch.sinking {
		p.touch.sinking = false
		p.session.Press(p.now, 0, game.Soft, false)
	}
}

func abs(v float32) float32 { return max(v, -v) }

// layOutTouchButtons draws two pads of buttons, under the board or at its sides, and returns the room that is left.
func (p *playScene) layOutTouchButtons(area canvas.Rect) canvas.Rect {
	const height, gap = 132, 8
	p.touch.buttons = [game.Buttons]canvas.Rect{}
	if !p.settings.TouchButtons || p.controls.people == 0 {
		return area
	}
	var halves [2]canvas.Rect
	if p.portrait() {
		strip := area.CutBottom(height)
		area.CutBottom(gap)
		halves = [2]canvas.Rect{strip.Column(0, 2, 28), strip.Column(1, 2, 28)}
	} else {
		width := min(190, area.W*0.2)
		halves = [2]canvas.Rect{area.CutLeft(width), area.CutRight(width)}
		area = area.Inset(gap, 0)
	}
	for side, buttons := range [2][4]game.Button{{game.Left, game.Right, game.Soft, game.Hard}, {game.CCW, game.CW, game.Hold, game.Half}} {
		pad := halves[side].CutBottom(height)
		for i, b := range buttons {
			if p.stage.match.Rules().Has(b) {
				p.touch.buttons[b] = pad.Row(i/2, 2, gap).Column(i%2, 2, gap)
				p.drawButton(b, p.touch.buttons[b], p.stage.match.Player(0).Pressed(b))
			}
		}
	}
	return area
}
