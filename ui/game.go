// Package ui is Linefall's window: the Ebitengine game and its screens.
package ui

import (
	"fmt"
	"math"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen/friends"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/shell"
)

// Options say how the window opens. The zero value opens the title screen.
type Options struct {
	Setup    *game.Setup // a game to start at once, with the player's own handling
	Replay   string      // the path of a replay to watch
	Opponent []string    // the command of an outside bot to play against
	Puzzle   string      // the text of a shared puzzle to open
	Game     string      // likewise of a custom game, which is shown before it starts
	Link     string      // of a room to join, or of a server to open one on
	Listen   string      // the host:port on which to host, in place of every interface
	Lang     string      // "en" or "zh", in place of the player's setting
	Mute     bool
	DataDir  string // in place of the usual data folder
}

// Game is the [ebiten.Game]. It joins the screens, which need no window, to the real one.
type Game struct {
	app     *app
	busy    sync.Mutex // a page can be hidden while a frame waits for the browser
	devices *input.Devices
	surface canvas.Surface
	density float64 // pixels in a device-independent pixel
	window  window
	crash   error
	drawnOn *ebiten.Image
	pace    pace
	final   ebiten.DrawImageOptions // kept here, as a local one would be allocated every frame
}

// NewGame opens the player's data and the first screen. The game must be closed.
func NewGame(options Options) (*Game, error) {
	a, err := newApp(options, restartedAfter() != "", friends.Sockets{Listen: options.Listen})
	if err != nil {
		return nil, err
	}
	g := &Game{app: a, devices: input.Open(), density: 1}
	platform.OnHidden(g.saveAtOnce)
	a.lobby.Wake, a.lobby.Clock = g.keepUp, g.devices.Now
	return g, nil
}

// keepUp stands in for the frames that a hidden tab or window does not get, so far as a room needs them.
func (g *Game) keepUp() {
	g.busy.Lock()
	defer g.busy.Unlock()
	defer g.catch()
	g.app.lobby.KeepUp(g.devices.Now())
}

// saveAtOnce is for a page that may get no further frame.
func (g *Game) saveAtOnce() {
	g.busy.Lock()
	defer g.busy.Unlock()
	defer g.catch()
	if a := g.app; len(a.shell.Screens()) > 0 {
		a.shell.Interrupt(shell.Stalled)
		a.store.SaveSettings(a.prefs.Settings)
		a.store.Flush()
	}
}

// Close saves what is unsaved and ends any outside bot.
func (g *Game) Close() {
	g.busy.Lock()
	defer g.busy.Unlock()
	g.app.close()
}

// Update reads the devices and moves the screens on.
func (g *Game) Update() error {
	const doze = 125 * time.Millisecond
	if g.update(); g.app.dozing {
		time.Sleep(doze) // Ebitengine would go on at 60 frames a second
	}
	if g.crash == nil && g.app.shell.Exiting {
		return ebiten.Termination
	}
	return g.crash
}

func (g *Game) update() {
	g.busy.Lock()
	defer g.busy.Unlock()
	defer g.catch()
	a, frame := g.app, g.devices.Poll(g.density)
	a.shell.Labels.Learn(frame.Events)
	if frame.LeftFullscreen && g.window.noteLeftFullscreen(&a.prefs.Settings) {
		a.shell.Interrupt(shell.LookedAway)
	}
	if frame.Uncovered {
		g.drawnOn = nil
	}
	a.step(frame)
	g.window.follow(&a.prefs.Settings)
}

// catch turns a panic into an error, since Ebitengine calls from a goroutine on which nobody could save the game.
func (g *Game) catch() {
	if cause := recover(); cause != nil {
		g.crash = &crash{fmt.Sprint(cause), debug.Stack()}
	}
}

// Draw draws the frame that Update described, unless it is already on the screen.
func (g *Game) Draw(screen *ebiten.Image) {
	defer g.catch()
	backdrop, frame := g.app.backdrop, g.app.shell
	backdrop.Receive(screen.Bounds().Size())
	_, inPlay := frame.Top().(*playing.Screen)
	draws := screen != g.drawnOn || backdrop.Changed(frame.Dimmed) || frame.Changed() || inPlay && g.pace.beatsIdling()
	draws = draws && !g.app.dozing
	if g.pace.follow(frame.Now, draws); draws {
		if g.drawnOn == nil {
			platform.Reveal()
		}
		g.drawnOn = screen
		backdrop.Draw(screen, frame.Dimmed)
		frame.Canvas.Draw(screen)
	}
}

// DrawFinalScreen copies the frame pixel for pixel, even where a display's scaling leaves the sizes a pixel apart.
func (g *Game) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, fit ebiten.GeoM) {
	g.final = ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if math.Abs(fit.Element(0, 0)-1) > 0.01 {
		g.final.GeoM = fit
	}
	screen.DrawImage(frame, &g.final)
}

// LayoutF makes the screen as large as the window is in real pixels.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	g.density = g.surface.Density()
	g.window.resized(int(math.Round(width)), int(math.Round(height)))
	across, down := max(1, math.Round(width*g.density)), max(1, math.Round(height*g.density))
	g.app.shell.Resize(int(across), int(down), float32(g.density))
	return across, down
}

// Layout is [Game.LayoutF] in whole numbers.
func (g *Game) Layout(width, height int) (int, int) {
	across, down := g.LayoutF(float64(width), float64(height))
	return int(across), int(down)
}
