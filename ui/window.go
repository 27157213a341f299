package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/assets"
	"linefall/internal/platform"
	"linefall/internal/store"
)

const (
	smallestWidth, smallestHeight = 480, 360
	framesToSettle                = 20
)

// window keeps the real window and the settings in step.
type window struct {
	width, height int // as it is now
	vsync         bool
	fullscreen    bool // as last asked for or seen
	settling      int  // frames until a new size, or a change of full screen, can be trusted
}

func (w *window) open(s *store.Settings) {
	ebiten.SetWindowTitle("Linefall")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// A portrait window may be as narrow as a landscape one is low.
	ebiten.SetWindowSizeLimits(smallestHeight, smallestHeight, -1, -1)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if platform.Browser {
		s.Window.Fullscreen = false // a page may not take the screen unasked
	} else {
		ebiten.SetWindowIcon(assets.Icons())
		ebiten.SetWindowSize(fitScreen(s.Window.Width, s.Window.Height))
	}
	w.vsync, w.fullscreen = s.VSync, s.Window.Fullscreen
	ebiten.SetVsyncEnabled(w.vsync)
	if w.fullscreen {
		w.setFullscreen(true)
	}
}

// fitScreen shrinks a size that would not leave room for the title bar and the system's own panels.
func fitScreen(width, height int) (int, int) {
	const sideRoom, barRoom = 16, 80
	monitor := ebiten.Monitor()
	if monitor == nil {
		return width, height
	}
	across, down := monitor.Size()
	if width > across {
		width = max(across-sideRoom, smallestWidth)
	}
	if height > down-barRoom/2 {
		height = max(down-barRoom, smallestHeight)
	}
	return width, height
}

func (w *window) setFullscreen(on bool) {
	w.fullscreen, w.settling = on, framesToSettle
	ebiten.SetFullscreen(on)
}

// noteLeftFullscreen reports whether that was the player's doing, and not the game's.
func (w *window) noteLeftFullscreen(s *store.Settings) (unasked bool) {
	unasked, w.fullscreen, s.Window.Fullscreen = w.fullscreen, false, false
	return unasked
}

func (w *window) resized(width, height int) {
	if width != w.width || height != w.height {
		w.width, w.height, w.settling = width, height, framesToSettle
	}
}

// follow carries out changed settings, and notes what the player did to the window directly.
func (w *window) follow(s *store.Settings) {
	if s.VSync != w.vsync {
		w.vsync = s.VSync
		ebiten.SetVsyncEnabled(w.vsync)
	}
	if s.Window.Fullscreen && !w.fullscreen && !platform.CanFullscreen() {
		s.Window.Fullscreen = false
	}
	if s.Window.Fullscreen != w.fullscreen {
		w.setFullscreen(s.Window.Fullscreen)
	}
	if w.settling == 0 {
		return
	}
	if w.settling--; w.settling == 0 {
		// Asking waits for the main thread, so it is not for every frame.
		w.fullscreen = ebiten.IsFullscreen()
		s.Window.Fullscreen = w.fullscreen
		if !w.fullscreen && !platform.Browser && min(w.width, w.height) >= smallestHeight {
			s.Window.Width, s.Window.Height = w.width, w.height
		}
	}
}
