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

// source is the desktop's keys, touches and files.
type source struct {
	keys    desktopKeys
	opened  <-chan Drop
	touches []ebiten.TouchID
	runes   []rune
}

func (d *Devices) listen() { d.source.opened = hearOpenedFiles() }

func (d *Devices) pollDrop() Drop {
	if folder := ebiten.DroppedFiles(); folder != nil {
		return DropOf(folder)
	}
	select {
	case drop := <-d.source.opened:
		return drop
	default:
		return nil
	}
}

func (d *Devices) pollKeysAndTouches(float32) {
	f := &d.frame
	f.Ordered = d.source.keys.poll(&d.keyboard, f.Now, !f.Unfocused)
	f.Uncovered = d.source.keys.listener.takeUncovered()
	f.Events = d.keyboard.flush(f.Events)
	d.source.runes = ebiten.AppendInputChars(d.source.runes[:0])
	for _, r := range d.source.runes {
		d.add(Event{Type: Character, Rune: r})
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
