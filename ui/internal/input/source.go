//go:build !js

package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	wheelScale = 1
	focusEvery = 100 * time.Millisecond // asking waits for the main thread
)

// source is scratch space: the desktop has only polling.
type source struct{ touches []ebiten.TouchID }

func (d *Devices) listen() {}

func (d *Devices) pollDrop() Drop {
	if folder := ebiten.DroppedFiles(); folder != nil {
		return DropOf(folder)
	}
	return nil
}

func (d *Devices) pollKeysAndTouches(float32) {
	for key := range ebiten.KeyMax + 1 {
		if Physical(key) {
			d.pollKey(key)
		}
	}
	d.source.touches = ebiten.AppendTouchIDs(d.source.touches[:0])
	for _, id := range d.source.touches {
		x, y := ebiten.TouchPositionF(id)
		if inpututil.TouchPressDuration(id) == 1 {
			d.addTouch(Press, id, x, y)
		} else if oldX, oldY := inpututil.TouchPositionFInPreviousTick(id); x != oldX || y != oldY {
			d.addTouch(Move, id, x, y)
		}
	}
	d.source.touches = inpututil.AppendJustReleasedTouchIDs(d.source.touches[:0])
	for _, id := range d.source.touches {
		x, y := inpututil.TouchPositionFInPreviousTick(id)
		d.addTouch(Release, id, x, y)
	}
}

func (d *Devices) addTouch(t Type, id ebiten.TouchID, x, y float64) {
	d.add(Event{Type: t, Touch: true, ID: int(id), X: float32(x), Y: float32(y)})
}

// pollKey reports a tap that began and ended within the frame as both a press and a release.
func (d *Devices) pollKey(key ebiten.Key) {
	was := d.held.Keys[key]
	pressed, released := inpututil.IsKeyJustPressed(key), inpututil.IsKeyJustReleased(key)
	if was && (pressed || released || !ebiten.IsKeyPressed(key)) {
		d.add(Event{Type: Key, Key: key})
	}
	if pressed {
		d.add(Event{Type: Key, Key: key, Down: true})
		if released && !was {
			d.add(Event{Type: Key, Key: key})
		}
	}
}
