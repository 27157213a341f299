package shell

import (
	"time"

	"linefall/ui/internal/input"
)

// How long input that was meant for one screen may still be arriving on the next.
const (
	timeToSee   = 250 * time.Millisecond // nothing sooner can answer a screen that came unasked
	inFlight    = 350 * time.Millisecond // game keys, after the player has left the game
	hammering   = 700 * time.Millisecond // between game keys, from one who has not noticed that the game has stopped
	longestDeaf = 5 * time.Second        // after which they are taken to mean it
	doubleClick = 500 * time.Millisecond
)

// guard drops presses that were meant for the screen before.
type guard struct {
	before  Screen // nil until the screen has changed
	unasked bool
	drawnAt time.Duration // 0 until the frame after the change, which is when the player can first see it
	lastHit time.Duration // of a game key since then

	lastPress input.Event // of the mouse or a finger
	crossed   bool        // the screen has changed since that

	awayAt time.Duration // the last frame without the focus, if that made this screen come, until a click has brought it back
}

// arm notes a change of screen, and whether it came without the player's asking.
func (g *guard) arm(before Screen, unasked bool) {
	*g = guard{before: before, unasked: unasked, lastPress: g.lastPress, crossed: true}
}

func (g *guard) beginFrame(now time.Duration) {
	if g.drawnAt == 0 {
		g.drawnAt, g.lastHit = now, now
	}
}

// followFocus is for every frame in which the window lacks the focus.
func (g *guard) followFocus(now time.Duration, justLost bool) {
	if g.unasked && (justLost || g.awayAt > 0) {
		g.awayAt = now
	}
}

// drops takes each event in turn, in layout units.
func (g *guard) drops(e input.Event) bool {
	if e.Type == input.Press {
		comesBack := g.awayAt > 0 && !e.Touch && e.At-g.awayAt < timeToSee
		stray := comesBack || g.crossed && g.repeatsLastPress(e)
		if g.lastPress, g.crossed, g.awayAt = e, stray, 0; stray {
			return true
		}
	} else if !e.Down {
		return false
	}
	if g.before == nil {
		return false
	}
	var age time.Duration
	if g.drawnAt != 0 {
		age = e.At - g.drawnAt
	}
	switch plays := g.before.Plays(e); {
	case !g.unasked:
		return plays && age < inFlight
	case plays && age < longestDeaf && (g.drawnAt == 0 || e.At-g.lastHit < hammering):
		g.lastHit = max(g.lastHit, e.At)
		return true
	}
	return age < timeToSee
}

func (g *guard) repeatsLastPress(e input.Event) bool {
	slack, last := float32(10), g.lastPress
	if e.Touch {
		slack = 30
	}
	return last.Type == input.Press && e.At-last.At < doubleClick && max(e.X-last.X, last.X-e.X, e.Y-last.Y, last.Y-e.Y) <= slack
}
