//go:build !js

package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// desktopKeys reads the keyboard through the system's listener, which keeps order and times.
// Until that has delivered a stroke, which it may never do, it polls Ebitengine.
type desktopKeys struct {
	listener   listener
	started    bool // or found not to start
	startDue   time.Duration
	delivering bool
	strokes    []stroke
	clock      clock
	seenDown   [ebiten.KeyMax + 1]bool // by Ebitengine too, since the listener's last press
}

// allKeys is the position of a listener's stroke that says that the keyboard has gone elsewhere.
const allKeys = NoKey

// poll gives the keyboard a frame's strokes, and reports whether there were any with a true order.
func (s *desktopKeys) poll(k *keyboard, now time.Duration, focused bool) (ordered bool) {
	if !s.started && focused && now >= s.startDue {
		s.started, s.startDue = s.listener.start(), now+focusEvery
	}
	s.strokes = s.listener.appendStrokes(s.strokes[:0])
	s.clock.convert(s.strokes, now)
	for _, heard := range s.strokes {
		if heard.position == allKeys {
			k.releaseAll(heard.at)
			continue
		}
		s.delivering, s.seenDown[heard.position] = true, false
		k.take(withLetter(heard))
	}
	for key := range ebiten.KeyMax + 1 {
		switch {
		case !Physical(key):
		case !s.delivering:
			pollKey(k, key, now)
			s.seenDown[key] = true
		case !k.pressed[key].Down:
		case ebiten.IsKeyPressed(key):
			s.seenDown[key] = true
		case s.seenDown[key]:
			// Ebitengine knows of the releases that each system swallows.
			k.release(now, key)
		}
	}
	return s.delivering && len(s.strokes) > 0
}

// pollKey reports a tap that began and ended within the frame as both a press and a release.
func pollKey(k *keyboard, key ebiten.Key, now time.Duration) {
	was := k.pressed[key].Down
	pressed, released := inpututil.IsKeyJustPressed(key), inpututil.IsKeyJustReleased(key)
	if was && (released || !ebiten.IsKeyPressed(key)) {
		k.release(now, key)
	}
	if pressed {
		k.take(withLetter(stroke{at: now, position: key, key: key, down: true}))
		if released && !was {
			k.release(now, key)
		}
	}
}

func withLetter(s stroke) stroke {
	if s.down && isCharacterKey(s.key) {
		s.printed = printedOn(s.key)
		if s.letter = letterOf(s.key, s.printed, false); s.letter == 0 && isLetterKey(s.key) {
			s.letter = letterOf(s.key, s.printed, isForeign(printedOn(ebiten.KeyA)))
		}
	}
	return s
}
