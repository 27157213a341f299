package controls

import (
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
)

// Game is what fingers play.
type Game interface {
	Match() *game.Match
	Press(at time.Duration, seat int, b game.Button, down bool)
}

// Touch turns gestures and on-screen buttons into one seat's presses.
type Touch struct {
	Layout TouchLayout

	game    Game
	seat    int
	fingers [4]finger
	sinking bool // a flick holds soft drop
}

// TouchLayout is where things lay when the screen was last described.
type TouchLayout struct {
	Well, Hold   canvas.Rect
	Tile         float32
	Pause, Tools canvas.Rect // no gesture begins in these

	buttons [game.Buttons]canvas.Rect
}

// NewTouch returns a Touch with no finger down.
func NewTouch(g Game, seat int) *Touch { return &Touch{game: g, seat: seat} }

// LiftFingers forgets the fingers that are down.
func (t *Touch) LiftFingers() { clear(t.fingers[:]) }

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

// Take reports whether the event was a finger's, or the mouse's on an on-screen button.
func (t *Touch) Take(e input.Event) bool {
	if e.Type != input.Press && e.Type != input.Move && e.Type != input.Release && e.Type != input.Cancel {
		return false
	}
	id, at := e.ID, sample{e.X, e.Y, e.At}
	if !e.Touch {
		id = mouse
	}
	for i := range t.fingers {
		switch f := &t.fingers[i]; {
		case e.Type == input.Press && !f.active:
			return t.fingerDown(f, id, at)
		case e.Type == input.Press || !f.active || f.id != id:
		case e.Type == input.Move:
			t.fingerMoved(f, at)
			return true
		case e.Type == input.Cancel:
			t.holdButton(f, game.Buttons, e.At)
			f.active = false
			return true
		default:
			t.fingerUp(f, at)
			return true
		}
	}
	return false
}

func (t *Touch) fingerDown(f *finger, id int, at sample) bool {
	*f = finger{id: id, holds: game.Buttons, start: at, column: at.x, depth: at.y, recent: [2]sample{at, at}}
	for b, place := range t.Layout.buttons {
		if place.Inset(-3, -3).Contains(at.x, at.y) && place.W > 0 {
			f.active, f.fixed = true, true
			t.holdButton(f, game.Button(b), at.at)
			return true
		}
	}
	onTool := t.Layout.Pause.Contains(at.x, at.y) || t.Layout.Tools.Contains(at.x, at.y)
	f.active = id != mouse && !onTool
	return f.active
}

// holdButton makes a finger hold another button, or none.
func (t *Touch) holdButton(f *finger, b game.Button, at time.Duration) {
	if f.holds == b {
		return
	}
	if f.holds != game.Buttons {
		t.game.Press(at, t.seat, f.holds, false)
	}
	if f.holds = b; b != game.Buttons {
		t.game.Press(at, t.seat, b, true)
	}
}

func (t *Touch) tap(b game.Button, at time.Duration) {
	t.game.Press(at, t.seat, b, true)
	t.game.Press(at, t.seat, b, false)
}

func (t *Touch) fingerMoved(f *finger, to sample) {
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
	step := max(18, min(t.Layout.Tile, 34))
	for abs(to.x-f.column) >= step {
		b, dx := game.Right, step
		if to.x < f.column {
			b, dx = game.Left, -step
		}
		t.holdButton(f, game.Buttons, to.at)
		t.tap(b, to.at)
		f.column, f.depth = f.column+dx, to.y
	}
	if f.depth = min(f.depth, to.y); to.y-f.depth > softDropPull {
		t.holdButton(f, game.Soft, to.at)
	} else {
		t.holdButton(f, game.Buttons, to.at)
	}
}

func (t *Touch) fingerUp(f *finger, at sample) {
	t.fingerMoved(f, at)
	t.holdButton(f, game.Buttons, at.at)
	f.active = false
	speed := (at.y - f.recent[0].y) / float32(max(at.at-f.recent[0].at, time.Millisecond).Seconds())
	well := t.Layout.Well
	switch tapped := !f.wandered && at.at-f.start.at < longestTap; {
	case f.fixed || f.spent:
	case tapped && t.Layout.Hold.Contains(at.x, at.y):
		t.tap(game.Hold, at.at)
	case tapped && at.x < well.X+well.W/3:
		t.tap(game.CCW, at.at)
	case tapped:
		t.tap(game.CW, at.at)
	case speed > flickSpeed && at.y-f.depth > flickDistance && t.game.Match().Rules().Has(game.Hard):
		t.tap(game.Hard, at.at)
	case speed > flickSpeed && at.y-f.depth > flickDistance:
		// Without a hard drop, a flick holds soft drop until the piece locks.
		t.game.Press(at.at, t.seat, game.Soft, true)
		t.sinking = true
	case speed < -flickSpeed && f.start.y-at.y > flickDistance:
		t.tap(game.Hold, at.at)
	}
}

// EndGestures keeps a gesture that was meant for one piece from acting on the next.
func (t *Touch) EndGestures(now time.Duration) {
	for i := range t.fingers {
		if f := &t.fingers[i]; f.active && !f.fixed && f.wandered {
			f.spent = true
			t.holdButton(f, game.Buttons, now)
		}
	}
	if t.sinking {
		t.sinking = false
		t.game.Press(now, t.seat, game.Soft, false)
	}
}

func abs(v float32) float32 { return max(v, -v) }
