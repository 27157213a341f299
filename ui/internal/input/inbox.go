//go:build windows || darwin

package input

import (
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// inbox takes strokes from the main thread, which hears them when Ebitengine does, to the frame.
type inbox struct {
	mutex   sync.Mutex
	waiting []stroke
}

func (b *inbox) appendStrokes(strokes []stroke) []stroke {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	strokes = append(strokes, b.waiting...)
	b.waiting = b.waiting[:0]
	return strokes
}

// keyCodes reads runs of key names, each by the code of its first key. A dash skips a code.
func keyCodes(runs map[int]string) map[int]ebiten.Key {
	codes := map[int]ebiten.Key{}
	for first, names := range runs {
		for i, name := range strings.Fields(names) {
			if key, ok := ParseKey(name); ok {
				codes[first+i] = key
			}
		}
	}
	return codes
}

// takeUncovered has nothing to report, since these systems keep a covered window's picture.
func (*inbox) takeUncovered() bool { return false }
