package shell

import (
	"time"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/text"
	"linefall/ui/internal/widget"
)

// Screen is one screen of the game. Most write only View, and embed [Base] for the rest.
// A method that returns a [Request] returns nil to stay where it is.
type Screen interface {
	// View describes the screen, and lets its controls act on the pass's event.
	View(c *Context) Request

	Opened(c *Context)  // once, before all else
	Shown(c *Context)   // it has come to the top, for the first time or again
	Covered(c *Context) // another screen is about to open over it
	Closed()            // it is gone for good

	// Reload says that what is stored may have changed, as when the player comes back from another copy of the game.
	Reload(c *Context)

	// Intercept has the first say on each event. What it takes does not reach View.
	Intercept(c *Context, e input.Event) (r Request, taken bool)
	// Plays reports whether a press plays a game. The shell keeps such presses from the screen that follows.
	Plays(e input.Event) bool
	// Order ranks the events of a frame whose true order is lost, the lowest first.
	Order(e input.Event) int
	// Tick comes once a frame, after the input.
	Tick(c *Context) Request
	// Interrupt says that the player may not be watching.
	Interrupt(c *Context, why Interruption) Request
	// Featured returns the match that music and scenery should follow, and the seat to follow in it, or nil.
	Featured() (m *game.Match, seat int)
}

// Interruption is why the player may not be watching.
type Interruption uint8

// The interruptions.
const (
	LookedAway Interruption = iota // to another window, a dropped file or an unplugged gamepad
	Stalled                        // this frame has come long after the last
)

// Base is the methods of a [Screen] that has nothing special to do.
type Base struct{}

func (Base) Opened(*Context)                                 {}
func (Base) Shown(*Context)                                  {}
func (Base) Covered(*Context)                                {}
func (Base) Reload(*Context)                                 {}
func (Base) Closed()                                         {}
func (Base) Intercept(*Context, input.Event) (Request, bool) { return nil, false }
func (Base) Tick(*Context) Request                           { return nil }
func (Base) Interrupt(*Context, Interruption) Request        { return nil }
func (Base) Plays(input.Event) bool                          { return false }
func (Base) Featured() (*game.Match, int)                    { return nil, 0 }

// Order puts a choice after the arrows that led to it.
func (Base) Order(e input.Event) int {
	if e.Down = true; widget.CommandOf(e) >= widget.Accept {
		return 1
	}
	return 0
}

// Sound is what screens can make heard. [audio.Sound] describes the methods.
type Sound interface {
	Play(audio.Cue)
	Hear([]game.Event)
}

// Output is the ways in which a screen reaches the player. It holds nothing of the
// game's state: a screen is handed what it needs of that when it is made.
type Output struct {
	*widget.Kit // draws, and hands controls their input
	*text.Words
	*Notices
	Sound   Sound
	Look    field.Look
	Figures store.Figures
	Now     time.Duration

	// Errands owns work whose outcome the player should hear of on any screen, such as an export.
	Errands *job.Owner
}

// Painter returns a painter of the player's own tiles, at most the given size.
func (o *Output) Painter(tile float32) field.Painter { return field.NewPainter(o.Canvas, o.Look, tile) }

// FitBoard returns the largest board that fits in the middle of an area.
func (o *Output) FitBoard(rules *game.Rules, area canvas.Rect) field.View {
	return field.Fit(o.Canvas, o.Look, rules, area)
}

// Context is what the shell gives to one screen.
type Context struct {
	*Output
	Focus widget.Focus
	Jobs  *job.Owner // closed with the screen

	screen Screen
	shell  *Shell
}

// Later runs work that may block, and then hands its result to the screen, unless that has closed.
// The request that comes of it is dropped if the player has gone on to another screen meanwhile.
func Later[T any](c *Context, work func() (T, error), then func(T, error) Request) {
	job.Go(c.Jobs, work, func(result T, err error) {
		if r := then(result, err); c.shell.top() == c {
			c.shell.Do(r)
		}
	})
}
